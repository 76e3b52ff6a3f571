"""The sentences or words that a caller hands over, in Python or in a file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os.path import isfile
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, quote
from ontoprobe.io.documents import read_lines
from ontoprobe.io.tables import (
    JSON_SUFFIXES,
    ROWS_AT_ONCE,
    TABLE_SUFFIXES,
    MissingColumnError,
    Table,
    column_key,
    is_binary_table,
    is_frame,
    stream_table,
)

MAX_SENTENCE = 1_000_000  # characters; a longer line is refused before it is tokenised
_CHARACTERS_AT_ONCE = 5_000_000

Texts = str | Iterable[str]

_JSON = re.compile(r'\s*(\[?\s*\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*[,\]]|[\[{]\s*$)')


def given_texts(texts: Texts, what: str) -> Iterator[str]:
    """Yields a caller's text or texts. A table or a dictionary is refused, as a loop would give its names."""
    if isinstance(texts, str):
        yield texts
        return
    if is_frame(texts) or isinstance(texts, Mapping):
        cause = f"The {what}s are a {type(texts).__name__}, which may hold texts in several places."
        raise InputError(cause, 'Give one column, such as table["text"].')
    if not isinstance(texts, Iterable):
        raise InputError(f"The {what}s are a {type(texts).__name__}.", "Give a text, or a list of texts.")
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise InputError(
                f"The {what} at position {number} is {quote(str(text))}, not text.", "Remove it."
            )
        yield text


def text_tables(texts: Texts, file: Path | None, columns: Sequence[str]) -> Iterator[Table]:
    """Yields the typed sentences and then the file's as tables. The first of `columns` has the texts."""
    is_table = file is not None and (
        file.suffix.lower() in (*TABLE_SUFFIXES, *JSON_SUFFIXES) or is_binary_table(file)
    )
    yield from _one_column(((_typed(text), None) for text in given_texts(texts, "sentence")), "", columns)
    if file is not None and not is_table:
        yield from _one_column(_lines(file), str(file), columns)
    elif file is not None:
        try:
            yield from stream_table(file, required=list(map(column_key, columns)))
        except MissingColumnError as error:
            remedy = f"{error.remedy} Or name yours with --text-column. Minimal pairs go to `study pairs`."
            raise InputError(error.cause, remedy, error.source) from error


def _one_column(
    texts: Iterator[tuple[str, int | None]], file: str, columns: Sequence[str]
) -> Iterator[Table]:
    while True:
        batch, n_characters = [], 0
        for text, line in texts:
            batch.append((text, line))
            n_characters += len(text)
            if len(batch) == ROWS_AT_ONCE or n_characters > _CHARACTERS_AT_ONCE:
                break
        if not batch:
            return
        if columns[1:]:
            raise InputError(f"Only a table has a column {columns[1]}.", "Give the sentences in a table.")
        given = pl.DataFrame({columns[0]: [text for text, _ in batch]})
        lines = pl.Series([line for _, line in batch], dtype=pl.Int64)
        yield Table(file, given.rename(column_key), lines, "", given, has_types=True)


def _typed(text: str) -> str:
    """Refuses a file's name, which would be scored as if it were a sentence."""
    if "." in text[:-1] and " " not in text and isfile(text):  # noqa: PTH113
        raise InputError(f"{quote(text)} names a file.", "Give it with --input, or input= in Python.")
    return text


def _lines(path: Path) -> Iterator[tuple[str, int | None]]:
    for line, source in read_lines(path, max_line=MAX_SENTENCE):
        if _JSON.match(line):
            remedy = "Give a file with a sentence a line, or a table. JSON Lines must end in .jsonl."
            raise InputError("This is JSON, not a sentence.", remedy, source)
        if line.strip():
            yield line, source.line
