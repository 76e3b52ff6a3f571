"""Frames, facts and templates -> masked sentences. The grammar lives here."""

from ontoprobe.probes.benchmark_formats import BenchmarkFormat, write_benchmark
from ontoprobe.probes.files import read_probes, write_probes
from ontoprobe.probes.frameless import frameless_candidate, frameless_probes, frameless_sentences
from ontoprobe.probes.grammar import as_written, finished, noun_forms
from ontoprobe.probes.links import link_probes
from ontoprobe.probes.ratings import Typical, read_ratings
from ontoprobe.probes.records import (
    LINK_FAMILIES,
    PAIRED_FAMILIES,
    Candidate,
    LinkProbe,
    Omission,
    Probe,
    ProbeSet,
    ProbeStream,
    RoleProbe,
    Slot,
    stable_id,
)
from ontoprobe.probes.roles import role_probes
from ontoprobe.probes.scenes import check_wording, slot_sentences
from ontoprobe.probes.templates import link_templates
from ontoprobe.probes.wording import background_role, background_sentences

__all__ = [
    "LINK_FAMILIES",
    "PAIRED_FAMILIES",
    "BenchmarkFormat",
    "Candidate",
    "LinkProbe",
    "Omission",
    "Probe",
    "ProbeSet",
    "ProbeStream",
    "RoleProbe",
    "Slot",
    "Typical",
    "as_written",
    "background_role",
    "background_sentences",
    "check_wording",
    "finished",
    "frameless_candidate",
    "frameless_probes",
    "frameless_sentences",
    "link_probes",
    "link_templates",
    "noun_forms",
    "read_probes",
    "read_ratings",
    "role_probes",
    "slot_sentences",
    "stable_id",
    "write_benchmark",
    "write_probes",
]
