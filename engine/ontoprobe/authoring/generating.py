"""Which probes the frames, links and facts give, and writing them to a file. No model is needed."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from ontoprobe import defaults
from ontoprobe.errors import InputError, Source, check_range
from ontoprobe.frames import Frames
from ontoprobe.io.omissions import Omission, describe_omissions
from ontoprobe.io.output import Output
from ontoprobe.probes import (
    Probe,
    ProbeSet,
    ProbeStream,
    RoleProbe,
    write_probes,
)


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """How many probes are drawn, and which."""

    seed: int = defaults.SEED
    words: int = defaults.WORDS  # common words that stand for a broad concept
    pairs: int = defaults.PAIRS  # pairs of entities per link
    as_of: datetime.date | None = None  # use each item's latest value up to this day

    def __post_init__(self) -> None:
        check_range("words", self.words, 1, 1_000)
        check_range("pairs", self.pairs, 1, 100_000)


@dataclass(frozen=True)
class Generated:
    """What was written, and what was left out."""

    counts: dict[str, int]  # probes by family; for a benchmark's format, rows by relation
    omissions: tuple[Omission, ...]


def joined_probes(roles: ProbeSet, links: ProbeStream, source: Source) -> ProbeStream:
    """Chains the probes of roles and of links. If there are none, the error names `source` and says why."""
    probes = chain(roles.probes, links.probes)
    if (first := next(probes, None)) is None:
        if links.omissions:
            remedy = "Give facts with the classes and properties that the links name:"
        else:
            remedy = (
                "Add an event, or give a concept a property such as COLOR or PARTS."
                " `ontoprobe audit` tests a file's is-a links as they are."
            )
        reasons = "".join(f"\n  {line}" for line in describe_omissions(links.omissions + roles.omissions))
        raise InputError("There is nothing to probe.", remedy + reasons, source)
    return ProbeStream(chain([first], probes), roles.omissions + links.omissions, links.tests)


def slot_sources(frames: Frames, probes: Iterable[Probe]) -> dict[str, Source]:
    """Tells, by each probe's id, where the frames state its role or property."""
    return {
        probe.id: frames.source_of(probe.slot.event, probe.slot.role)
        if probe.family == "role"
        else frames.document.source("CONCEPTS", probe.slot.event, probe.slot.role)
        for probe in probes
        if isinstance(probe, RoleProbe)
    }


def write_probe_set(stream: ProbeStream, output: Output) -> Generated:
    """Writes the probes as they are made, and counts them by family."""
    counts = Counter[str]()

    def counted() -> Iterator[Probe]:
        for probe in stream.probes:
            counts[probe.family] += 1
            yield probe

    with output.writing() as draft:
        write_probes(counted(), draft)
    return Generated(dict(counts), stream.omissions)
