"""Which words are English, which are function words, and which are common nouns of one main sense."""

from dataclasses import dataclass
from functools import cache, lru_cache

from ontoprobe.english.morphology import is_dictionary_noun, noun_lemmas, other_uses
from ontoprobe.english.senses import counted_senses
from ontoprobe.english.word_lists import word_lists
from ontoprobe.english.wordnet import MOST_WORDS_KEPT, wordnet

MIN_COMMON_SHARE = 3e-6  # a common word makes up at least this much of English text
MIN_KNOWN_SHARE = 1e-6  # and a rarer one, which fills a sample up, this much
MIN_MAIN_SHARE = 0.7  # of the weight of its noun senses
MIN_ENGLISH_ZIPF = 2.0
MIN_TAGGED = 2
MIN_TAGGED_BESIDE_NAME = 5


@dataclass(frozen=True)
class CommonWord:
    """A noun, with the concept that it mostly means."""

    word: str
    concept: str
    is_rare: bool = False


@cache
def _function_words() -> frozenset[str]:
    return frozenset(word_lists().function_words)


def is_function_word(word: str) -> bool:
    return word in _function_words()


def is_particle(word: str) -> bool:
    return word in _function_words() or word in ("at", "back", "for", "in", "of", "on", "to")


def is_english(phrase: str) -> bool:
    """Whether a concept's name can stand in a sentence as its word."""
    return bool(wordnet().senses(phrase)) or all(
        word in _function_words() or wordnet().senses(word) or zipf(word) >= MIN_ENGLISH_ZIPF
        for word in phrase.split()
    )


@lru_cache(maxsize=MOST_WORDS_KEPT)
def zipf(word: str) -> float:
    """log10 of a word's uses per billion words: a measure of frequency that no model affects."""
    from wordfreq import zipf_frequency

    return zipf_frequency(word, "en")


@cache
def frequent_nouns() -> tuple[CommonWord, ...]:
    """The nouns of WordNet that are frequent and have one main sense, in alphabetical order."""
    from wordfreq import get_frequency_dict

    skipped = _function_words() | set(word_lists().never_sampled)
    return tuple(
        CommonWord(word, synset, is_rare=share < MIN_COMMON_SHARE)
        for word, share in sorted(get_frequency_dict("en", "small").items())
        if share >= MIN_KNOWN_SHARE and len(word) > 2 and word.isalpha() and word not in skipped
        if (synset := _main_sense(word))
    )


def _main_sense(word: str) -> str | None:
    """The synset of a word that is plainly a common noun, and mostly has one sense."""
    senses = wordnet().senses(word)
    if not senses or not is_dictionary_noun(word) or noun_lemmas(word) != (word,):
        return None
    main, total = max(senses, key=lambda sense: sense.n_tagged), sum(sense.n_tagged for sense in senses)
    others = other_uses(word)
    if main.is_name or any(sense.synset in wordnet().offensive for sense in senses):
        return None
    if main.n_tagged < MIN_TAGGED:  # too few counts to weigh one use against another
        return main.synset if len(senses) == 1 and not others else None
    if main.n_tagged < MIN_TAGGED_BESIDE_NAME and any(sense.is_name for sense in senses):
        return None
    weights = [sense.weight for sense in counted_senses(word)]
    is_clear = max(weights) >= MIN_MAIN_SHARE * sum(weights) and total >= 2 * sum(others.values())
    return main.synset if is_clear else None
