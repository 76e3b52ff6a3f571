"""Inputs -> a probe set, with no model."""

import datetime
from dataclasses import dataclass
from typing import Literal

from ontoprobe.api.paths import File, as_path, choose_frames, output_path
from ontoprobe.errors import InputError, Source
from ontoprobe.facts import load_links, read_facts, starter_facts
from ontoprobe.probes import ProbeSet, RoleProbe, link_probes, role_probes, write_probes

Part = Literal["events", "links"]


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """How many probes are drawn, and which."""

    seed: int = 0
    words: int = 12  # common words below each filler
    pairs: int = 144  # pairs of entities per link
    as_of: datetime.date | None = None  # use each item's latest value up to this day

    def __post_init__(self) -> None:
        for name, most in (("words", 1_000), ("pairs", 100_000)):
            if not 1 <= getattr(self, name) <= most:
                raise InputError(
                    f"{name} cannot be {getattr(self, name)}.", f"Give a number from 1 to {most:,}."
                )


def generate(
    *,
    frames: File | None = None,
    library: bool = False,
    links: File | None = None,
    facts: File | None = None,
    only: Part | None = None,
    sampling: Sampling | None = None,
    out: File | None = None,
) -> ProbeSet:
    """The probes that `run` would score. A file that is not given is the bundled one."""
    probe_set, _ = generate_with_sources(frames, library, links, facts, only, sampling or Sampling())
    if out is not None:
        write_probes(probe_set.probes, output_path(out, frames, links, facts))
    return probe_set


def generate_with_sources(
    frames: File | None,
    library: bool,
    links: File | None,
    facts: File | None,
    only: Part | None,
    sampling: Sampling,
) -> tuple[ProbeSet, dict[str, Source]]:
    """Also, by id, the line of the frame behind each role probe."""
    if only not in (None, "events", "links"):
        raise InputError(f"only cannot be {only!r}.", "Give events or links.")
    if only == "events" and (unused := links or facts):
        raise InputError(
            "This file is for links, and only events are asked for.",
            "Drop one of the two.",
            Source(str(unused)),
        )
    loaded = choose_frames(frames, library)
    roles = attributes = ProbeSet(())
    if only != "events":
        link_set, table = load_links(as_path(links), loaded.ontology), as_path(facts)
        attributes = link_probes(
            link_set,
            starter_facts() if table is None else read_facts(table),
            loaded.ontology,
            n_pairs=sampling.pairs,
            seed=sampling.seed,
            as_of=sampling.as_of,
        )
    if only != "links":
        roles = role_probes(loaded, n_sampled=sampling.words, seed=sampling.seed)
    probe_set = ProbeSet(
        roles.probes + attributes.probes, roles.omissions + attributes.omissions, attributes.links
    )
    if not probe_set.probes:
        whole_links = "".join(
            f"\n  {out.subject}: {out.reason}" for out in attributes.omissions if not out.item
        )
        remedy = f"Give facts with the classes and properties that the links name:{whole_links}"
        source = Source(str(facts or links or frames))
        raise InputError("There is nothing to probe.", remedy if whole_links else "Add an event.", source)
    return probe_set, {
        p.id: loaded.source_of(p.slot.event, p.slot.role) for p in roles.probes if isinstance(p, RoleProbe)
    }
