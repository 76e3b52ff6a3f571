"""Words and the concepts that they may mean in an ontology."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property, lru_cache

from ontoprobe.english import (
    OTHER_FIELDS,
    CommonWord,
    NounSense,
    Sense,
    counted_senses,
    frequent_nouns,
    is_function_word,
    noun_lemmas,
    other_uses,
    with_known_shifts,
    wordnet,
)
from ontoprobe.frames.ontology import Ontology

MIN_CLASS_WORDS = 8  # a concept with this many common words below it is a class
DECLARED_ODDS = 3.0  # a word that a concept lists means that concept three times in four


@lru_cache(maxsize=100_000)
def _counted(word: str) -> tuple[tuple[str, ...], list[Sense], dict[str, int], list[NounSense]]:
    """What no ontology changes: a word's possible lemmas, noun senses, other uses, and senses as a name."""
    return (
        (word, *noun_lemmas(word), word.removesuffix("s")),
        with_known_shifts(counted_senses(word)),
        other_uses(word),
        [sense for sense in wordnet().senses(word) if sense.is_name],
    )


class Lexicon:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self._declared: dict[str, str] = {}
        for name, concept in ontology.concepts.items():
            for word in () if concept.is_implied else ontology.words_of(name):
                earlier = self._declared.get(word.lower())
                # A kind does not take its class's word.
                if earlier is None or not ontology.is_below(name, earlier):
                    self._declared[word.lower()] = name

    def senses(self, word: str) -> list[Sense]:
        """Everything that the word may be, nouns or not, with weights that follow its counts."""
        word = word.lower()
        lemmas, nouns, uses, names = _counted(word)
        declared = next((self._declared[lemma] for lemma in lemmas if lemma in self._declared), None)
        if is_function_word(word) or (len(word) < 3 and declared is None):
            return [Sense(None, OTHER_FIELDS["function"], 1.0)]
        if declared is not None:
            nouns = self._with_declared(nouns, declared)
        meant = {sense.concept for sense in nouns}
        # Where the slot's other fillers are names, `smith` is probably no smith, and evidence for nothing.
        if counts := [name.n_tagged for name in names if name.synset not in meant]:
            uses = {**uses, "name": sum(counts)}
        return [*nouns, *(Sense(None, OTHER_FIELDS[use], count + 0.5) for use, count in uses.items())]

    def common_words_below(self, concept: str) -> list[CommonWord]:
        return self._common_below.get(concept, [])

    def is_class(self, concept: str) -> bool:
        declared = self.ontology.concepts.get(concept)
        if declared and declared.is_class is not None:
            return declared.is_class
        return sum(not common.is_rare for common in self.common_words_below(concept)) >= MIN_CLASS_WORDS

    def _with_declared(self, nouns: list[Sense], name: str) -> list[Sense]:
        anchors = self.ontology.concepts[name].synsets[:1]
        others = [sense for sense in nouns if sense.concept not in anchors]
        total, rest = sum(sense.weight for sense in nouns), sum(sense.weight for sense in others)
        synset = next((node for node in self.ontology.ancestors(name) if node in wordnet()), None)
        field = wordnet().field(synset) if synset else OTHER_FIELDS["own"]
        return [Sense(name, field, max(total - rest, DECLARED_ODDS * rest, 1.0)), *others]

    @cached_property
    def _common_below(self) -> dict[str, list[CommonWord]]:
        below = defaultdict(list)
        for common in frequent_nouns():
            # A word that a concept lists means that concept, whatever WordNet counted.
            concept = self._declared.get(common.word) or self.ontology.name_of(common.concept)
            named = replace(common, concept=concept)
            for ancestor in self.ontology.ancestors(concept):
                below[ancestor].append(named)
        return below


@lru_cache(maxsize=2)
def lexicon_of(ontology: Ontology) -> Lexicon:
    """An ontology's lexicon is shared, since it takes a while to learn its classes."""
    return Lexicon(ontology)
