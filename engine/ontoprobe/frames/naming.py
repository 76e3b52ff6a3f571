"""Finds the concept that an author means by a name."""

from collections.abc import Collection, Sequence

from ontoprobe.english import head_word, noun_lemmas, with_capitals, wordnet, words_for_name
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames.notation import Concept
from ontoprobe.io.documents import canonical_name


def find_synset(name: str) -> str:
    synset = wordnet().find(name)
    if synset is None:
        word = (head_word(name) or name).lower()
        choices = ", ".join(sense.synset for sense in wordnet().senses(word))
        remedy = (
            f"The senses of '{word}' are {choices}." if choices else "Write a noun synset like comb.n.01."
        )
        raise InputError(f"WordNet has no noun synset {name.lower()}.", remedy)
    return synset


class AmbiguousNameError(InputError):
    """A word with several noun senses, the commonest first."""

    def __init__(self, name: str, synsets: Sequence[str]) -> None:
        self.name, self.synsets = name, synsets
        senses = "".join(f"\n  {synset}  # {_describe(synset)}" for synset in synsets)
        super().__init__(f"{name} has {len(synsets)} noun senses.", f"Give one of them:{senses}")

    def lines_to_paste(self, likely: Sequence[str]) -> str:
        """A `concepts` entry for each likely sense, or else for each. The others share one line."""
        lines = [f"\n  {self.name}: {{wordnet: {s}}}  # {_describe(s)}" for s in likely or self.synsets]
        others = [f"{s} ({_chain(s)[:2][-1]})" for s in self.synsets if s not in likely]
        return "".join(lines) + (f"\n  # less likely: {', '.join(others)}" if likely and others else "")


def implied_concept(name: str, declared: Collection[str]) -> Concept:
    """The concept behind an undeclared name: a synset, or a word with exactly one noun sense."""
    if ".n." in name:
        return synset_concept(name)
    spellings = dict.fromkeys((name.lower().replace("-", " "), name.lower()))
    lemmas = {
        sense.synset: lemma
        for spelling in spellings
        for lemma in noun_lemmas(spelling)
        for sense in wordnet().common_senses(lemma)
    }
    if len(lemmas) > 1:
        raise AmbiguousNameError(name, list(lemmas))
    if not lemmas:
        remedy = f"{did_you_mean(name, declared)}To add it, write under concepts:  {name}: {{is-a: PARENT}}"
        raise InputError(f"{name} is neither a declared concept nor a WordNet noun.", remedy)
    ((synset, lemma),) = lemmas.items()
    is_plural = lemma not in spellings
    words = words_for_name(name, (synset,)) if is_plural else (with_capitals(lemma, synset),)
    return Concept(name, synsets=(synset,), words=words, is_implied=True)


def synset_concept(name: str) -> Concept:
    """gum.n.02 becomes GUM-2 and keeps its word, since WordNet's own name for it is gingiva.n.01."""
    synset, word = find_synset(name), head_word(name)
    own_name = (
        synset if word == head_word(synset) else canonical_name(f"{word}-{int(name.rpartition('.')[2])}")
    )
    return Concept(own_name, synsets=(synset,), words=(with_capitals(word, synset),), is_implied=True)


def resolve_name(typed: str, declared: Collection[str]) -> str:
    """The node for a name typed outside a frames file."""
    name = canonical_name(typed)
    return name if name in declared else implied_concept(name, declared).synsets[0]


def _describe(synset: str) -> str:
    return " < ".join(_chain(synset))


def _chain(synset: str) -> list[str]:
    chain = [synset]
    while len(chain) < 4 and (above := wordnet().hypernyms(chain[-1])):
        chain.append(above[0])
    return list(map(head_word, chain))
