"""The sentences or words that a caller hands over, in Python or in a file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ontoprobe.errors import InputError, Source, quote
from ontoprobe.io.documents import read_lines
from ontoprobe.io.tables.reader import TABLE_SUFFIXES, is_workbook, read_table

MAX_SENTENCE = 1_000_000  # characters; a longer line is refused before it is tokenised

Texts = str | Iterable[str]

_JSON = re.compile(r'\s*(\[?\s*\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*[,\]]|[\[{]\s*$)')


def given_texts(texts: Texts, what: str) -> Iterator[str]:
    """Yields a caller's text or texts. A table or a dictionary is refused, as a loop would give its names."""
    if isinstance(texts, str):
        yield texts
        return
    if hasattr(texts, "columns") or isinstance(texts, Mapping):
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


def read_sentences(path: Path) -> Iterator[tuple[str, Source]]:
    """Yields each sentence with its place: a table's column `text`, or else each line that is not empty."""
    if path.suffix.lower() in TABLE_SUFFIXES or is_workbook(path):
        table = read_table(path, required=["text"])
        yield from ((text, table.source(row)) for row, text in enumerate(table.frame["text"]))
        return
    for line, source in read_lines(path, max_line=MAX_SENTENCE):
        if _JSON.match(line):
            remedy = "Give a file with a sentence a line, or a table with a column named text."
            raise InputError("This is JSON, not a sentence.", remedy, source)
        if line.strip():
            yield line, source
