"""English words and grammar: senses, inflection, articles and numbers. It knows nothing of frames."""

from ontoprobe.english.common_words import CommonWord, frequent_nouns, is_function_word, zipf
from ontoprobe.english.grammar import (
    as_written,
    comparative,
    finished,
    noun_forms,
    spoken_number,
    spoken_year,
)
from ontoprobe.english.morphology import (
    adjective_lemmas,
    is_dictionary_noun,
    noun_lemmas,
    other_uses,
    verb_lemma,
)
from ontoprobe.english.senses import N_FIELDS, NOUN_FIELDS, OTHER_CLASS_FIELDS, counted_senses
from ontoprobe.english.wordnet import wordnet

__all__ = [
    "NOUN_FIELDS",
    "N_FIELDS",
    "OTHER_CLASS_FIELDS",
    "CommonWord",
    "adjective_lemmas",
    "as_written",
    "comparative",
    "counted_senses",
    "finished",
    "frequent_nouns",
    "is_dictionary_noun",
    "is_function_word",
    "noun_forms",
    "noun_lemmas",
    "other_uses",
    "spoken_number",
    "spoken_year",
    "verb_lemma",
    "wordnet",
    "zipf",
]
