"""From the name that an author writes to the concept that it means."""

from collections.abc import Collection

from ontoprobe.documents import canonical_name
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames.morphology import noun_lemmas
from ontoprobe.frames.records import Concept
from ontoprobe.frames.wordnet import head_word, wordnet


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


def implied_concept(name: str, declared: Collection[str]) -> Concept:
    """The concept behind an undeclared name: a synset, or a word with exactly one noun sense."""
    if ".n." in name:
        synset = find_synset(name)
        return Concept(synset, synsets=(synset,), words=(head_word(name),))
    spellings = dict.fromkeys((name.lower().replace("-", " "), name.lower()))
    lemmas = {
        sense.synset: lemma
        for spelling in spellings
        for lemma in noun_lemmas(spelling)
        for sense in wordnet().common_senses(lemma)
    }
    if len(lemmas) == 1:
        return Concept(name, synsets=tuple(lemmas), words=tuple(lemmas.values()), is_implied=True)
    if not lemmas:
        remedy = f"{did_you_mean(name, declared)}To add it, write under concepts:  {name}: {{is-a: PARENT}}"
        raise InputError(f"{name} is neither a declared concept nor a WordNet noun.", remedy)
    lines = "".join(f"\n  {name}: {{wordnet: {synset}}}  # {_describe(synset)}" for synset in lemmas)
    raise InputError(f"{name} has {len(lemmas)} noun senses.", f"Paste one under concepts:{lines}")


def resolve_name(typed: str, declared: Collection[str]) -> str:
    """The node for a name typed outside a frames file."""
    name = canonical_name(typed)
    return name if name in declared else implied_concept(name, declared).synsets[0]


def _describe(synset: str) -> str:
    chain = [synset]
    while len(chain) < 4 and (above := wordnet().hypernyms(chain[-1])):
        chain.append(above[0])
    return " < ".join(map(head_word, chain))
