"""Looks up a word's lemmas and inflected forms in the dictionary."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ontoprobe.english.word_lists import grammar_lists
from ontoprobe.english.wordnet import MOST_WORDS_KEPT, wordnet

if TYPE_CHECKING:
    import inflect

_PLURAL_ENDINGS = (("ies", "y"), ("es", ""), ("s", ""))


@cache
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas  # its tables take a while to load

    return dict(getAllLemmas(word))


@lru_cache(maxsize=MOST_WORDS_KEPT)
def listed_forms(lemma: str, tag: str) -> tuple[str, ...]:
    """The forms that the dictionary lists under a Penn Treebank tag, such as NNS for plurals."""
    from lemminflect import getAllInflections

    return tuple(getAllInflections(lemma).get(tag, ()))


@lru_cache(maxsize=MOST_WORDS_KEPT)
def noun_lemmas(word: str) -> tuple[str, ...]:
    """The WordNet nouns that a lower-case word may be a form of: `teeth` gives `tooth` and `teeth`."""
    before, space, last = word.rpartition(" ")
    stems = _lemmas(last).get("NOUN") or [
        last.removesuffix(ending) + singular for ending, singular in _PLURAL_ENDINGS if last.endswith(ending)
    ]
    options = dict.fromkeys((*(before + space + stem for stem in stems), word))
    return tuple(lemma for lemma in options if lemma in wordnet().lemmas)


@cache
def inflector() -> "inflect.engine":
    import typeguard

    # To check its arguments' types, inflect compiles its whole source again for each of two dozen methods,
    # which takes over a second.
    checked, typeguard.typechecked = typeguard.typechecked, lambda method: method  # type: ignore[assignment]
    try:
        import inflect
    finally:
        typeguard.typechecked = checked
    return inflect.engine()


@cache
def plural_form(noun: str) -> str:
    """The plural of one word, whether or not people use it."""
    from wordfreq import word_frequency

    # Each library has its slips (thiefs, piccoloes), so usage decides between them.
    options = [inflector().plural_noun(noun), *filter(_is_only_plural, listed_forms(noun, "NNS"))]
    return grammar_lists().plurals.get(noun.upper()) or max(
        options, key=lambda form: word_frequency(form, "en")
    )


def _is_only_plural(form: str) -> bool:
    """Whether a plural is no common noun of its own, as `opera`, the plural of opus, is."""
    return form.isalpha() and all(sense.is_name for sense in wordnet().senses(form))


def is_dictionary_noun(word: str) -> bool:
    return "NOUN" in _lemmas(word)


def verb_lemma(phrase: str) -> str:
    """`Ate up` and `to eat up` give `eat up`. A word that is itself a verb, like `found`, stays."""
    head, space, rest = " ".join(phrase.lower().split()).removeprefix("to ").partition(" ")
    if head not in wordnet().uses["verb"]:
        head = next(iter(_lemmas(head).get("VERB", ())), head)
    return head + space + rest


def adjective_lemmas(word: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*_lemmas(word).get("ADJ", ()), word)))


@cache
def comparative(adjective: str) -> str:
    return grammar_lists().comparatives.get(adjective.upper()) or next(
        iter(listed_forms(adjective, "JJR")), f"more {adjective}"
    )


def other_uses(word: str) -> dict[str, int]:
    """How often the word is tagged as a verb, an adjective and an adverb, where it can be one."""
    uses, lemmas, tagged = {}, _lemmas(word), wordnet().uses
    for part, tag in (("verb", "VERB"), ("adjective", "ADJ"), ("adverb", "ADV")):
        counts = tagged[part]
        if tag in lemmas:
            if known := counts.keys() & {word, *lemmas[tag]}:
                uses[part] = sum(map(counts.__getitem__, known))
        elif word in counts:
            uses[part] = counts[word]
    return uses
