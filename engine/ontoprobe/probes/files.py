"""Writes probes as JSON Lines, and reads them from such a file or from a user's own table."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

import polars as pl
from pydantic import Field, TypeAdapter, ValidationError

from ontoprobe.english import finished
from ontoprobe.errors import InputError, Source
from ontoprobe.io.documents import read_lines
from ontoprobe.io.drafts import replacing
from ontoprobe.io.json_lines import holds_json
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import JSON_SUFFIXES, Table, read_table, spill_error, split_number
from ontoprobe.masks import has_slot, split_at_slot
from ontoprobe.probes.probe_set import (
    ITEM_FAMILIES,
    LINK_FAMILIES,
    PAIRED_FAMILIES,
    LinkProbe,
    Probe,
    ProbeSet,
    RoleProbe,
    Slot,
    slot_probes,
    stable_id,
)

MAX_LINE = 50_000_000  # characters; the first may hold all of a file's concepts

_TEXTS = ("text", "sentence", "masked_sentence")
_ANSWERS = ("expected", "truth", "answer")
_SHARED_FIELDS = {"slot", "concepts"}
_PROBE: TypeAdapter[Probe] = TypeAdapter(Annotated[Probe, Field(discriminator="family")])


@dataclass(frozen=True, kw_only=True, repr=False)
class TableProbes(ProbeSet):
    """The probes of a user's own table, each of which is the row at the same place."""

    rows: pl.DataFrame = field(compare=False)


def write_probes(probes: Iterable[Probe], path: Path) -> None:
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.writelines(_lines(probes))


def _lines(probes: Iterable[Probe]) -> Iterator[bytes]:
    """A slot is most of a line, so the sentences that share one have it turned into JSON once."""
    last, ending = None, b""
    for probe in probes:
        if not isinstance(probe, RoleProbe):
            yield _PROBE.dump_json(probe) + b"\n"
            continue
        if last is None or probe.slot is not last.slot or probe.concepts is not last.concepts:
            last, ending = probe, b"," + _PROBE.dump_json(probe, include=_SHARED_FIELDS)[1:] + b"\n"
        yield _PROBE.dump_json(probe, exclude=_SHARED_FIELDS)[:-1] + ending


def read_probes(path: Path, as_written: bool = False) -> tuple[ProbeSet, dict[str, Source]]:
    """The probes of a generated file or of a user's table, and by id the line of each.

    A sentence that ends at its slot gets a full stop, unless it is to be scored `as_written`.
    """
    if not _is_probe_set(path):
        return _read_own_table(path, as_written)
    probes: list[Probe] = []
    sources: dict[str, Source] = {}
    slots: dict[tuple[str, ...], Slot] = {}
    for line, source in read_lines(path, max_line=MAX_LINE):
        if not line.strip():
            continue
        probe = _parse(line, source)
        if not as_written:
            probe = replace(probe, text=finished(probe.text))
        if probe.id in sources:
            cause = f"The id {probe.id} is also on line {sources[probe.id].line}."
            raise InputError(cause, "Remove one of the two, or change its id.", source)
        if isinstance(probe, RoleProbe):
            key = (probe.family, *probe.slot.key)
            if slots.setdefault(key, probe.slot) != probe.slot:
                cause = (
                    f"{' '.join(probe.slot.key).strip()} has other fillers or candidates on an earlier line."
                )
                raise InputError(cause, "Run the probes of different frames files apart.", source)
            probe = replace(probe, slot=slots[key])
        sources[probe.id] = source
        probes.append(probe)
    if not probes:
        raise InputError("The file has no probes.", "Make it with `ontoprobe generate`.", Source(str(path)))
    broken = _broken_trials([probe for probe in probes if isinstance(probe, LinkProbe)], sources)
    _check_concepts(slot_probes(probes, "role"), sources)
    kept = tuple(probe for probe in probes if probe.id not in broken)
    if not kept:
        raise InputError(
            "No trial is whole.", "Keep or remove a trial's lines together.", sources[probes[0].id]
        )
    return ProbeSet(kept, tuple(broken.values()), _tests_of(probes)), sources


def _tests_of(probes: Iterable[Probe]) -> tuple[tuple[str, str], ...]:
    """Each link with its families, in a run's order. The readout has no probes but those of `value`."""
    asked: dict[str, set[str]] = defaultdict(set)
    for probe in probes:
        if isinstance(probe, LinkProbe):
            asked[probe.link].update(("value", "readout") if probe.family == "value" else (probe.family,))
    return tuple(
        (link, family)
        for link, families in asked.items()
        for family in dict.fromkeys((*LINK_FAMILIES, *sorted(families)))
        if family in families
    )


def _is_probe_set(path: Path) -> bool:
    """A user's own table may be JSON Lines too. Its rows have no `family`."""
    if not holds_json(path, max_line=MAX_LINE):
        return False
    first = next((line for line, _ in read_lines(path, max_line=MAX_LINE) if line.strip()), '"family"')
    return path.suffix.lower() not in JSON_SUFFIXES or any(
        f'"{key}"' in first for key in ("family", "trial", "slot")
    )


def _parse(line: str, source: Source) -> Probe:
    try:
        probe = _PROBE.validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        name = ".".join(map(str, problem["loc"][1:]))
        cause = f"This is not a probe ({f'{name}: ' if name else ''}{problem['msg']})."
        remedy = "Write one JSON object a line, as `ontoprobe generate` does, and nothing else."
        raise InputError(cause, remedy, source) from error
    if isinstance(probe, LinkProbe) and not all(math.isfinite(n or 0) for n in (probe.popularity, probe.gap)):
        raise InputError("Its popularity or gap is not a finite number.", "Write a number or null.", source)
    if isinstance(probe, LinkProbe) and probe.causal_text:
        split_at_slot(probe.causal_text, source)
    split_at_slot(probe.text, source)
    return probe


def _broken_trials(probes: list[LinkProbe], sources: dict[str, Source]) -> dict[str, Omission]:
    """By id, the probes that cannot be judged, as where a file was cut short."""
    broken: dict[str, Omission] = {}
    trials = defaultdict(list)
    for probe in probes:
        trials[probe.trial].append(probe)
    for first, *others in trials.values():
        asked = [probe for probe in (first, *others) if probe.variant != "prior"]
        n_priors = 1 + len(others) - len(asked)
        both_poles = sorted(probe.order for probe in asked) == ["less", "more"]
        if first.family in PAIRED_FAMILIES:
            is_whole = both_poles and not n_priors
        elif first.family in ITEM_FAMILIES:
            is_whole = bool(first.amount and first.entities and first.labels) and not (others or n_priors)
        elif first.family == "table":
            is_whole = not (others or n_priors)
        else:
            is_whole = n_priors == len(asked) and (both_poles or first.family != "quality")
        if not is_whole:
            reason = "the probe set lacks the rest of its trial"
            broken |= {probe.id: Omission(probe.link, probe.text, reason) for probe in (first, *others)}
        for probe in others:
            if probe.candidates != first.candidates:
                remedy = f"Give it those of line {sources[first.id].line}."
                raise InputError(
                    "Its candidates differ from the rest of its trial.", remedy, sources[probe.id]
                )
        for probe in asked:
            if set(probe.expected).isdisjoint(probe.candidates):
                raise InputError("No candidate is among the expected words.", "Add one.", sources[probe.id])
    return broken


def _check_concepts(probes: list[RoleProbe], sources: dict[str, Source]) -> None:
    carriers = [probe for probe in probes if probe.concepts is not None]
    if probes and not carriers:
        remedy = "Keep the first line that `ontoprobe generate` wrote."
        raise InputError("No line has the frames' `concepts`.", remedy, sources[probes[0].id])
    for probe in carriers:
        if probe.concepts != carriers[0].concepts:
            remedy = "Run the probes of different frames files apart."
            raise InputError("An earlier line has other `concepts`.", remedy, sources[probe.id])


def _read_own_table(path: Path, as_written: bool) -> tuple[ProbeSet, dict[str, Source]]:
    """A probe for each row. Only | and ; separate answers, since one such as 1,000 may hold a comma."""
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
    tests = tuple(dict.fromkeys((probe.link, "table") for probe in probes))
    return TableProbes(tuple(probes), tests=tests, rows=table.given), sources


def _text_column(table: Table) -> str:
    """The column of masked sentences. A table may have the whole sentences beside them."""
    named = [name for name in _TEXTS if name in table.frame.columns]
    return _only_one([name for name in named if any(map(has_slot, table.frame[name]))] or named[:1], table)


def _only_one(columns: list[str], table: Table) -> str:
    """The names `text` and `expected` are beyond doubt, but their synonyms have no order."""
    if len(columns) > 1 and columns[0] not in (_TEXTS[0], _ANSWERS[0]):
        cause = f"The columns {' and '.join(columns)} could each be meant."
        raise InputError(cause, "Rename the one that is not.", Source(table.file))
    return columns[0]
