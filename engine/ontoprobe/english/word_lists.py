"""What `ontology/words.yaml` adds to the word index."""

from functools import cache
from importlib.resources import files

from ontoprobe.io.documents import Phrases, Spec, read_document


class WordLists(Spec):
    function_words: Phrases
    never_sampled: Phrases
    acronyms: Phrases


@cache
def word_lists() -> WordLists:
    return read_document(files("ontoprobe.bundled_ontology") / "words.yaml").parse(WordLists)
