"""The sentences to draw: typed ones, and those of the treebank."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.scoring import Scorer
from ontoprobe.studies.syntax.metrics import sentence_name
from ontoprobe.studies.syntax.splits import Treebank
from ontoprobe.studies.syntax.words import obstacle
from ontoprobe.studies.treebank import Tree

_LEGIBLE = range(12, 21)  # words in a sentence that is drawn unasked
_LETTER = r"""[^\s.,;:!?()\[\]{}"“”«»\u2018'’…/$%—–-]"""
_CLITIC = rf"(?:n['’]t|['’](?:s|re|ve|ll|d|m))(?!{_LETTER})"
_WORD = re.compile(
    rf"{_LETTER}+?(?={_CLITIC})|(?<=\w){_CLITIC}|(?<!\S){_CLITIC}|\d+(?:[.,:]\d+)+|(?:[^\W\d]\.){{2,}}|\.+"
    rf"|{_LETTER}+(?:(?!{_CLITIC})['’]{_LETTER}+)?|\S",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ShownSentence:
    text: str
    words: tuple[str, ...]
    heads: tuple[int, ...] | None  # None for a typed sentence
    origin: str


def split_words(text: str) -> tuple[str, ...]:
    """Roughly as English treebanks do: punctuation and clitics are words."""
    return tuple(_WORD.findall(text))


def typed_subject(scorer: Scorer, text: str) -> ShownSentence:
    words = split_words(text)
    if len(words) < 2:
        raise InputError(f"The sentence {text!r} has no two words to join.", "Give a longer one, in quotes.")
    if reason := obstacle(scorer, words):
        raise InputError(reason, "Draw another sentence.")
    return ShownSentence(text.strip(), words, None, "Typed")


def treebank_subjects(treebank: Treebank, ids: Sequence[str]) -> list[ShownSentence]:
    found: dict[str, ShownSentence] = {}
    splits = {"test": treebank.test, "dev": treebank.dev, "training": treebank.train}
    trees = ((role, tree) for role, split in splits.items() for tree in split)
    while missing := [name for name in ids if name not in found]:
        role, tree = next(
            ((role, tree) for role, tree in trees if sentence_name(tree) in missing), ("", None)
        )
        if tree is None:
            close = did_you_mean(missing[0], map(sentence_name, chain(treebank.test, treebank.dev)))
            cause = f"No sentence that the model can take has the id {missing[0]!r}."
            raise InputError(cause, f"{close}Give a sent_id, or type the sentence with --sentence.")
        if len(tree.words) < 2:
            raise InputError("This sentence has no two words to join.", "Draw another.", tree.source)
        found[sentence_name(tree)] = _subject(tree, role)
    return [found[name] for name in ids]


def example_subjects(treebank: Treebank, seed: int) -> list[ShownSentence]:
    """One test sentence, drawn by lot and not for how well it comes out."""
    test, lengths = treebank.test, treebank.test.lengths
    is_legible = (lengths >= _LEGIBLE.start) & (lengths < _LEGIBLE.stop)
    candidates = test.where(is_legible if is_legible.any() else lengths > 1)
    return [_subject(tree, "test") for tree in candidates.sample(1, seed)]


def _subject(tree: Tree, role: str) -> ShownSentence:
    return ShownSentence(tree.text, tree.words, tree.heads, f"The {role} sentence {sentence_name(tree)}")
