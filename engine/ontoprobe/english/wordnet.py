"""The bundled index of WordNet 3.0, as scripts/build_word_index.py writes it."""

import gzip
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

MOST_WORDS_KEPT = 100_000  # What is looked up about a word is kept for so many words.


class NounSense(NamedTuple):
    synset: str
    n_tagged: int  # how often the word has this sense in WordNet's tagged corpus
    is_name: bool  # it has capitals, or is an instance
    is_instance: bool  # one particular thing: Paris, but not Parmesan


class WordNet:
    def __init__(self) -> None:
        packed = files("ontoprobe.bundled_ontology").joinpath("wordnet.json.gz").read_bytes()
        index = msgspec.json.decode(gzip.decompress(packed))
        self._synsets: list[str] = index["synsets"]
        self._numbers = {name: n for n, name in enumerate(self._synsets)}
        self._hypernyms: list[str] = index["hypernyms"]
        self._synonyms: list[str] = index["synonyms"]
        self._fields: list[int] = index["fields"]
        self._senses: dict[str, str] = index["senses"]
        self.senses = lru_cache(MOST_WORDS_KEPT)(self._find_senses)
        self._capitals: str = index["capitals"]
        self.lemmas = self._senses.keys()
        self.offensive = frozenset[str](index["offensive"])
        self.intransitive = frozenset[str](index["intransitive"])  # verbs that seldom take an object
        self.proper_adjectives = frozenset[str](index["proper_adjectives"])  # french, in lower case
        # Verbs whose sentence seldom ends at their object, like put, or at themselves, like rely.
        self.open_after_object = frozenset[str](index["open_after_object"])
        self.open_after_verb = frozenset[str](index["open_after_verb"])
        self.uses: dict[str, dict[str, int]] = index["uses"]  # verb, adjective, adverb -> word -> count
        self.antonyms: dict[str, list[str]] = index["antonyms"]  # of adjectives
        self.attributes: dict[str, list[str]] = index["attributes"]  # adjective -> what it measures
        self.attribute_nouns = frozenset(noun for nouns in self.attributes.values() for noun in nouns)

    def __contains__(self, synset: str) -> bool:
        return synset in self._numbers

    def _find_senses(self, lemma: str) -> Sequence[NounSense]:
        """The lemma's noun senses, the commonest first."""
        rows = (entry.split(":") for entry in self._senses.get(lemma, "").split())
        return [
            NounSense(self._synsets[int(n)], int(count), bool(kind), kind == "i") for n, count, kind in rows
        ]

    def name_spelling(self, lemma: str) -> str:
        """The lemma of a name with its capitals, such as Lyme disease or DNA."""
        return self._odd_capitals.get(lemma) or lemma.title()

    @cached_property
    def _odd_capitals(self) -> dict[str, str]:
        return {name.lower(): name for name in self._capitals.split("|")}

    def common_senses(self, lemma: str) -> Sequence[NounSense]:
        """A common noun is not a surname: names count only for a word that is nothing else."""
        senses = self.senses(lemma)
        return [sense for sense in senses if not sense.is_name] or senses

    def find(self, name: str) -> str | None:
        """The synset meant by `word.n.NN`, which need not use the synset's first word."""
        if name in self:
            return name
        lemma, _, number = name.rpartition(".n.")
        senses = self.senses(lemma.replace("_", " "))
        return (
            senses[int(number) - 1].synset if number.isdecimal() and 0 < int(number) <= len(senses) else None
        )

    def hypernyms(self, synset: str) -> list[str]:
        return [self._synsets[int(n)] for n in self._hypernyms[self._numbers[synset]].split()]

    def ancestors(self, synset: str) -> frozenset[str]:
        """The synset and all above it."""
        return frozenset({synset}.union(*map(self.ancestors, self.hypernyms(synset))))

    def hyponyms(self, synset: str) -> list[str]:
        return self._hyponyms.get(synset, [])

    @cached_property
    def _hyponyms(self) -> dict[str, list[str]]:
        below: dict[str, list[str]] = {}
        for synset in self._synsets:
            for hypernym in self.hypernyms(synset):
                below.setdefault(hypernym, []).append(synset)
        return below

    def synonyms(self, synset: str) -> list[str]:
        """All the words of a synset, starting with the one that it is named after."""
        return [head_word(synset), *filter(None, self._synonyms[self._numbers[synset]].split("|"))]

    def field(self, synset: str) -> int:
        """The synset's lexicographer file, which is a broad field such as food, animals or artifacts."""
        return self._fields[self._numbers[synset]]


def head_word(synset: str) -> str:
    return synset.rpartition(".n.")[0].replace("_", " ")


@cache
def wordnet() -> WordNet:
    return WordNet()
