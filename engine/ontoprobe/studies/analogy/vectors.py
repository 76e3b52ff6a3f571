"""The baseline of static word vectors: the cosine of the two pairs' differences."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from ontoprobe.errors import InputError, Source
from ontoprobe.facts import inner_suffix, unpacked
from ontoprobe.io.documents import read_lines
from ontoprobe.studies.analogy.answers import UNKNOWN, Baseline
from ontoprobe.studies.analogy.formulas import Array
from ontoprobe.studies.analogy.questions import AnalogyQuestion, WordPair

_FIRST_CELL_END = re.compile("[ \t]")
_REMEDY = "Give a text file with a word and its numbers on each line, as word2vec, GloVe and fastText write."


def vector_baseline(file: Path, questions: Sequence[AnalogyQuestion]) -> Baseline:
    words = {word for one in questions for pair in (one.stem, *one.choices) for word in pair}
    return partial(_cosines, read_vectors(file, words))


def read_vectors(file: Path, words: Collection[str]) -> dict[str, Array]:
    """Streams the file. A word that it lacks takes the first entry that differs only in letter case."""
    wanted = {_key(word).lower() for word in words}
    exact: dict[str, Array] = {}
    folded: dict[str, Array] = {}
    width = 0
    for line, source in _lines(file):
        if not width:
            width = len(_vector(line.split()[1:], source))
        if _FIRST_CELL_END.split(line, 1)[0].lower() not in wanted:
            continue
        cells = line.split()
        if len(cells) > width + 1 and not _is_number(cells[-width - 1]):
            continue  # GloVe has entries with spaces in them, like `at name@domain.com`
        if len(cells) != width + 1:
            cause = f"This word has {len(cells) - 1} numbers, and the file's first has {width}."
            raise InputError(cause, "Mend the line, or download the file again.", source)
        word, vector = cells[0], _vector(cells[1:], source)
        exact.setdefault(word, vector)
        folded.setdefault(word.lower(), vector)
    if not exact:
        raise InputError("This file has no word of the questions.", _REMEDY, Source(str(file)))
    found = ((word, exact.get(_key(word), folded.get(_key(word).lower()))) for word in words)
    return {word: vector for word, vector in found if vector is not None}


def _lines(file: Path) -> Iterator[tuple[str, Source]]:
    """Skips the header of two counts."""
    if inner_suffix(file) == ".bin":
        raise InputError("This is a binary file of vectors.", _REMEDY, Source(str(file)))
    lines = ((line, source) for line, source in read_lines(file, opener=unpacked) if line.strip())
    for first in lines:
        is_header = [cell.isdigit() for cell in first[0].split()] == [True, True]
        yield from lines if is_header else chain([first], lines)


def _vector(cells: list[str], source: Source) -> Array:
    if not cells or not all(map(_is_number, cells)):
        raise InputError("This is not a word followed by numbers like -0.25.", _REMEDY, source)
    return np.array(cells, np.float64)


def _is_number(cell: str) -> bool:
    try:
        return abs(float(cell)) < np.inf
    except ValueError:
        return False


def _key(word: str) -> str:
    return word.replace(" ", "_")


def _cosines(vectors: Mapping[str, Array], question: AnalogyQuestion) -> Array:
    stem = _direction(vectors, question.stem)
    others = (_direction(vectors, pair) for pair in question.choices)
    return np.array([UNKNOWN if stem is None or other is None else stem @ other for other in others])


def _direction(vectors: Mapping[str, Array], pair: WordPair) -> Array | None:
    """None too where the words share one vector, as they may in a pruned set."""
    if not all(word in vectors for word in pair):
        return None
    difference = vectors[pair[1]] - vectors[pair[0]]
    return difference / np.linalg.norm(difference) if difference.any() else None
