"""A treebank's train, dev and test sentences. The trees stay in their files; an index is held."""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.probes import stable_id
from ontoprobe.scoring import Scorer
from ontoprobe.studies.bench import seeded_sample
from ontoprobe.studies.folders import visible_files
from ontoprobe.studies.left_out import LeftOut, place_of
from ontoprobe.studies.syntax.words import obstacle
from ontoprobe.studies.treebank import Tree, parse_tree, read_blocks, read_treebank

_ROLES = {"train": "train(ing)?", "dev": "dev(el)?|val(id|idation)?", "test": "test"}
_SUFFIX = re.compile(r"\.conllu(\.gz)?$", re.IGNORECASE)
_HELD_OUT = 10  # one sentence in so many


@dataclass(frozen=True)
class TreebankSplit:
    """Some of the sentences in some files."""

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
        """The same for the same trees in the same order, whatever their files."""
        return stable_id(self.wordings.tobytes().hex(), self.parses.tobytes().hex())

    def where(self, kept: NDArray[np.bool_]) -> "TreebankSplit":
        chosen = self.chosen.copy()
        chosen[self.chosen] = kept
        return TreebankSplit(self.files, chosen, self.lengths[kept], self.wordings[kept], self.parses[kept])

    def sample(self, limit: int | None, seed: int) -> "TreebankSplit":
        """By place in the files, so that models which leave out other sentences still meet the same ones."""
        drawn = seeded_sample(range(len(self.chosen)), limit, seed, usable=self.chosen.tolist())
        return self.where(np.isin(np.flatnonzero(self.chosen), drawn))


@dataclass(frozen=True)
class Treebank:
    train: TreebankSplit
    dev: TreebankSplit
    test: TreebankSplit
    left_out: tuple[LeftOut, ...]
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
    splits = {role: _index(found, scorer, left_out) for role, found in files.items() if found}
    for role in ("test", "dev"):
        if role not in splits:
            splits["train"], splits[role] = _hold_out(splits["train"], seed, path)
            notes.append(f"There is no separate {role} file, so a seeded tenth of the sentences is held out.")
    unscored = (LeftOut("sentence", place_of(at), reason.removesuffix(".")) for at, reason in left_out)
    return Treebank(**splits, left_out=(*unread, *unscored), notes=tuple(notes))


def _find_files(path: Path) -> tuple[dict[str, list[Path]], list[LeftOut], list[str]]:
    """The files by role, those that are not read, and notes."""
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
        LeftOut("file", file.name, "it is there unpacked too" if _SUFFIX.search(file.name) else "not .conllu")
        for file in trees
        if file not in roles
    ]
    if "train" not in roles.values():
        return {"train": list(roles)}, unread, ["No file is named train, so the folder's files are pooled."]
    unread += [
        LeftOut("file", file.name, "not named train, dev or test") for file in roles if not roles[file]
    ]
    return {role: [file for file in roles if roles[file] == role] for role in _ROLES}, unread, []


def _role(stem: str, file: Path) -> str | None:
    """Universal Dependencies puts it after `-ud-`. Any other name must say just one."""
    words = re.findall("[a-z]+", stem.lower().rpartition("-ud-")[2])
    said = [role for role, names in _ROLES.items() if any(re.fullmatch(names, word) for word in words)]
    if len(said) > 1:
        cause = f"Its name says both {said[0]} and {said[1]}."
        raise InputError(cause, "Rename it so that it says one.", Source(str(file)))
    return said[0] if said else None


def _index(files: Sequence[Path], scorer: Scorer, left_out: list[tuple[Source, str]]) -> TreebankSplit:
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
    """Copies of a sentence stay together, so that none is tested after being trained on."""
    distinct = np.unique(split.wordings)
    if len(distinct) < 2:
        cause = "There are too few different sentences to train, stop and test on separate ones."
        raise InputError(cause, "Give a larger treebank.", Source(str(path)))
    lots = np.array([stable_id(seed, wording) for wording in distinct.tolist()])
    held = np.isin(split.wordings, distinct[lots.argsort()[: max(1, len(distinct) // _HELD_OUT)]])
    return split.where(~held), split.where(held)
