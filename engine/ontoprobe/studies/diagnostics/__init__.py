"""Tests from psycholinguistics: commonsense inference, role reversal, negation and lexical priming.

The first three ask whether an expected word is among a slot's best, and whether a good completion beats a
bad one. Priming asks how far a related word before a sentence lowers a target's surprisal.
"""

from ontoprobe.studies.diagnostics.read import read_stimuli
from ontoprobe.studies.diagnostics.study import run_study

__all__ = ["read_stimuli", "run_study"]
