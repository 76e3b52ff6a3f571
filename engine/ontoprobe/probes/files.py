"""probes.jsonl: a probe a line."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from ontoprobe.english import finished
from ontoprobe.errors import InputError, Source
from ontoprobe.io.documents import read_lines
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import is_workbook, replacing
from ontoprobe.masks import split_at_slot
from ontoprobe.probes.own_table import read_own_table
from ontoprobe.probes.records import PAIRED_FAMILIES, LinkProbe, Probe, ProbeSet, RoleProbe, Slot

MAX_LINE = 50_000_000  # characters; the first may hold all of a file's concepts

_PROBE: TypeAdapter[Probe] = TypeAdapter(Annotated[Probe, Field(discriminator="family")])


def write_probes(probes: Iterable[Probe], path: Path) -> None:
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.writelines(_PROBE.dump_json(probe) + b"\n" for probe in probes)


def read_probes(path: Path, as_written: bool = False) -> tuple[ProbeSet, dict[str, Source]]:
    """The probes of a generated file or of a user's table, and by id the line of each.

    A sentence that ends at its slot gets a full stop, unless it is to be scored `as_written`.
    """
    if is_workbook(path) or not _holds_json(path):
        return read_own_table(path, as_written)
    probes: list[Probe] = []
    sources: dict[str, Source] = {}
    slots: dict[tuple[str, str, str], Slot] = {}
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
            if slots.setdefault(probe.slot.key, probe.slot) != probe.slot:
                cause = (
                    f"{' '.join(probe.slot.key).strip()} has other fillers or candidates on an earlier line."
                )
                raise InputError(cause, "Run the probes of different frames files apart.", source)
            probe = replace(probe, slot=slots[probe.slot.key])
        sources[probe.id] = source
        probes.append(probe)
    if not probes:
        raise InputError("The file has no probes.", "Make it with `ontoprobe generate`.", Source(str(path)))
    broken = _broken_trials([probe for probe in probes if isinstance(probe, LinkProbe)], sources)
    _check_concepts([probe for probe in probes if isinstance(probe, RoleProbe)], sources)
    tests = dict.fromkeys((probe.link, probe.family) for probe in probes if isinstance(probe, LinkProbe))
    kept = tuple(probe for probe in probes if probe.id not in broken)
    if not kept:
        raise InputError(
            "No trial is whole.", "Keep or remove a trial's lines together.", sources[probes[0].id]
        )
    return ProbeSet(kept, tuple(broken.values()), tuple(tests)), sources


def _holds_json(path: Path) -> bool:
    if path.suffix.lower() in (".jsonl", ".json"):
        return True
    lines = (line.lstrip() for line, _ in read_lines(path, max_line=MAX_LINE))
    return next(filter(None, lines), "{").startswith("{")


def _parse(line: str, source: Source) -> Probe:
    try:
        probe = _PROBE.validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"][1:]))
        cause = f"This is not a probe ({f'{field}: ' if field else ''}{problem['msg']})."
        remedy = "Write one JSON object a line, as `ontoprobe generate` does, and nothing else."
        raise InputError(cause, remedy, source) from error
    if isinstance(probe, LinkProbe) and not all(math.isfinite(n or 0) for n in (probe.popularity, probe.gap)):
        raise InputError("Its popularity or gap is not a finite number.", "Write a number or null.", source)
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
