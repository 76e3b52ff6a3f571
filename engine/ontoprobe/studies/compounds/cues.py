"""The cues to how literal a compound is: a masked model's answers, word frequency and WordNet."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from ontoprobe.english import (
    NOUN_FIELDS,
    counted_senses,
    frequent_nouns,
    is_function_word,
    noun_lemmas,
    wordnet,
    zipf,
)
from ontoprobe.frames import Lexicon, Ontology
from ontoprobe.fuzzy import N_SUPPORTING, SenseTable
from ontoprobe.io.documents import Phrases, Spec, read_document
from ontoprobe.masks import MASK, escape_masks
from ontoprobe.probes import stable_id
from ontoprobe.scoring import Activations, Answer, Query, Scorer
from ontoprobe.studies.compounds.read import SIZES, Compound, Occurrence, head_forms

WORD_CUES = ("frequency_modifier", "frequency_head", "wordnet_under_head", "wordnet_same_field")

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
# These cues are estimates of the grid, by their names there.
CONTEXT_CUES = {"context_modifier": "cos(modifier, context)", "context_head": "cos(head, context)"}
CUES = (*WORD_CUES, *PROBE_CUES, *SENTENCE_CUES, *CONTEXT_CUES)
# A basis is the set of cues that a regression reads.
BASES = {"corpus": CUES, "no_corpus": (*WORD_CUES, *PROBE_CUES)}

MIN_SENTENCES = 5  # with fewer, a compound is rated as if there were no corpus

StateVectors = NDArray[np.float32]

_BEFORE = "the "  # so that a word is spelled as inside a sentence
_N_REFERENCE_NOUNS = 500
N_MASKED, N_FOR_TOPIC = SIZES[:2]  # how many sentences are masked, and how many give the topic

_METHOD = 1  # changes whenever the same input could get other cues
_N_FILLERS = 200
_WORDS_BESIDE_SLOT = 12
_FLOOR = 1e-4  # stands for the probability of a word that is not among the best fillers
_NEAREST_SHARE = 0.1
InCorpus = tuple[Compound, list[Occurrence]]


def word_cues(compound: Compound, ontology: Ontology) -> list[float]:
    """Returns the compound's WORD_CUES. Those from WordNet are 1 or -1, or 0 if it lacks the compound."""
    senses, heads = (
        [sense.concept for sense in counted_senses(words) if sense.concept]
        for words in (str(compound), compound.head)
    )
    is_under = any(ontology.is_a(synset, head) for synset in senses for head in heads)
    same_field = any(
        wordnet().field(synset) == wordnet().field(head) for synset in senses[:1] for head in heads
    )
    signs = [(1.0 if holds else -1.0) if senses else 0.0 for holds in (is_under, same_field)]
    return [zipf(compound.modifier), zipf(compound.head), *signs]


def head_properties(head: str) -> dict[str, float]:
    """Returns a head's Zipf frequency, and counts its noun senses and the WordNet compounds it ends."""
    lemma = next(iter(noun_lemmas(head)), head)
    return {
        "frequency": zipf(head),
        "productivity": _compounds_by_head()[lemma],
        "ambiguity": len(wordnet().common_senses(lemma)),
    }


@cache
def _compounds_by_head() -> Counter[str]:
    phrases = (lemma for lemma in wordnet().lemmas if " " in lemma)
    return Counter(
        lemma.rpartition(" ")[2] for lemma in phrases if not wordnet().common_senses(lemma)[0].is_name
    )


def unit(vectors: StateVectors) -> StateVectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def pooled(states: Activations, start: int, end: int) -> StateVectors:
    """Averages the states of the tokens between two characters, as [layer, width]."""
    return np.asarray(
        states.values[:, [first < end and last > start for first, last in states.spans]].mean(1)
    )


class Embeddings:
    """Gives the vectors of lone words: layer 0, less its mean over common nouns, at unit length."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._known: dict[str, StateVectors] = {}

    def of(self, words: Sequence[str]) -> StateVectors:
        missing = [word for word in dict.fromkeys(words) if word not in self._known]
        self._known.update(
            zip(missing, (unit(raw - self._centre) for raw in self._raw(missing)), strict=True)
        )
        return np.array([self._known[word] for word in words]).reshape(len(words), len(self._centre))

    @cached_property
    def _centre(self) -> StateVectors:
        nouns = frequent_nouns()
        spread = nouns[:: len(nouns) // _N_REFERENCE_NOUNS]
        return np.asarray(np.mean(list(self._raw(noun.word for noun in spread)), axis=0))

    def _raw(self, words: Iterable[str]) -> Iterator[StateVectors]:
        texts = [_BEFORE + word for word in words]
        for text, states in zip(texts, self._scorer.hidden_states(texts, [0]), strict=True):
            yield pooled(states, len(_BEFORE), len(text))[0]


class _Contrast(Spec):
    text: str
    figurative: Phrases
    plain: Phrases


class _Probes(Spec):
    """The sentences in templates/compounds.yaml. Their text is part of the stored cues' version."""

    alone: str
    kind: str
    topic: str
    contrasts: list[_Contrast]


@cache
def _probes() -> _Probes:
    return read_document(files("ontoprobe.bundled_templates") / "compounds.yaml").parse(_Probes)


def cue_version() -> str:
    """Identifies the method and its probes, so that cues stored by another version are not reused."""
    return stable_id(_METHOD, _probes())


class CueReader:
    """Asks a masked model the questions whose answers are cues."""

    def __init__(self, scorer: Scorer, lexicon: Lexicon) -> None:
        self._scorer, self._embeddings, self._senses = scorer, Embeddings(scorer), SenseTable(lexicon)

    def from_probes(self, compound: Compound) -> list[float]:
        """Returns the compound's PROBE_CUES, which need no corpus."""
        probes, words = _probes(), str(compound)
        queries = [Query(text.format(words=words), top=_N_FILLERS) for text in (probes.topic, probes.kind)]
        queries += [
            Query(contrast.text.format(words=words), (*contrast.figurative, *contrast.plain))
            for contrast in probes.contrasts
        ]
        topic, kind, *registers = self._scorer.fill(queries)
        # Models echo the compound's own words, however figurative it is.
        echoes = {*head_forms(compound.head), *head_forms(compound.modifier)}
        centres = (self._centre(*_content(_mean_probabilities([answer]), echoes)) for answer in (topic, kind))
        parts = self._embeddings.of([compound.modifier, compound.head])
        odds = [
            np.subtract(*map(np.logaddexp.reduce, np.split(answer.logprobs, [len(contrast.figurative)])))
            for contrast, answer in zip(probes.contrasts, registers, strict=True)
        ]
        return [*self._alone(compound), *map(np.dot, centres, parts), float(np.mean(odds))]

    def from_sentences(self, item: InCorpus) -> list[float]:
        """Returns the SENTENCE_CUES of a compound in its sentences. One mask stands for the whole of it."""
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
        """Returns three cosines of the compound's words in a neutral sentence.

        Each word is compared with itself alone at layer 1, and with the other word two thirds of the way up.
        """
        template, phrases = _probes().alone, (str(compound), compound.modifier, compound.head)
        layers = [1, max(1, 2 * self._scorer.n_layers // 3)]
        whole, *apart = self._scorer.hidden_states(
            [template.format(words=phrase) for phrase in phrases], layers
        )
        start = template.index("{")
        middle = start + len(compound.modifier)
        inside = unit(pooled(whole, start, middle)), unit(pooled(whole, middle + 1, start + len(phrases[0])))
        outside = [
            unit(pooled(states, start, start + len(word)))
            for states, word in zip(apart, phrases[1:], strict=True)
        ]
        return [inside[0][0] @ outside[0][0], inside[1][0] @ outside[1][0], inside[0][1] @ inside[1][1]]

    def _topic(self, occurrences: Sequence[Occurrence], parts: StateVectors) -> list[float]:
        """Returns how near the modifier and the head each are to the nearest tenth of the words around."""
        around = re.findall(
            r"\w+", " ".join(side for occurrence in occurrences for side in occurrence.sides).lower()
        )
        words = [word for word in around if word in self._whole_words and _has_content(word)]
        cosines = np.sort(self._embeddings.of(words) @ parts.T, axis=0)
        return list(cosines[-int(np.ceil(_NEAREST_SHARE * len(words))) :].mean(0)) if words else [0.0, 0.0]

    def _centre(self, words: list[str], votes: StateVectors) -> StateVectors:
        return unit(votes @ self._embeddings.of(words))

    @cached_property
    def _whole_words(self) -> frozenset[str]:
        return frozenset(self._scorer.vocabulary)


def masked(occurrence: Occurrence) -> Query:
    """Makes a query of the words around a compound, with one mask in its place."""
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


def _content(probabilities: dict[str, float], skipped: set[str]) -> tuple[list[str], StateVectors]:
    """Returns the likeliest content words and their votes. Square roots keep one sure word from ruling."""
    ranked = sorted(probabilities, key=probabilities.__getitem__, reverse=True)
    words = [word for word in ranked if _has_content(word) and word not in skipped][:N_SUPPORTING]
    return words, np.sqrt([probabilities[word] for word in words], dtype=np.float32)
