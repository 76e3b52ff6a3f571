"""The word lists of templates/grammar.yaml and ontology/words.yaml. Those files say what each is for."""

from functools import cache
from importlib.resources import files

from ontoprobe.io.documents import Phrases, Spec, read_document


class GrammarLists(Spec):
    mass: Phrases
    mass_phrases: Phrases
    no_article: Phrases
    plural_only: Phrases
    usually_plural: Phrases
    countable: Phrases
    amounts: Phrases
    set_phrases: Phrases
    kinds: dict[str, Phrases]
    about_kinds: Phrases
    befalling: Phrases
    of_direction: Phrases
    moving: Phrases
    washing: Phrases
    done_at: Phrases
    mishaps: Phrases
    needing_place: Phrases
    needing_goal: Phrases
    unwilled: Phrases
    once_only: Phrases
    prepositions: Phrases
    particles: Phrases
    stranded: Phrases
    never_passive: Phrases
    manners: Phrases
    irregular: dict[str, tuple[str, str]]
    plurals: dict[str, str]
    comparatives: dict[str, str]
    names_with_article: str
    concepts_with_article: Phrases
    concepts_without_article: Phrases
    names_without_article: str


@cache
def grammar_lists() -> GrammarLists:
    return read_document(files("ontoprobe.bundled_templates") / "grammar.yaml").parse(GrammarLists)


class WordLists(Spec):
    function_words: Phrases
    never_sampled: Phrases
    acronyms: Phrases


@cache
def word_lists() -> WordLists:
    return read_document(files("ontoprobe.bundled_ontology") / "words.yaml").parse(WordLists)
