"""A user's own table of sentences and expected words, as a probe set."""

import re
from pathlib import Path

import polars as pl

from ontoprobe.english import finished
from ontoprobe.errors import InputError, Source
from ontoprobe.io.tables import Table, read_table, spill_error, split_number
from ontoprobe.masks import has_slot, split_at_slot
from ontoprobe.probes.records import LinkProbe, ProbeSet, stable_id

_TEXTS = ("text", "sentence", "masked_sentence")
_ANSWERS = ("expected", "truth", "answer")


def read_own_table(path: Path, as_written: bool) -> tuple[ProbeSet, dict[str, Source]]:
    """Only | and ; separate answers, since an answer such as 1,000 may hold a comma."""
    layouts = [(text, answer) for text in _TEXTS for answer in _ANSWERS]
    table = read_table(path, required=layouts[0], optional=("link",), or_else=layouts[1:])
    columns = (
        _text_column(table),
        _only_one([name for name in _ANSWERS if name in table.frame.columns], table),
    )
    probes = []
    sources: dict[str, Source] = {}
    # A line break or a second space would be a token of its own.
    cells = table.frame.select(pl.col(*columns, "link").str.replace_all(r"\s+", " "))
    links: dict[str, str] = {}  # a link keeps its first spelling
    for n, (text, answers, typed_link) in enumerate(cells.rows()):
        source, link = table.source(n), links.setdefault(typed_link.casefold(), typed_link)
        split_at_slot(text, source)
        text = text if as_written else finished(text)
        if table.separator == "," and len(link) == 3 and (typed := split_number([(answers, link)])):
            raise spill_error(typed, "a number is no link", source)
        expected = tuple(dict.fromkeys(filter(None, (word.strip() for word in re.split("[|;]", answers)))))
        if not expected:
            raise InputError("No word is expected.", "Give one, or several with | between them.", source)
        probe_id = stable_id(link, text, *expected)
        if probe_id in sources:
            remedy = "Remove one. If only a last full stop tells them apart, give --as-written."
            raise InputError(f"This row repeats line {sources[probe_id].line}.", remedy, source)
        sources[probe_id] = source
        probes.append(
            LinkProbe(
                id=probe_id,
                text=text,
                family="table",
                link=link or "own",
                template=probe_id,
                trial=probe_id,
                entities=(),
                labels=(),
                candidates=expected,
                expected=expected,
            )
        )
    if not probes:
        raise InputError(
            "The table has no rows.", "Add a sentence and its expected word.", Source(table.file)
        )
    return ProbeSet(
        tuple(probes), tests=tuple(dict.fromkeys((probe.link, "table") for probe in probes))
    ), sources


def _text_column(table: Table) -> str:
    """A table may have the whole sentence beside the masked one."""
    named = [name for name in _TEXTS if name in table.frame.columns]
    return _only_one([name for name in named if any(map(has_slot, table.frame[name]))] or named[:1], table)


def _only_one(columns: list[str], table: Table) -> str:
    """The names `text` and `expected` are beyond doubt, but their synonyms have no order."""
    if len(columns) > 1 and columns[0] not in (_TEXTS[0], _ANSWERS[0]):
        cause = f"The columns {' and '.join(columns)} could each be meant."
        raise InputError(cause, "Rename the one that is not.", Source(table.file))
    return columns[0]
