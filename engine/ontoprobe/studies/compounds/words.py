"""What is known of a compound's words without a model."""

from collections import Counter
from functools import cache

from ontoprobe.english import counted_senses, noun_lemmas, wordnet, zipf
from ontoprobe.frames import Ontology
from ontoprobe.studies.compounds.items import Compound

WORD_CUES = ("frequency_modifier", "frequency_head", "wordnet_under_head", "wordnet_same_field")


def word_cues(compound: Compound, ontology: Ontology) -> list[float]:
    """WordNet's cues are 1 or -1, and 0 for a compound that it does not list."""
    own, heads = (
        [sense.concept for sense in counted_senses(words) if sense.concept]
        for words in (str(compound), compound.head)
    )
    is_under = any(ontology.is_a(synset, head) for synset in own for head in heads)
    same_field = any(wordnet().field(synset) == wordnet().field(head) for synset in own[:1] for head in heads)
    signs = [(1.0 if holds else -1.0) if own else 0.0 for holds in (is_under, same_field)]
    return [zipf(compound.modifier), zipf(compound.head), *signs]


def head_properties(head: str) -> dict[str, float]:
    """Its Zipf frequency, the WordNet compounds that end in it, and its noun senses."""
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
