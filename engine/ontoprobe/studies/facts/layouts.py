"""Tells from a folder or a file which benchmark it is, and pairs templates with facts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.studies.facts import rows
from ontoprobe.studies.facts.published import PARAREL_RELATIONS
from ontoprobe.studies.facts.records import Benchmark, Form
from ontoprobe.studies.folders import visible_files
from ontoprobe.studies.left_out import LeftOut

_PATTERN_FOLDERS = ("graphs_json", "pattern_data/graphs_json", "data/pattern_data/graphs_json")
_TEMPLATE_FILES = ("metadata_relations.json", "relations.jsonl")  # as BEAR and LAMA name them
_FACT_FOLDERS = (".", "TREx", "trex_lms_vocab", "data/trex_lms_vocab", "pararel/trex_lms_vocab")
_FORMS = (
    "BEAR has metadata_relations.json and LAMA has relations.jsonl, with a .jsonl file of facts per relation;"
    " ParaRel has the folders graphs_json and trex_lms_vocab."
)


@dataclass(frozen=True)
class _Layout:
    form: Form
    templates: tuple[Path, ...]
    homes: tuple[Path, ...]  # the folders at or below which its facts may be
    facts: Path | None = None  # where the path that was given is itself the facts' folder or file


def read_benchmark(path: Path, facts: Path | None = None, names: Sequence[str] = ()) -> Benchmark:
    """`facts` is the folder of the relations' rows, and `names` picks relations."""
    layout = _of_templates(path) or _of_facts(path)
    if layout is None:
        raise InputError("This is not a fact benchmark.", _FORMS, Source(str(path)))
    entries = {entry.name: entry for entry in _entries(layout)}
    given = facts or layout.facts
    if given and given.is_file():
        given, names = given.parent, names or [given.stem]
    folder = _fact_folder([given] if given else _candidates(layout), list(entries), path)
    chosen = _chosen(layout.form, list(entries), names)
    files = {f"templates/{file.name}": file for file in layout.templates}
    known = {*files.values(), *(folder / f"{name}.jsonl" for name in entries)}
    left_out = [
        LeftOut("file", file.name, "no relation with templates has its name")
        for file in sorted(folder.iterdir())
        if file.is_file() and file not in known and not names
    ]
    relations = []
    for name, entry in entries.items():
        file = folder / f"{name}.jsonl"
        if name not in chosen:
            left_out += [] if names else [LeftOut("relation", name, "not among the 31 of ParaRel's paper")]
        elif not file.is_file():
            left_out.append(LeftOut("relation", name, "its file of facts is missing"))
        elif (relation := rows.read_relation(entry, file)).facts and relation.templates:
            files[f"facts/{file.name}"] = file
            relations.append(relation)
            left_out += [LeftOut("pattern", f"{name}: {text}", "listed before") for text in entry.repeated]
        else:
            left_out.append(LeftOut("relation", name, "its file is empty"))
    return Benchmark(layout.form, tuple(relations), files, tuple(left_out))


def _of_templates(path: Path) -> _Layout | None:
    if not path.is_dir():
        keys = rows.first_keys(path)
        if "sub_label" in keys:
            return None
        if "pattern" in keys:
            return _Layout("pararel", (path,), tuple(path.resolve().parents)[1:3])
        if keys & {"template", "relation"}:
            return _Layout("lama", (path,), (path.parent,))
        return _Layout("bear", (path,), (path.parent,)) if path.suffix.lower() == ".json" else None
    for name in _PATTERN_FOLDERS:
        if patterns := tuple(sorted((path / name).glob("*.jsonl"))):
            return _Layout("pararel", patterns, (path,))
    files = visible_files(path, "metadata_relations.json", "*.jsonl")
    layouts = {file: layout for file in files if (layout := _of_templates(file))}
    if layouts and all(layout.form == "pararel" for layout in layouts.values()):
        return replace(next(iter(layouts.values())), templates=tuple(layouts))
    chosen = [file for file in layouts if file.name in _TEMPLATE_FILES] or list(layouts)
    if len(chosen) > 1:
        cause = f"Both {chosen[0].name} and {chosen[1].name} hold templates."
        raise InputError(cause, "Give the one that you mean.", Source(str(path)))
    return layouts[chosen[0]] if chosen else None


def _of_facts(path: Path) -> _Layout | None:
    """Rows of facts take their templates from beside them, or from the folder above."""
    files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
    if not any("sub_label" in rows.first_keys(file) for file in files):
        return None
    folder = files[0].resolve().parent
    found = _of_templates(folder) or _of_templates(folder.parent)
    if found is None:
        remedy = "Give the file of templates instead, and these with --facts."
        raise InputError("These are facts, and no templates lie beside them.", remedy, Source(str(path)))
    return replace(found, facts=path.resolve())


def _entries(layout: _Layout) -> list[rows.RelationEntry]:
    if layout.form == "pararel":
        return [rows.pararel_entry(file) for file in layout.templates]
    return (rows.bear_entries if layout.form == "bear" else rows.lama_entries)(layout.templates[0])


def _candidates(layout: _Layout) -> list[Path]:
    return [home / name for home in layout.homes for name in _FACT_FOLDERS]


def _fact_folder(candidates: Sequence[Path], names: Sequence[str], path: Path) -> Path:
    held = (folder for folder in candidates if any((folder / f"{name}.jsonl").is_file() for name in names))
    found = list({folder.resolve(): folder for folder in held}.values())
    if len(found) > 1:
        cause = f"Both {found[0]} and {found[1]} hold facts of these relations."
        raise InputError(cause, "Name one with --facts.", Source(str(path)))
    if found:
        return found[0]
    cause = f"No relation has its file of facts in {candidates[0]}." if names else "This names no relation."
    raise InputError(cause, "Each has a file like P19.jsonl; --facts names their folder.", Source(str(path)))


def _chosen(form: Form, known: Sequence[str], names: Sequence[str]) -> set[str]:
    spellings = {name.lower(): [name] for name in known}
    spellings = {"all": list(known), **spellings}
    for name in names:
        if name.lower() not in spellings:
            remedy = f"{did_you_mean(name, known)}The relations are {', '.join(known[:70])}."
            raise InputError(f"There are no templates for a relation {name}.", remedy)
    if names:
        return {found for name in names for found in spellings[name.lower()]}
    return set(PARAREL_RELATIONS if form == "pararel" and set(known) >= set(PARAREL_RELATIONS) else known)
