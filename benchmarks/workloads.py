"""Benchmark inputs, made from the English Web Treebank, BEAR and BLiMP.

Batch sizes are chosen on the `tuning` split and figures are taken on the `report` split.
"""

import gzip
import json
import random
import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Literal

from ontoprobe.masks import up_to_slot
from ontoprobe.scoring import Scorer

Split = Literal["tuning", "report"]

_TEXT = re.compile(r"^# text = (.*)$", re.MULTILINE)
_PLAIN = re.compile(r"[A-Z][A-Za-z0-9 ,.'?!-]+")
_MIDDLE_WORD = re.compile(r"(?<= )[a-z]{3,}(?= )")


class Workloads:
    """Each method gives items that no other call has given, in a fixed order."""

    def __init__(self, data: Path, split: Split, *, is_large: bool = False) -> None:
        """`is_large` adds the treebank's training file, of which `tuning` gets the first quarter."""
        self._random = random.Random(0)
        name = "en_ewt-ud-dev.conllu" if split == "tuning" else "en_ewt-ud-test.conllu"
        texts = _TEXT.findall((data / "treebank" / name).read_text("utf-8"))
        if is_large:
            packed = (data / "treebank" / "en_ewt-ud-train.conllu.gz").read_bytes()
            more = _TEXT.findall(gzip.decompress(packed).decode())
            texts += more[: len(more) // 4] if split == "tuning" else more[len(more) // 4 :]
        self._texts = [t for t in dict.fromkeys(texts) if _PLAIN.fullmatch(t) and _MIDDLE_WORD.search(t)]
        self._bear, self._split = data / "benchmarks" / "bear", split
        self._blimp = data / "pairs" / "blimp"

    def sentences(self, least: int = 6, most: int = 18) -> Iterator[str]:
        fitting = [text for text in self._texts if least <= len(text.split()) <= most]
        return iter(self._random.sample(fitting, len(fitting)))

    def long_sentences(self) -> Iterator[str]:
        return self.sentences(35, 50)

    def probes(self) -> Iterator[str]:
        return self._masked(cycle(self.sentences()))

    def all_probes(self) -> list[str]:
        """Every sentence with each of its inner words masked in turn, shuffled."""
        probes = {
            _mask(text, word): None for text in self.sentences() for word in _MIDDLE_WORD.finditer(text)
        }
        return self._random.sample(list(probes), len(probes))

    def long_probes(self) -> Iterator[str]:
        """Passages of 90 words."""
        words = " ".join(self._texts).split()
        return self._masked(" ".join(words[i : i + 90]) for i in range(0, len(words) - 90, 45))

    def repeated_probes(self) -> Iterator[str]:
        """Each probe four times, as when templates coincide."""
        probes = self.probes()
        while True:
            yield from [next(probes) for _ in range(8)] * 4

    def candidates(self, scorer: Scorer) -> Iterator[tuple[str, list[str]]]:
        """50 words for a slot, of which 17 have several pieces."""
        words = sorted(set(_MIDDLE_WORD.findall(" ".join(self._texts))))
        pieces = dict(zip(words, scorer.count_pieces(words), strict=True))
        whole, cut = [w for w in words if pieces[w] == 1], [w for w in words if pieces[w] > 1]
        for probe in self.probes():
            yield probe, self._random.sample(whole, 33) + self._random.sample(cut, 17)

    def last_candidates(self, scorer: Scorer) -> Iterator[tuple[str, list[str]]]:
        """The same, with each sentence cut after its slot."""
        return ((up_to_slot(probe), words) for probe, words in self.candidates(scorer))

    def minimal_pairs(self) -> Iterator[str]:
        """BLiMP's pairs, drawn evenly from its files, each as its good and then its bad sentence."""
        lines = [
            line for path in sorted(self._blimp.glob("*.jsonl")) for line in path.read_text().splitlines()
        ]
        chosen = lines[self._split == "report" :: 2]
        for pair in map(json.loads, self._random.sample(chosen, len(chosen))):
            yield from (pair["sentence_good"], pair["sentence_bad"])

    def choices(self) -> Iterator[list[str]]:
        """One BEAR item from each relation in turn: its first template, with every answer."""
        relations = json.loads((self._bear / "metadata_relations.json").read_text("utf-8"))
        names = sorted(relations)[self._split == "report" :: 2]
        for name in self._random.sample(names, len(names)):
            lines = (self._bear / f"{name}.jsonl").read_text("utf-8").splitlines()
            subject = json.loads(self._random.choice(lines))["sub_label"]
            template = relations[name]["templates"][0].replace("[X]", subject)
            statements = [
                template.replace("[Y]", answer) for answer in relations[name]["answer_space_labels"]
            ]
            yield [text[0].upper() + text[1:] for text in statements]

    def _masked(self, texts: Iterator[str]) -> Iterator[str]:
        seen = set()
        for text in texts:
            probe = _mask(text, self._random.choice(list(_MIDDLE_WORD.finditer(text))))
            if probe not in seen:
                seen.add(probe)
                yield probe


def _mask(text: str, word: re.Match[str]) -> str:
    return f"{text[: word.start()]}[MASK]{text[word.end() :]}"
