"""Inputs -> a probe set, with no model."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal, get_args

from ontoprobe.api.paths import File, as_path, choose_frames, listed, output_path
from ontoprobe.errors import InputError, Source
from ontoprobe.facts import FactTable, Link, Relation, load_links, read_facts, starter_facts
from ontoprobe.frames import Frames, Ontology
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import Output
from ontoprobe.probes import (
    BenchmarkFormat,
    Probe,
    ProbeSet,
    ProbeStream,
    describe_omissions,
    link_probes,
    role_probes,
    write_benchmark,
    write_probes,
)

RunPart = Literal["events", "links"]


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """How many probes are drawn, and which."""

    seed: int = 0
    words: int = 8  # common words below each filler
    pairs: int = 144  # pairs of entities per link
    as_of: datetime.date | None = None  # use each item's latest value up to this day

    def __post_init__(self) -> None:
        for name, most in (("words", 1_000), ("pairs", 100_000)):
            if not 1 <= getattr(self, name) <= most:
                raise InputError(
                    f"{name} cannot be {getattr(self, name)}.", f"Give a number from 1 to {most:,}."
                )


@dataclass(frozen=True)
class Generated:
    counts: dict[str, int]  # probes by family; for a benchmark's format, rows by relation
    omissions: tuple[Omission, ...]


@dataclass(frozen=True)
class Inputs:
    """A file that is not given is the bundled one."""

    frames: File | None
    library: bool
    links: File | None
    link: str | Sequence[str]
    facts: File | None
    only: RunPart | None

    def stream(self, sampling: Sampling) -> tuple[ProbeStream, Frames]:
        if self.only not in (None, "events", "links"):
            raise InputError(f"only cannot be {self.only!r}.", "Give events or links.")
        if self.only == "events" and (self.links or self.link or self.facts):
            raise InputError(
                "Links or facts are given, and only events are asked for.", "Drop one of the two."
            )
        frames = choose_frames(self.frames, self.library)
        links, roles = ProbeStream(iter(())), ProbeSet(())
        if self.only != "events":
            chosen, table = self.links_and_facts(frames.ontology)
            links = link_probes(
                chosen,
                table,
                frames.ontology,
                n_pairs=sampling.pairs,
                seed=sampling.seed,
                as_of=sampling.as_of,
            )
        if self.only != "links":
            roles = role_probes(frames, n_sampled=sampling.words, seed=sampling.seed)
        probes = chain(roles.probes, links.probes)
        if (first := next(probes, None)) is None:
            reasons = "".join(f"\n  {line}" for line in describe_omissions(links.omissions))
            remedy = f"Give facts with the classes and properties that the links name:{reasons}"
            source = Source(str(as_path(self.facts or self.links or self.frames)))
            raise InputError("There is nothing to probe.", remedy if reasons else "Add an event.", source)
        return ProbeStream(chain([first], probes), roles.omissions + links.omissions, links.tests), frames

    def links_and_facts(self, ontology: Ontology) -> tuple[list[Link | Relation], FactTable]:
        links, path = load_links(as_path(self.links), ontology), as_path(self.facts)
        table = starter_facts() if path is None else read_facts(path)
        if self.link:
            return list({link.name: link for link in map(links.named, listed(self.link))}.values()), table
        if not self.links and (self.library or path):
            return list(links.known.values()) if self.library else links.served_by(table, ontology), table
        return list(links.own.values()), table


def generate(
    *,
    frames: File | None = None,
    library: bool = False,
    links: File | None = None,
    link: str | Sequence[str] = (),
    facts: File | None = None,
    only: RunPart | None = None,
    sampling: Sampling | None = None,
) -> ProbeSet:
    """The probes that `run` would score, in memory."""
    return Inputs(frames, library, links, link, facts, only).stream(sampling or Sampling())[0].collect()


def generate_file(
    out: File,
    *,
    frames: File | None = None,
    library: bool = False,
    links: File | None = None,
    link: str | Sequence[str] = (),
    facts: File | None = None,
    only: RunPart | None = None,
    sampling: Sampling | None = None,
    format: Literal["jsonl"] | BenchmarkFormat = "jsonl",
    force: bool = False,
) -> Generated:
    """Write the probes as they are made; for `bear` and `lama`, the relations' facts to a new folder."""
    if format not in ("jsonl", *get_args(BenchmarkFormat)):
        raise InputError(f"format cannot be {format!r}.", "Give jsonl, bear or lama.")
    inputs, target = Inputs(frames, library, links, link, facts, only), output_path(out, frames, links, facts)
    if format != "jsonl":
        ontology = choose_frames(frames, library).ontology
        everything = replace(inputs, library=library or not facts)
        chosen, table = everything.links_and_facts(ontology)
        relations = [one for one in chosen if isinstance(one, Relation)]
        rows, omissions = write_benchmark(relations, table, ontology, format, target, force)
        named = [
            Omission(one.name, "", "not a relation")
            for one in chosen
            if (link or links) and one not in relations
        ]
        return Generated(rows, (*omissions, *named))
    stream, counts = inputs.stream(sampling or Sampling())[0], Counter[str]()

    def counted() -> Iterator[Probe]:
        for probe in stream.probes:
            counts[probe.family] += 1
            yield probe

    with Output(target, "probe set", force).writing() as draft:
        write_probes(counted(), draft)
    return Generated(dict(counts), stream.omissions)


def check_links(links: File, *, frames: File | None = None) -> list[str]:
    """The names of a file's links. Raises one InputError that lists every problem."""
    return list(load_links(as_path(links), choose_frames(frames, library=False).ontology).own)
