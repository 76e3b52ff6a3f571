"""The sentences of a corpus: plain text, a table of sentences, a treebank, or a folder of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.io.archives import inner_suffix, unpacked
from ontoprobe.io.documents import read_lines
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import BLANKS, TABLE_SUFFIXES, is_workbook, read_table
from ontoprobe.studies.folders import visible_files
from ontoprobe.studies.left_out import place_of
from ontoprobe.studies.treebank import read_treebank

_SUFFIXES = (".txt", *TABLE_SUFFIXES)
_SENTENCE_COLUMN = re.compile(r"(sentence|text)_?\d*")
_ADDRESS = re.compile(r"sent\d+:")  # NCTTI gives where to find a sentence that it may not pass on
_MOST_WORDS_IN_PHRASE = 3
_WORD = re.compile(r"[^\W_]+")
# Three small letters before the stop keep `Mr. Smith` and `U.S. Army` whole.
_BETWEEN_SENTENCES = re.compile(r"(?:(?<=[a-z]{3}[.!?])|(?<=[.!?][\"”]))\s+(?=[\"“]?[A-Z])")


def words_in(text: str) -> list[str]:
    """Returns the runs of letters and digits. An apostrophe parts them, so `pig's` still counts as `pig`."""
    return _WORD.findall(text)


@dataclass(frozen=True)
class Corpus:
    """The files whose sentences a study reads. `path` is what the user named."""

    path: Path
    files: list[Path]
    left_out: list[Omission] = field(default_factory=list)  # grows as the sentences are read

    @classmethod
    def at(cls, path: Path) -> "Corpus":
        """Takes the file at `path`, or the texts and tables below the folder there."""
        if not path.is_dir():
            return cls(path, [path])
        visible = visible_files(path, "**/*")
        files = [file for file in visible if inner_suffix(file) in _SUFFIXES]
        if not files:
            cause = "This folder has no .txt file and no table."
            raise InputError(cause, "Check the path, or name one file.", Source(str(path)))
        others = (file.relative_to(path).as_posix() for file in sorted(set(visible) - set(files)))
        return cls(path, files, [Omission.of("file", name, "not a .txt file or a table") for name in others])

    def sentences(self) -> Iterator[str]:
        """Yields every sentence. A text file is streamed, and has a sentence or a paragraph a line."""
        for file in self.files:
            yield from filter(None, (" ".join(text.split()) for text in self._texts(file)))

    def _texts(self, file: Path) -> Iterator[str]:
        suffix = inner_suffix(file)
        if suffix in TABLE_SUFFIXES or is_workbook(file):
            return self._cells(file)
        if suffix == ".conllu":
            return (tree.text for tree in read_treebank(file))
        if suffix in (".json", ".jsonl"):
            remedy = "Give plain text, or a table with a column named sentence."
            raise InputError("A corpus cannot be JSON.", remedy, Source(str(file)))
        lines = read_lines(file, opener=unpacked)
        return (text for line, _ in lines for text in _BETWEEN_SENTENCES.split(line))

    def _cells(self, file: Path) -> Iterator[str]:
        table = read_table(file, required=["sentence"], or_else=[["text"], ["sentence1"]])
        columns = [name for name in table.frame.columns if _SENTENCE_COLUMN.fullmatch(name)]
        # Sentence-pair tables may hold, in the second place, just the phrase that the first is about.
        is_phrase = (pl.col(columns).str.count_matches(r"\S+") <= _MOST_WORDS_IN_PHRASE).all()
        phrases = table.frame.select(is_phrase)
        kept = [name for name in columns if not phrases[name].item()] or columns
        reason = f"phrases of at most {_MOST_WORDS_IN_PHRASE} words"
        self.left_out.extend(
            Omission.of("column", f"{file.name}: {name}", reason) for name in columns if name not in kept
        )
        for n, row in enumerate(table.frame.select(kept).iter_rows()):
            for cell in row:
                if cell.lower() in BLANKS or _ADDRESS.match(cell):
                    reason = "blank" if cell.lower() in BLANKS else "the address of a sentence, not its text"
                    self.left_out.append(Omission.of("cell", place_of(table.source(n)), reason))
                else:
                    yield cell
