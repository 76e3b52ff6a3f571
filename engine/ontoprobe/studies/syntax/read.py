"""Reads what the syntax study is given: its settings, a treebank, and the sentences to draw.

The trees stay in their files, and only an index of the train, dev and test sentences is held in memory.
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import stable_id
from ontoprobe.scoring import Scorer, Sentence
from ontoprobe.studies.bench import seeded_sample
from ontoprobe.studies.folders import visible_files
from ontoprobe.studies.left_out import place_of
from ontoprobe.studies.treebank import Tree, parse_tree, read_blocks, read_treebank

MOST_RANK = 4096

_ROLES = {"train": "train(ing)?", "dev": "dev(el)?|val(id|idation)?", "test": "test"}
_SUFFIX = re.compile(r"\.conllu(\.gz)?$", re.IGNORECASE)
_HELD_OUT = 10  # one sentence in so many

_JOINER = re.compile("[-–—/…]")
_LEGIBLE = range(12, 21)  # words in a sentence that is drawn unasked


@dataclass(frozen=True, kw_only=True)
class SyntaxSettings:
    """What a user may choose in the syntax study."""

    layer: int | None  # 0 is the embeddings, and None takes the default for the model
    rank: int
    attention_sentences: int  # sampled from train, and from test; 0 leaves the attention probes out
    untrained_sentences: int  # sampled from train; 0 leaves the untrained model out
    limit: int | None
    seed: int
    keep_states: bool

    def __post_init__(self) -> None:
        if not 1 <= self.rank <= MOST_RANK:
            raise InputError(f"A probe cannot have the rank {self.rank}.", f"Choose from 1 to {MOST_RANK}.")
        if (fewest := min(self.attention_sentences, self.untrained_sentences)) < 0:
            raise InputError(
                f"Cannot take {fewest} sentences.", "Give 1 or more, or 0 to leave that part out."
            )

    def layer_of(self, n_layers: int) -> int:
        """The default is seven twelfths of the way up, where Hewitt and Manning found BERT's trees best."""
        layer = round(n_layers * 7 / 12) if self.layer is None else self.layer
        if not 0 <= layer <= n_layers:
            raise InputError(f"This model has no layer {layer}.", f"Choose one from 0 to {n_layers}.")
        return layer


def as_input(words: Sequence[str], source: Source | None = None) -> Sentence:
    return Sentence(" ".join(words), source)


def obstacle(scorer: Scorer, words: Sequence[str]) -> str | None:
    """Says why the model cannot give each word a vector of its own, if it cannot. No weights are loaded."""
    if lost := [word for word, n in zip(words, scorer.count_pieces(words), strict=True) if not n]:
        return f"The model cannot spell {lost[0]!r}."
    try:
        scorer.count_tokens([as_input(words)])  # refuses one that is too long
    except InputError as error:
        return error.cause
    return None


@dataclass(frozen=True)
class TreebankSplit:
    """The sentences of a treebank's files that serve one role: train, dev or test."""

    files: tuple[Path, ...]
    chosen: NDArray[np.bool_]  # for each sentence of the files
    # For each chosen sentence:
    lengths: NDArray[np.int64]
    wordings: NDArray[np.uint64]  # a hash of its words
    parses: NDArray[np.uint64]  # a hash of its tree

    def __len__(self) -> int:
        return len(self.lengths)

    def __iter__(self) -> Iterator[Tree]:
        return map(parse_tree, compress(chain.from_iterable(map(read_blocks, self.files)), self.chosen))

    @cached_property
    def digest(self) -> str:
        """The digest is the same for the same trees in the same order, whatever their files."""
        return stable_id(self.wordings.tobytes().hex(), self.parses.tobytes().hex())

    def where(self, kept: NDArray[np.bool_]) -> "TreebankSplit":
        chosen = self.chosen.copy()
        chosen[self.chosen] = kept
        return TreebankSplit(self.files, chosen, self.lengths[kept], self.wordings[kept], self.parses[kept])

    def sample(self, limit: int | None, seed: int) -> "TreebankSplit":
        """Draws by place in the files, so that models which leave out other sentences meet the same ones."""
        drawn = seeded_sample(range(len(self.chosen)), limit, seed, usable=self.chosen.tolist())
        return self.where(np.isin(np.flatnonzero(self.chosen), drawn))


@dataclass(frozen=True)
class Treebank:
    train: TreebankSplit
    dev: TreebankSplit
    test: TreebankSplit
    left_out: tuple[Omission, ...]
    notes: tuple[str, ...]

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(self.test.files + self.dev.files + self.train.files))

    def sample(self, n_train: int | None, n_dev: int | None, n_test: int | None, seed: int) -> "Treebank":
        train, dev = self.train.sample(n_train, seed), self.dev.sample(n_dev, seed)
        return replace(self, train=train, dev=dev, test=self.test.sample(n_test, seed))


def open_treebank(path: Path, scorer: Scorer, seed: int) -> Treebank:
    """Checks every tree, and leaves out those that this model cannot take."""
    files, unread, notes = _find_files(path)
    left_out: list[tuple[Source, str]] = []
    splits = {role: _index(role_files, scorer, left_out) for role, role_files in files.items() if role_files}
    for role in ("test", "dev"):
        if role not in splits:
            splits["train"], splits[role] = _hold_out(splits["train"], seed, path)
            notes.append(f"There is no separate {role} file, so a seeded tenth of the sentences is held out.")
    unscored = (Omission.of("sentence", place_of(at), reason.removesuffix(".")) for at, reason in left_out)
    return Treebank(**splits, left_out=(*unread, *unscored), notes=tuple(notes))


def _find_files(path: Path) -> tuple[dict[str, list[Path]], list[Omission], list[str]]:
    """Gives the files by role, the files that are not read, and notes on how they were chosen."""
    if not path.is_dir():
        return {"train": [path]}, [], []
    trees = [file for file in visible_files(path, "*") if ".conll" in file.name.lower()]
    # Where a file lies there both packed and unpacked, it is read once.
    by_stem = {_SUFFIX.sub("", file.name): file for file in reversed(trees) if _SUFFIX.search(file.name)}
    if not by_stem:
        remedy = "Give one treebank's folder, or one file."
        raise InputError("This folder has no .conllu or .conllu.gz file.", remedy, Source(str(path)))
    roles = {file: _role(stem, file) for stem, file in sorted(by_stem.items())}
    unread = [
        Omission.of(
            "file", file.name, "it is there unpacked too" if _SUFFIX.search(file.name) else "not .conllu"
        )
        for file in trees
        if file not in roles
    ]
    if "train" not in roles.values():
        return {"train": list(roles)}, unread, ["No file is named train, so the folder's files are pooled."]
    unread += [
        Omission.of("file", file.name, "not named train, dev or test") for file in roles if not roles[file]
    ]
    return {role: [file for file in roles if roles[file] == role] for role in _ROLES}, unread, []


def _role(stem: str, file: Path) -> str | None:
    """Reads a file's role from its name. Universal Dependencies puts the role after `-ud-`."""
    words = re.findall("[a-z]+", stem.lower().rpartition("-ud-")[2])
    said = [role for role, names in _ROLES.items() if any(re.fullmatch(names, word) for word in words)]
    if len(said) > 1:
        cause = f"Its name says both {said[0]} and {said[1]}."
        raise InputError(cause, "Rename it so that it says one.", Source(str(file)))
    return said[0] if said else None


def _index(files: Sequence[Path], scorer: Scorer, left_out: list[tuple[Source, str]]) -> TreebankSplit:
    """Indexes the sentences that the model can take, and adds the others to `left_out` with the reason."""
    chosen, lengths, wordings, parses = [], array("q"), array("Q"), array("Q")
    for tree in chain.from_iterable(map(read_treebank, files)):
        reason = obstacle(scorer, tree.words)
        chosen.append(reason is None)
        if reason:
            left_out.append((tree.source, reason))
        else:
            lengths.append(len(tree.words))
            wordings.append(int(stable_id(*tree.words), 16))
            parses.append(int(stable_id(*tree.heads, *tree.labels, *tree.is_punctuation), 16))
    if not chosen:
        raise InputError("This file has no sentence.", "Give a file in CoNLL-U.", Source(str(files[0])))
    if not lengths:
        source, reason = left_out[-1]
        raise InputError(f"{reason} No other sentence here suits it either.", "Use another model.", source)
    return TreebankSplit(
        tuple(files), np.array(chosen), np.array(lengths), np.array(wordings), np.array(parses)
    )


def _hold_out(split: TreebankSplit, seed: int, path: Path) -> tuple[TreebankSplit, TreebankSplit]:
    """Sets a tenth aside. Copies of a sentence stay together, so that none is both taught and tested."""
    distinct = np.unique(split.wordings)
    if len(distinct) < 2:
        cause = "There are too few different sentences to train, stop and test on separate ones."
        raise InputError(cause, "Give a larger treebank.", Source(str(path)))
    lots = np.array([stable_id(seed, wording) for wording in distinct.tolist()])
    held = np.isin(split.wordings, distinct[lots.argsort()[: max(1, len(distinct) // _HELD_OUT)]])
    return split.where(~held), split.where(held)


def sentence_name(tree: Tree) -> str:
    return tree.id or place_of(tree.source)


@dataclass(frozen=True)
class ShownSentence:
    """A sentence whose tree is drawn in the report."""

    text: str
    words: tuple[str, ...]
    heads: tuple[int, ...] | None  # None for a typed sentence
    origin: str


def split_words(text: str) -> tuple[str, ...]:
    """Splits a sentence as English treebanks do: punctuation, hyphens and clitics are words."""
    from nltk.tokenize import NLTKWordTokenizer

    # The Penn Treebank's rules keep hyphenated words whole, and know only the straight apostrophe.
    spaced = _JOINER.sub(r" \g<0> ", text)
    spans = NLTKWordTokenizer().span_tokenize(spaced.replace("’", "'"))
    return tuple(spaced[start:end] for start, end in spans)


def typed_sentence(scorer: Scorer, text: str) -> ShownSentence:
    words = split_words(text)
    if len(words) < 2:
        raise InputError(f"The sentence {text!r} has no two words to join.", "Give a longer one, in quotes.")
    if reason := obstacle(scorer, words):
        raise InputError(reason, "Draw another sentence.")
    return ShownSentence(text.strip(), words, None, "Typed")


def treebank_sentences(treebank: Treebank, ids: Sequence[str]) -> list[ShownSentence]:
    by_id: dict[str, ShownSentence] = {}
    splits = {"test": treebank.test, "dev": treebank.dev, "training": treebank.train}
    trees = ((role, tree) for role, split in splits.items() for tree in split)
    while missing := [name for name in ids if name not in by_id]:
        role, tree = next(
            ((role, tree) for role, tree in trees if sentence_name(tree) in missing), ("", None)
        )
        if tree is None:
            close = did_you_mean(missing[0], map(sentence_name, chain(treebank.test, treebank.dev)))
            cause = f"No sentence that the model can take has the id {missing[0]!r}."
            raise InputError(cause, f"{close}Give a sent_id, or type the sentence with --sentence.")
        if len(tree.words) < 2:
            raise InputError("This sentence has no two words to join.", "Draw another.", tree.source)
        by_id[sentence_name(tree)] = _shown(tree, role)
    return [by_id[name] for name in ids]


def example_sentences(treebank: Treebank, seed: int) -> list[ShownSentence]:
    """Picks one test sentence to draw, by lot and not for how well it comes out."""
    test, lengths = treebank.test, treebank.test.lengths
    is_legible = (lengths >= _LEGIBLE.start) & (lengths < _LEGIBLE.stop)
    candidates = test.where(is_legible if is_legible.any() else lengths > 1)
    return [_shown(tree, "test") for tree in candidates.sample(1, seed)]


def _shown(tree: Tree, role: str) -> ShownSentence:
    return ShownSentence(tree.text, tree.words, tree.heads, f"The {role} sentence {sentence_name(tree)}")
