"""The sentences of a corpus: plain text, a table of sentences, or a folder of them."""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from ontoprobe.documents import read_lines
from ontoprobe.errors import InputError, Source
from ontoprobe.facts import inner_suffix, unpacked
from ontoprobe.studies.folders import visible_files
from ontoprobe.tables import BLANKS, read_table

TABLE_SUFFIXES = (".csv", ".tsv")
_SUFFIXES = (".txt", *TABLE_SUFFIXES)
_SENTENCE_COLUMN = re.compile(r"(sentence|text)_?\d*")
_ADDRESS = re.compile(r"sent\d+:")  # NCTTI gives where to find a sentence that it may not pass on
_MOST_WORDS_IN_PHRASE = 3
# Three small letters before the stop keep `Mr. Smith` and `U.S. Army` whole.
_BETWEEN_SENTENCES = re.compile(r"(?:(?<=[a-z]{3}[.!?])|(?<=[.!?][\"”]))\s+(?=[\"“]?[A-Z])")


def corpus_files(path: Path) -> list[Path]:
    """The file itself, or the .txt, .csv and .tsv files below a folder, packed or not."""
    if not path.is_dir():
        return [path]
    return [file for file in visible_files(path, "**/*") if inner_suffix(file) in _SUFFIXES]


def read_sentences(path: Path) -> Iterator[str]:
    """A .csv or .tsv file is a table. Any other is streamed as text, with a sentence or paragraph a line."""
    files = corpus_files(path)
    if not files:
        raise InputError("This folder has no .txt, .csv or .tsv file.", "Check the path.", Source(str(path)))
    for file in files:
        texts = _cells(file) if inner_suffix(file) in TABLE_SUFFIXES else _running_text(file)
        yield from filter(None, (" ".join(text.split()) for text in texts))


def _running_text(file: Path) -> Iterator[str]:
    for line, _ in read_lines(file, opener=unpacked):
        yield from _BETWEEN_SENTENCES.split(line)


def _cells(file: Path) -> Iterator[str]:
    frame = read_table(file, required=["sentence"], or_else=[["text"], ["sentence1"]]).frame
    columns = [name for name in frame.columns if _SENTENCE_COLUMN.fullmatch(name)]
    # Sentence-pair tables may hold, in the second place, just the phrase that the first is about.
    phrases = frame.select((pl.col(columns).str.count_matches(r"\S+") <= _MOST_WORDS_IN_PHRASE).all())
    for row in frame.select([name for name in columns if not phrases[name].item()] or columns).iter_rows():
        yield from (cell for cell in row if cell.lower() not in BLANKS and not _ADDRESS.match(cell))
