"""What a masked model's answers say of how literal a compound's words are."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files
from typing import TypeVar

import numpy as np

from ontoprobe.english import NOUN_FIELDS, is_function_word
from ontoprobe.frames import Lexicon
from ontoprobe.fuzzy import N_SUPPORTING, SenseTable
from ontoprobe.io.documents import Phrases, Spec, read_document
from ontoprobe.masks import MASK, escape_masks
from ontoprobe.probes import stable_id
from ontoprobe.scoring import Answer, Query, Scorer
from ontoprobe.studies.compounds.embeddings import Embeddings, Vectors, pooled, unit
from ontoprobe.studies.compounds.grid import Floats
from ontoprobe.studies.compounds.items import Compound
from ontoprobe.studies.compounds.samples import SIZES, Occurrence, head_forms

# A cue's name begins with its family.
PROBE_CUES = (
    "alone_modifier",
    "alone_head",
    "alone_pair",
    "paraphrase_modifier",
    "paraphrase_head",
    "register_figurative",
)
SENTENCE_CUES = (
    "fillers_are_modifier",
    "fillers_are_head",
    "fillers_near_modifier",
    "fillers_near_head",
    "fillers_concepts",
    "topic_modifier",
    "topic_head",
)
N_MASKED, N_FOR_TOPIC = SIZES[:2]  # sentences

_METHOD = 1  # changes whenever the same input could get other cues
_N_FILLERS = 200
_WORDS_BESIDE_SLOT = 12
_FLOOR = 1e-4  # stands for the probability of a word that is not among the best fillers
_NEAREST_SHARE = 0.1

T = TypeVar("T")
InCorpus = tuple[Compound, list[Occurrence]]


class _Contrast(Spec):
    text: str
    figurative: Phrases
    plain: Phrases


class _Probes(Spec):
    alone: str
    kind: str
    topic: str
    contrasts: list[_Contrast]


@cache
def _probes() -> _Probes:
    return read_document(files("ontoprobe.bundled_templates") / "compounds.yaml").parse(_Probes)


def cue_version() -> str:
    return stable_id(_METHOD, _probes())


def one_by_one(measure: Callable[[T], list[float]]) -> Callable[[list[T]], Iterator[tuple[int, Floats]]]:
    return lambda items: enumerate(np.array(measure(item)) for item in items)


class CueReader:
    def __init__(self, scorer: Scorer, lexicon: Lexicon) -> None:
        self._scorer, self._embeddings, self._senses = scorer, Embeddings(scorer), SenseTable(lexicon)

    def from_probes(self, compound: Compound) -> list[float]:
        """PROBE_CUES, which need no corpus."""
        probes, words = _probes(), str(compound)
        queries = [Query(text.format(words=words), top=_N_FILLERS) for text in (probes.topic, probes.kind)]
        queries += [
            Query(one.text.format(words=words), (*one.figurative, *one.plain)) for one in probes.contrasts
        ]
        topic, kind, *registers = self._scorer.fill(queries)
        # Models echo the compound's own words, however figurative it is.
        own = {*head_forms(compound.head), *head_forms(compound.modifier)}
        centres = (self._centre(*_content(_mean_probabilities([answer]), own)) for answer in (topic, kind))
        parts = self._embeddings.of([compound.modifier, compound.head])
        odds = [
            np.subtract(*map(np.logaddexp.reduce, np.split(answer.logprobs, [len(one.figurative)])))
            for one, answer in zip(probes.contrasts, registers, strict=True)
        ]
        return [*self._alone(compound), *map(np.dot, centres, parts), float(np.mean(odds))]

    def from_sentences(self, item: InCorpus) -> list[float]:
        """SENTENCE_CUES. One mask stands for the whole compound."""
        compound, occurrences = item
        words = [compound.modifier, compound.head]
        parts = self._embeddings.of(words)
        probabilities = _mean_probabilities(self._scorer.fill(map(masked, occurrences[:N_MASKED])))
        itself = [
            np.log(_FLOOR + sum(probabilities.get(form, 0) for form in head_forms(word))) for word in words
        ]
        fillers, votes = _content(probabilities, set())
        fields = self._senses.of([compound.head, *fillers]).weights.astype(np.float32)
        shares = votes @ (fields[1:] / np.maximum(fields[1:].sum(1, keepdims=True), 1e-12))
        concepts = float(unit(shares)[NOUN_FIELDS] @ unit(fields[0, NOUN_FIELDS]))
        return [*itself, *parts @ self._centre(fillers, votes), concepts, *self._topic(occurrences, parts)]

    def _alone(self, compound: Compound) -> list[float]:
        """Each word against itself alone, at layer 1; and against the other, two thirds of the way up."""
        template, phrases = _probes().alone, (str(compound), compound.modifier, compound.head)
        layers = [1, max(1, 2 * self._scorer.n_layers // 3)]
        whole, *apart = self._scorer.hidden_states([template.format(words=one) for one in phrases], layers)
        start = template.index("{")
        middle = start + len(compound.modifier)
        inside = unit(pooled(whole, start, middle)), unit(pooled(whole, middle + 1, start + len(phrases[0])))
        outside = [
            unit(pooled(found, start, start + len(word)))
            for found, word in zip(apart, phrases[1:], strict=True)
        ]
        return [inside[0][0] @ outside[0][0], inside[1][0] @ outside[1][0], inside[0][1] @ inside[1][1]]

    def _topic(self, occurrences: Sequence[Occurrence], parts: Vectors) -> list[float]:
        """How near to each part the nearest tenth of the words around the compound are."""
        around = re.findall(r"\w+", " ".join(side for one in occurrences for side in one.sides).lower())
        words = [word for word in around if word in self._whole_words and _has_content(word)]
        cosines = np.sort(self._embeddings.of(words) @ parts.T, axis=0)
        return list(cosines[-int(np.ceil(_NEAREST_SHARE * len(words))) :].mean(0)) if words else [0.0, 0.0]

    def _centre(self, words: list[str], votes: Vectors) -> Vectors:
        return unit(votes @ self._embeddings.of(words))

    @cached_property
    def _whole_words(self) -> frozenset[str]:
        return frozenset(self._scorer.vocabulary)


def masked(occurrence: Occurrence) -> Query:
    before, after = (escape_masks(side).split(" ") for side in occurrence.sides)
    left, right = " ".join(before[-_WORDS_BESIDE_SLOT - 1 :]), " ".join(after[: _WORDS_BESIDE_SLOT + 1])
    return Query(left.rstrip("\\") + MASK + right, top=_N_FILLERS)


def _has_content(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and not is_function_word(word)


def _mean_probabilities(answers: Iterable[Answer]) -> dict[str, float]:
    answers = list(answers)
    total: dict[str, float] = defaultdict(float)
    for answer in answers:
        for word, logprob in zip(answer.top_words, answer.top_logprobs.tolist(), strict=True):
            total[word.lower()] += np.exp(logprob) / len(answers)
    return total


def _content(probabilities: dict[str, float], skipped: set[str]) -> tuple[list[str], Vectors]:
    """The best content words, with votes by which one sure word does not decide alone."""
    ranked = sorted(probabilities, key=probabilities.__getitem__, reverse=True)
    words = [word for word in ranked if _has_content(word) and word not in skipped][:N_SUPPORTING]
    return words, np.sqrt([probabilities[word] for word in words], dtype=np.float32)
