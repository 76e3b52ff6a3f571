"""Dependency trees from CoNLL-U files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from ontoprobe.errors import InputError, Source
from ontoprobe.extras import require
from ontoprobe.io.archives import unpacked
from ontoprobe.io.documents import read_lines

_COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_FORMAT = "CoNLL-U has a word a line, in ten columns with tabs between, and an empty line after a sentence."
_ROOT = "Give the root the HEAD 0, and every other word the ID of its head."

SentenceLines = Sequence[tuple[str, Source]]


@dataclass(frozen=True, slots=True)
class Tree:
    """A parsed sentence, without its range lines and empty nodes."""

    id: str  # its `sent_id`; empty if it has none
    text: str  # as written: its `text` comment, or else its tokens with the spaces that the file records
    words: tuple[str, ...]
    heads: tuple[int, ...]  # indices into `words`; -1 for the root
    labels: tuple[str, ...]  # each word's relation to its head
    is_punctuation: tuple[bool, ...]
    source: Source  # its first line


def read_treebank(path: Path) -> Iterator[Tree]:
    """Yields the trees of a .conllu or .conllu.gz file as they are read."""
    return map(parse_tree, read_blocks(path))


def read_blocks(path: Path) -> Iterator[SentenceLines]:
    """Yields each sentence's lines unparsed, since parsing is slow and a sample needs few sentences."""
    require("studies", "Reading CoNLL-U")
    for is_blank, block in groupby(read_lines(path, opener=unpacked), key=lambda line: not line[0].strip()):
        lines = [] if is_blank else list(block)
        if not all(text.startswith("#") for text, _ in lines):
            yield lines


def parse_tree(lines: SentenceLines) -> Tree:
    from conllu.parser import parse_comment_line

    comments = dict(pair for text, _ in lines if text.startswith("#") for pair in parse_comment_line(text))
    rows = list(_rows(lines))
    words = [(row, source) for row, source in rows if isinstance(row["id"], int)]
    _check_tree(words, lines[0][1])
    return Tree(
        id=comments.get("sent_id") or "",
        text=comments.get("text") or _surface([row for row, _ in rows]),
        words=tuple(row["form"] for row, _ in words),
        heads=tuple(row["head"] - 1 for row, _ in words),
        labels=tuple(row["deprel"].strip().lower() for row, _ in words),
        is_punctuation=tuple(_is_punctuation(row) for row, _ in words),
        source=lines[0][1],
    )


def _rows(lines: SentenceLines) -> Iterator[tuple[dict[str, Any], Source]]:
    from conllu.exceptions import ParseException
    from conllu.parser import DEFAULT_FIELD_PARSERS, parse_line

    parsers = {name: DEFAULT_FIELD_PARSERS[name] for name in ("id", "head")}
    for text, source in lines:
        if text.startswith("#"):
            continue
        try:
            row = parse_line(text.strip(), _COLUMNS, parsers)
        except ParseException as error:
            cause = "This line has no tabs." if "\t" not in text else "Its ID or its HEAD is not a number."
            raise InputError(cause, _FORMAT, source) from error
        if len(row) < len(_COLUMNS):
            raise InputError(f"This line has {len(row)} columns.", _FORMAT, source)
        if row["id"] is None:
            raise InputError("This line has no ID.", _FORMAT, source)
        yield row, source


def _check_tree(words: Sequence[tuple[dict[str, Any], Source]], start: Source) -> None:
    children: list[list[int]] = [[] for _ in range(len(words) + 1)]
    for number, (row, source) in enumerate(words, 1):
        form, head = row["form"], row["head"]
        if row["id"] != number:
            remedy = "Number a sentence's words from 1, and put an empty line between sentences."
            raise InputError(f"{form!r} has the ID {row['id']}, where {number} is due.", remedy, source)
        if head is None:
            raise InputError(f"{form!r} has no HEAD, so the sentence is not parsed.", _ROOT, source)
        if not 0 <= head <= len(words):
            cause = f"{form!r} has the HEAD {head}, in a sentence of {len(words)} words."
            raise InputError(cause, _ROOT, source)
        if head == 0 and children[0]:
            raise InputError(f"{form!r} is the sentence's second root.", _ROOT, source)
        children[head].append(number)
    if not children[0]:
        raise InputError("This sentence has no root.", _ROOT, start)
    reached = [0]
    for number in reached:
        reached += children[number]
    if astray := set(range(len(children))) - set(reached):
        row, source = words[min(astray) - 1]
        raise InputError(f"The heads above {row['form']!r} run in a circle.", _ROOT, source)


def _is_punctuation(row: dict[str, Any]) -> bool:
    """Goes by the word's part of speech, or by its relation in a treebank that is not tagged."""
    kind = row["deprel"] if row["upos"] == "_" else row["upos"]
    return bool(kind.strip().upper() == "PUNCT")


def _surface(rows: Sequence[dict[str, Any]]) -> str:
    """Rebuilds a sentence's text. A range line such as `1-2 don't` stands for its words."""
    text, covered = "", 0
    for row in rows:
        first, kind, last = row["id"] if isinstance(row["id"], tuple) else (row["id"], "-", row["id"])
        if kind == "-" and first > covered:
            text += row["form"] + ("" if "SpaceAfter=No" in row["misc"] else " ")
            covered = last
    return text.rstrip()
