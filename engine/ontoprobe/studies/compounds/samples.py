"""Each compound's sentences, drawn in one pass over a corpus of any size."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple

from ontoprobe.english import noun_forms, noun_lemmas
from ontoprobe.probes import stable_id
from ontoprobe.studies.compounds.items import Compound

SIZES = (10, 100, 1000)
LENGTHS = {"any": 0, "long": 20}  # the fewest words in a sentence
_MOST_LETTERS_BESIDE = 240  # on each side of the compound, which keeps a sentence within a model's limit
_WORDS = re.compile(r"[^\W_]+")


class Occurrence(NamedTuple):
    text: str
    modifier: tuple[int, int]  # in characters
    head: tuple[int, int]

    @property
    def sides(self) -> tuple[str, str]:
        return self.text[: self.modifier[0]], self.text[self.head[1] :]


class SentenceSample(NamedTuple):
    size: int
    length: str


EVERY_SAMPLE = [SentenceSample(size, length) for size in SIZES for length in LENGTHS]


@dataclass(frozen=True)
class Drawn:
    """For each length, a compound's sentences in a seeded order. A sample is the first so many."""

    by_length: dict[str, list[Occurrence]]

    def take(self, sample: SentenceSample) -> list[Occurrence]:
        """All that there are, if they are too few; and of any length, if none is long."""
        return (self.by_length[sample.length] or self.by_length["any"])[: sample.size]

    def __len__(self) -> int:
        return len(self.by_length["any"])


def fewest_for_grid(drawn: Iterable[Drawn]) -> int:
    """The smallest sample, or in a thin corpus what the typical compound has."""
    return min(SIZES[0], median_low([len(one) for one in drawn if len(one)] or [1]))


def allowed_samples(drawn: Sequence[Drawn]) -> list[SentenceSample]:
    """The smallest, and the others that at least half of the compounds can fill."""
    return EVERY_SAMPLE[:1] + [
        sample
        for sample in EVERY_SAMPLE[1:]
        if 2 * sum(len(one.by_length[sample.length]) >= sample.size for one in drawn) >= len(drawn)
    ]


def head_forms(head: str) -> tuple[str, ...]:
    """In either number."""
    return tuple(dict.fromkeys((head, *noun_forms(noun_lemmas(head)[:1] or (head,)), f"{head}s")))


def draw(
    compounds: Sequence[Compound], sentences: Iterable[str], most: int, seed: int
) -> dict[Compound, Drawn]:
    """Keeps the distinct sentences with the lowest hashes, so the corpus's order does not matter."""
    patterns = defaultdict(list)
    for compound in compounds:
        patterns[_WORDS.findall(compound.modifier)[0]].append((compound, _pattern(compound)))
    kept: dict[tuple[Compound, str], dict[str, Occurrence]] = defaultdict(dict)
    for text in sentences:
        for word in patterns.keys() & _WORDS.findall(text.lower()):
            for compound, pattern in patterns[word]:
                match = pattern.search(text)
                if match is None or not _WORDS.search(text[: match.start()] + text[match.end() :]):
                    continue
                key, occurrence = stable_id(str(seed), text), _cropped(match)
                for length in (name for name, fewest in LENGTHS.items() if len(text.split()) >= fewest):
                    pool = kept[compound, length]
                    pool[key] = occurrence
                    if len(pool) > 2 * most:
                        kept[compound, length] = dict(sorted(pool.items())[:most])
    return {
        compound: Drawn(
            {name: [one for _, one in sorted(kept[compound, name].items())[:most]] for name in LENGTHS}
        )
        for compound in compounds
    }


def _pattern(compound: Compound) -> re.Pattern[str]:
    modifier = "[ -]".join(map(re.escape, re.split("[ -]", compound.modifier)))
    modifier = re.sub("['’]", "['’]", modifier)
    head = "|".join(map(re.escape, head_forms(compound.head)))
    return re.compile(rf"(?<!\w)({modifier})(?: - |[ _–-])({head})(?!\w)", re.IGNORECASE)


def _cropped(match: re.Match[str]) -> Occurrence:
    text, start, end = match.string, match.start() - _MOST_LETTERS_BESIDE, match.end() + _MOST_LETTERS_BESIDE
    start = max(start, text.find(" ", start, match.start()) + 1) if start > 0 else 0
    end = space if end < len(text) and (space := text.rfind(" ", match.end() + 1, end)) > 0 else end
    modifier, head = ((match.start(n) - start, match.end(n) - start) for n in (1, 2))
    return Occurrence(text[start:end], modifier, head)
