"""Judges an ontology's axioms: the evidence on each, and its place among errors planted in the same file."""

from ontoprobe.fuzzy.axioms.evidence import Witness
from ontoprobe.fuzzy.axioms.graph import numbered
from ontoprobe.fuzzy.axioms.support import AxiomJudge, Judgement

__all__ = [
    "AxiomJudge",
    "Judgement",
    "Witness",
    "numbered",
]
