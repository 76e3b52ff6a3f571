"""Tells which benchmark a folder or a file holds, and reads its templates and facts into one shape."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from ontoprobe.english import capitalized
from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.io.documents import read_lines
from ontoprobe.io.json_lines import JsonRow, filled_lines, parse_row, read_rows
from ontoprobe.io.json_objects import decode_object
from ontoprobe.io.omissions import Omission
from ontoprobe.masks import MASK, escape_masks
from ontoprobe.studies.folders import visible_files

BenchmarkName = Literal["bear", "lama", "pararel"]
TITLES: Mapping[BenchmarkName, str] = {"bear": "BEAR", "lama": "LAMA", "pararel": "ParaRel"}

_PLACEHOLDER = re.compile(r"\[([XY])\]")

# ParaRel's paper uses 31 of the 39 relations in its data. P1001 has one pattern, and P39, P47, P108, P190,
# P463, P530 and P1303 are many-to-many.
_NUMBERS = (17, 19, 20, 27, 30, 36, 37, 101, 103, 106, 127, 131, 136, 138, 140, 159, 176, 178, 264, 276)
PARAREL_RELATIONS = tuple(
    f"P{n}" for n in (*_NUMBERS, 279, 361, 364, 407, 413, 449, 495, 740, 937, 1376, 1412)
)

_PATTERN_FOLDERS = ("graphs_json", "pattern_data/graphs_json", "data/pattern_data/graphs_json")
_TEMPLATE_FILES = ("metadata_relations.json", "relations.jsonl")  # as BEAR and LAMA name them
_FACT_FOLDERS = (".", "TREx", "trex_lms_vocab", "data/trex_lms_vocab", "pararel/trex_lms_vocab")
_LAYOUTS = (
    "BEAR has metadata_relations.json and LAMA has relations.jsonl, with a .jsonl file of facts per relation;"
    " ParaRel has the folders graphs_json and trex_lms_vocab."
)

_JSON_FORM = "A .jsonl file has one {...} a line, and BEAR's metadata is one {...} of relations."
_KEY = re.compile(r'"([^"]*)"\s*:')
_Label = Annotated[str, Field(min_length=1)]


@dataclass(frozen=True, slots=True)
class Fact:
    relation: str
    subject: str
    answer: str
    also_true: tuple[str, ...]  # the answers of other rows with this subject
    source: Source


@dataclass(frozen=True)
class BenchmarkRelation:
    name: str
    label: str
    templates: tuple[str, ...]  # with [X] for the subject and [Y] for the answer
    answers: tuple[str, ...]  # distinct
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Benchmark:
    form: BenchmarkName
    relations: tuple[BenchmarkRelation, ...]
    files: Mapping[str, Path]
    left_out: tuple[Omission, ...]


@dataclass(frozen=True, slots=True)
class FactQuestion:
    """A fact, asked in one of its relation's templates."""

    fact: Fact
    relation: BenchmarkRelation
    number: int  # of the template, from 0

    @property
    def template(self) -> str:
        return self.relation.templates[self.number]

    @property
    def text(self) -> str:
        return _filled(escape_masks(self.template), escape_masks(self.fact.subject), MASK)

    def statement(self, answer: str) -> str:
        return capitalized(_filled(self.template, self.fact.subject, answer))


def _filled(template: str, subject: str, answer: str) -> str:
    """Fills both placeholders in one pass, so that a subject that holds [Y] stays text."""
    return _PLACEHOLDER.sub(lambda match: subject if match[1] == "X" else answer, template)


@dataclass(frozen=True)
class _BenchmarkFiles:
    """Where a benchmark's templates are, and where its facts may be."""

    form: BenchmarkName
    templates: tuple[Path, ...]
    homes: tuple[Path, ...]  # the folders at or below which its facts may be
    facts: Path | None = None  # where the path that was given is itself the facts' folder or file


class _BearRelation(JsonRow):
    templates: Annotated[list[_Label], Field(min_length=1)]
    answer_space_labels: list[_Label] | None = None
    label: str | None = None


class _LamaRelation(JsonRow):
    relation: _Label
    template: _Label
    label: str | None = None


class _PatternRow(JsonRow):
    pattern: _Label


class _SubjectRow(JsonRow):
    sub_label: _Label
    obj_label: _Label | None = None
    answer_idx: int | None = None


@dataclass(frozen=True)
class _RelationEntry:
    """A relation as the file of templates gives it, before its facts are read."""

    name: str
    templates: tuple[str, ...]
    label: str = ""
    answers: tuple[str, ...] = ()  # if it is empty, the answers of its facts are used
    repeated: tuple[str, ...] = ()  # patterns that its file has more than once


def read_benchmark(path: Path, facts: Path | None = None, names: Sequence[str] = ()) -> Benchmark:
    """Reads the relations called `names`, or all. `facts` is the folder of their rows, if it is apart."""
    layout = _layout_from_templates(path) or _layout_from_facts(path)
    if layout is None:
        raise InputError("This is not a fact benchmark.", _LAYOUTS, Source(str(path)))
    entries = {entry.name: entry for entry in _entries(layout)}
    facts_path = facts or layout.facts
    if facts_path and facts_path.is_file():
        facts_path, names = facts_path.parent, names or [facts_path.stem]
    folder = _fact_folder([facts_path] if facts_path else _candidates(layout), list(entries), path)
    chosen = _chosen(layout.form, list(entries), names)
    files = {f"templates/{file.name}": file for file in layout.templates}
    known = {*files.values(), *(folder / f"{name}.jsonl" for name in entries)}
    left_out = [
        Omission.of("file", file.name, "no relation with templates has its name")
        for file in sorted(folder.iterdir())
        if file.is_file() and file not in known and not names
    ]
    relations = []
    for name, entry in entries.items():
        file = folder / f"{name}.jsonl"
        if name not in chosen:
            left_out += (
                [] if names else [Omission.of("relation", name, "not among the 31 of ParaRel's paper")]
            )
        elif not file.is_file():
            left_out.append(Omission.of("relation", name, "its file of facts is missing"))
        elif (relation := _read_relation(entry, file)).facts and relation.templates:
            files[f"facts/{file.name}"] = file
            relations.append(relation)
            left_out += [
                Omission.of("pattern", f"{name}: {text}", "listed before") for text in entry.repeated
            ]
        else:
            left_out.append(Omission.of("relation", name, "its file is empty"))
    return Benchmark(layout.form, tuple(relations), files, tuple(left_out))


def _layout_from_templates(path: Path) -> _BenchmarkFiles | None:
    """Recognises a file of templates, or a folder that holds such files. Anything else gives None."""
    if not path.is_dir():
        keys = _first_keys(path)
        if "sub_label" in keys:
            return None
        if "pattern" in keys:
            return _BenchmarkFiles("pararel", (path,), tuple(path.resolve().parents)[1:3])
        if keys & {"template", "relation"}:
            return _BenchmarkFiles("lama", (path,), (path.parent,))
        return _BenchmarkFiles("bear", (path,), (path.parent,)) if path.suffix.lower() == ".json" else None
    for name in _PATTERN_FOLDERS:
        if patterns := tuple(sorted((path / name).glob("*.jsonl"))):
            return _BenchmarkFiles("pararel", patterns, (path,))
    files = visible_files(path, "metadata_relations.json", "*.jsonl")
    layouts = {file: layout for file in files if (layout := _layout_from_templates(file))}
    if layouts and all(layout.form == "pararel" for layout in layouts.values()):
        return replace(next(iter(layouts.values())), templates=tuple(layouts))
    chosen = [file for file in layouts if file.name in _TEMPLATE_FILES] or list(layouts)
    if len(chosen) > 1:
        cause = f"Both {chosen[0].name} and {chosen[1].name} hold templates."
        raise InputError(cause, "Give the one that you mean.", Source(str(path)))
    return layouts[chosen[0]] if chosen else None


def _layout_from_facts(path: Path) -> _BenchmarkFiles | None:
    """Recognises files of facts, whose templates lie beside them or in the folder above."""
    files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
    if not any("sub_label" in _first_keys(file) for file in files):
        return None
    folder = files[0].resolve().parent
    layout = _layout_from_templates(folder) or _layout_from_templates(folder.parent)
    if layout is None:
        remedy = "Give the file of templates instead, and these with --facts."
        raise InputError("These are facts, and no templates lie beside them.", remedy, Source(str(path)))
    return replace(layout, facts=path.resolve())


def _entries(layout: _BenchmarkFiles) -> list[_RelationEntry]:
    if layout.form == "pararel":
        return [_pararel_entry(file) for file in layout.templates]
    return (_bear_entries if layout.form == "bear" else _lama_entries)(layout.templates[0])


def _candidates(layout: _BenchmarkFiles) -> list[Path]:
    return [home / name for home in layout.homes for name in _FACT_FOLDERS]


def _fact_folder(candidates: Sequence[Path], names: Sequence[str], path: Path) -> Path:
    """Finds the only candidate folder that holds a file of facts for any of the named relations."""
    held = (folder for folder in candidates if any((folder / f"{name}.jsonl").is_file() for name in names))
    folders = list({folder.resolve(): folder for folder in held}.values())
    if len(folders) > 1:
        cause = f"Both {folders[0]} and {folders[1]} hold facts of these relations."
        raise InputError(cause, "Name one with --facts.", Source(str(path)))
    if folders:
        return folders[0]
    cause = f"No relation has its file of facts in {candidates[0]}." if names else "This names no relation."
    raise InputError(cause, "Each has a file like P19.jsonl; --facts names their folder.", Source(str(path)))


def _chosen(form: BenchmarkName, known: Sequence[str], names: Sequence[str]) -> set[str]:
    spellings = {name.lower(): [name] for name in known}
    spellings = {"all": list(known), **spellings}
    for name in names:
        if name.lower() not in spellings:
            remedy = f"{did_you_mean(name, known)}The relations are {', '.join(known[:70])}."
            raise InputError(f"There are no templates for a relation {name}.", remedy)
    if names:
        return {relation for name in names for relation in spellings[name.lower()]}
    return set(PARAREL_RELATIONS if form == "pararel" and set(known) >= set(PARAREL_RELATIONS) else known)


def _first_keys(path: Path) -> set[str]:
    """The first row's fields tell what a file holds. A first line that is no whole row has none."""
    line = next((line for line, _ in filled_lines(path, _JSON_FORM)), "")
    try:
        row = json.loads(line)
    except ValueError:
        return set()
    return set(row) if isinstance(row, dict) else set()


def _bear_entries(path: Path) -> list[_RelationEntry]:
    lines = [line for line, _ in read_lines(path)]
    first_lines = {key: n for n in range(len(lines), 0, -1) for key in _KEY.findall(lines[n - 1])}
    entries = []
    for name, fields in decode_object("\n".join(lines), Source(str(path), 1), _JSON_FORM).items():
        source = Source(str(path), first_lines.get(name))
        row = parse_row(_BearRelation, fields, source)
        templates = tuple(_template(template, source) for template in row.templates)
        entries.append(_RelationEntry(name, templates, row.label or "", tuple(row.answer_space_labels or ())))
    return entries


def _lama_entries(path: Path) -> list[_RelationEntry]:
    """A final slot gets a full stop, as in LAMA's own templates: the best word would else be punctuation."""
    entries: dict[str, _RelationEntry] = {}
    for row, source in read_rows(_LamaRelation, path, _JSON_FORM):
        if row.relation in entries:
            raise InputError(f"The relation {row.relation} is given twice.", "Remove one.", source)
        template = _template(row.template, source)
        template += "." if template.endswith("[Y]") else ""
        entries[row.relation] = _RelationEntry(row.relation, (template,), row.label or "")
    return list(entries.values())


def _pararel_entry(path: Path) -> _RelationEntry:
    """A repeated pattern counts once, or it would agree with itself."""
    counts = Counter(
        _template(row.pattern, source) for row, source in read_rows(_PatternRow, path, _JSON_FORM)
    )
    return _RelationEntry(
        path.stem, tuple(counts), repeated=tuple((counts - Counter(set(counts))).elements())
    )


def _read_relation(entry: _RelationEntry, path: Path) -> BenchmarkRelation:
    rows = [
        (row.sub_label, _answer(row, entry.answers, at), at)
        for row, at in read_rows(_SubjectRow, path, _JSON_FORM)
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


def _answer(row: _SubjectRow, space: Sequence[str], source: Source) -> str:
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
