"""The files of the three benchmarks: those with templates, and those with facts."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from ontoprobe.errors import InputError, Source
from ontoprobe.io.documents import read_lines
from ontoprobe.studies.facts.records import BenchmarkRelation, Fact
from ontoprobe.studies.json_lines import JsonRow, decode_object, filled_lines, parse_row, read_rows

_FORM = "A .jsonl file has one {...} a line, and BEAR's metadata is one {...} of relations."
_KEY = re.compile(r'"([^"]*)"\s*:')
_Text = Annotated[str, Field(min_length=1)]


class _BearRelation(JsonRow):
    templates: Annotated[list[_Text], Field(min_length=1)]
    answer_space_labels: list[_Text] | None = None
    label: str | None = None


class _LamaRelation(JsonRow):
    relation: _Text
    template: _Text
    label: str | None = None


class _Pattern(JsonRow):
    pattern: _Text


class _FactRow(JsonRow):
    sub_label: _Text
    obj_label: _Text | None = None
    answer_idx: int | None = None


@dataclass(frozen=True)
class RelationEntry:
    """A relation before its facts are read."""

    name: str
    templates: tuple[str, ...]
    label: str = ""
    answers: tuple[str, ...] = ()  # none: those of its facts
    repeated: tuple[str, ...] = ()  # patterns that its file has more than once


def first_keys(path: Path) -> set[str]:
    """The fields of the first row, which tell what a file holds. None where a line is not a whole row."""
    line = next((line for line, _ in filled_lines(path, _FORM)), "")
    try:
        row = json.loads(line)
    except ValueError:
        return set()
    return set(row) if isinstance(row, dict) else set()


def bear_entries(path: Path) -> list[RelationEntry]:
    lines = [line for line, _ in read_lines(path)]
    first_lines = {key: n for n in range(len(lines), 0, -1) for key in _KEY.findall(lines[n - 1])}
    entries = []
    for name, fields in decode_object("\n".join(lines), Source(str(path), 1), _FORM).items():
        source = Source(str(path), first_lines.get(name))
        row = parse_row(_BearRelation, fields, source)
        templates = tuple(_template(template, source) for template in row.templates)
        entries.append(RelationEntry(name, templates, row.label or "", tuple(row.answer_space_labels or ())))
    return entries


def lama_entries(path: Path) -> list[RelationEntry]:
    """A final slot gets a full stop, as in LAMA's own templates: the best word would else be punctuation."""
    entries: dict[str, RelationEntry] = {}
    for row, source in read_rows(_LamaRelation, path, _FORM):
        if row.relation in entries:
            raise InputError(f"The relation {row.relation} is given twice.", "Remove one.", source)
        template = _template(row.template, source)
        template += "." if template.endswith("[Y]") else ""
        entries[row.relation] = RelationEntry(row.relation, (template,), row.label or "")
    return list(entries.values())


def pararel_entry(path: Path) -> RelationEntry:
    """A repeated pattern counts once, or it would agree with itself."""
    counts = Counter(_template(row.pattern, source) for row, source in read_rows(_Pattern, path, _FORM))
    return RelationEntry(path.stem, tuple(counts), repeated=tuple((counts - Counter(set(counts))).elements()))


def read_relation(entry: RelationEntry, path: Path) -> BenchmarkRelation:
    rows = [
        (row.sub_label, _answer(row, entry.answers, at), at) for row, at in read_rows(_FactRow, path, _FORM)
    ]
    true: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for subject, answer, _ in rows:
        true[subject][answer] = None
    facts = tuple(
        Fact(entry.name, subject, answer, tuple(other for other in true[subject] if other != answer), source)
        for subject, answer, source in rows
    )
    answers = tuple(dict.fromkeys(entry.answers or (fact.answer for fact in facts)))
    return BenchmarkRelation(entry.name, entry.label, entry.templates, answers, facts)


def _answer(row: _FactRow, space: Sequence[str], source: Source) -> str:
    index, label = row.answer_idx, row.obj_label
    if space and index is not None:
        if not 0 <= index < len(space):
            raise InputError(f"There is no answer {index}.", f"Give 0 to {len(space) - 1}.", source)
        if label != space[index] and label in space:
            cause = f"Its obj_label is {label!r}, but answer {index} is {space[index]!r}."
            raise InputError(cause, "Mend one of them; answer_idx counts from 0.", source)
        return space[index]
    if label is None:
        raise InputError("The field obj_label is missing.", "Add it.", source)
    if space and label not in space:
        raise InputError(f"{label!r} is not among the answer_space_labels.", "Add it there.", source)
    return label


def _template(text: str, source: Source) -> str:
    text = text.replace("[x]", "[X]").replace("[y]", "[Y]")
    if "[X]" not in text or text.count("[Y]") != 1:
        raise InputError(f"The template {text!r} cannot be filled.", "Write [X], and [Y] once.", source)
    return text
