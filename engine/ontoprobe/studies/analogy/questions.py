"""Analogy questions: the authors' JSON Lines files, or pairs as they are typed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.studies.folders import visible_files
from ontoprobe.studies.json_lines import JsonRow, read_rows
from ontoprobe.studies.left_out import LeftOut

TEST_FILE, VALIDATION_FILE = "test.jsonl", "valid.jsonl"
MAX_CHOICES = 50  # PMI and mPPL need the square of this in sentences
_EXAMPLE = '{"stem": ["word", "language"], "choice": [["note", "music"], ["tale", "story"]], "answer": 0}'
_FORM = f"Write one a line: {_EXAMPLE}"

WordPair = tuple[str, str]


@dataclass(frozen=True)
class AnalogyQuestion:
    stem: WordPair
    choices: tuple[WordPair, ...]
    answer: int | None = None
    group: str = ""
    source: Source | None = None

    @property
    def is_right(self) -> NDArray[np.bool_]:
        return np.array([n == self.answer for n in range(len(self.choices))])


@dataclass(frozen=True)
class AnalogySet:
    name: str
    test: list[AnalogyQuestion]
    validation: list[AnalogyQuestion]  # read for tuning only
    files: tuple[Path, ...]


class _Line(JsonRow):
    stem: list[str]
    choice: list[list[str]]
    answer: int
    prefix: str | None = None


def read_sets(path: Path, with_validation: bool) -> list[AnalogySet]:
    """From a file of questions, a folder with test.jsonl, or a folder of such folders."""
    if not path.is_dir():
        return [_read_set(path, with_validation)]
    files = [path / TEST_FILE] if (path / TEST_FILE).exists() else sorted(path.glob(f"*/{TEST_FILE}"))
    if not files:
        remedy = "Give a folder that has one, or a file of questions."
        raise InputError(f"This folder has no {TEST_FILE}.", remedy, Source(str(path)))
    return [_read_set(file, with_validation) for file in files]


def unread_files(path: Path, sets: Sequence[AnalogySet]) -> list[LeftOut]:
    """The other files of questions in a folder. Those for validation are read only on request."""
    read = {file for found in sets for file in found.files}
    return [
        LeftOut("file", file.relative_to(path).as_posix(), f"not the {TEST_FILE} of a set; give it by itself")
        for file in visible_files(path, "*.jsonl", "*/*.jsonl")
        if file not in read and not (file.name == VALIDATION_FILE and file.with_name(TEST_FILE) in read)
    ]


def read_questions(file: Path) -> list[AnalogyQuestion]:
    questions = [_question(row, source) for row, source in read_rows(_Line, file, _FORM)]
    if not questions:
        raise InputError("This file has no questions.", _FORM, Source(str(file)))
    return questions


def typed_question(stem: str | WordPair, choices: Sequence[str | WordPair]) -> AnalogyQuestion:
    first, *others = (pair.split(":") if isinstance(pair, str) else pair for pair in (stem, *choices))
    return AnalogyQuestion(_pair(first, None), _choices(others, None))


def spelled(pair: WordPair) -> str:
    return ":".join(pair)


def _read_set(file: Path, with_validation: bool) -> AnalogySet:
    folder = file.absolute().parent
    name = (folder.resolve() if folder.name == ".." else folder).name
    name = {TEST_FILE: name, VALIDATION_FILE: f"{name}-valid"}.get(file.name, file.stem)
    if not with_validation:
        return AnalogySet(name, read_questions(file), [], (file,))
    validation = file.with_name(VALIDATION_FILE)
    if validation == file or not validation.exists():
        remedy = f"Put other questions than the test's in {VALIDATION_FILE}, in the same folder."
        raise InputError("Tuning needs validation questions.", remedy, Source(str(file)))
    return AnalogySet(name, read_questions(file), read_questions(validation), (file, validation))


def _question(found: _Line, source: Source) -> AnalogyQuestion:
    choices = _choices(found.choice, source)
    if found.answer not in range(len(choices)):
        cause = f"The answer is {found.answer}, and the candidates are 0 to {len(choices) - 1}."
        raise InputError(cause, "Count from 0, on every line.", source)
    group = found.prefix or ""
    if group.endswith(".txt"):  # BATS names the file that the pair came from
        group = PurePosixPath(group).stem
    return AnalogyQuestion(_pair(found.stem, source), choices, found.answer, group, source)


def _choices(pairs: Sequence[Sequence[str]], source: Source | None) -> tuple[WordPair, ...]:
    if not 2 <= len(pairs) <= MAX_CHOICES:
        cause = f"A question takes 2 to {MAX_CHOICES} candidates, and this has {len(pairs):,}."
        raise InputError(cause, "Add some." if len(pairs) < 2 else "Remove some.", source)
    return tuple(_pair(pair, source) for pair in pairs)


def _pair(words: Sequence[str], source: Source | None) -> WordPair:
    tidy = [" ".join(word.split()) for word in words]
    if len(tidy) != 2 or not all(tidy):
        remedy = "Fill in both words, and no more." if source else "Write it like word:language."
        raise InputError(f"{':'.join(words)!r} is not a pair of words.", remedy, source)
    return tidy[0], tidy[1]
