"""Scores -> emergent μ, violations and link verdicts.

    fit(word) = mean over sentences of log P(any form of the word) - w * log prior(word) + offset(pieces)

Emergent μ is a logistic of fit. Only its order can be compared with declared μ.
"""

from ontoprobe.fuzzy.agreement import Agreement, agreement_of
from ontoprobe.fuzzy.background import Background, BackgroundPlan, Floats
from ontoprobe.fuzzy.controls import PartialScore, controls_of, strata_of
from ontoprobe.fuzzy.drafting import N_LEADING, Change, DraftRole, describe_words, draft_role, propose_changes
from ontoprobe.fuzzy.emergent import SlotScores, best_first, emergent_mu, most_pieces
from ontoprobe.fuzzy.failures import Failure, find_failures
from ontoprobe.fuzzy.findings import Finding, find_violations
from ontoprobe.fuzzy.lengths import LengthPlan, PieceOffsets
from ontoprobe.fuzzy.links import LinkResult, by_test, judge_links
from ontoprobe.fuzzy.senses import N_SUPPORTING, SenseTable
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.fuzzy.trials import N_OPEN, Trial, judge_trials
from ontoprobe.fuzzy.vocabulary import SHARES, OpenView, Prediction, reader_for

__all__ = [
    "N_LEADING",
    "N_OPEN",
    "N_SUPPORTING",
    "SHARES",
    "Agreement",
    "Background",
    "BackgroundPlan",
    "Change",
    "DraftRole",
    "Failure",
    "Finding",
    "Floats",
    "LengthPlan",
    "LinkResult",
    "OpenView",
    "PartialScore",
    "PieceOffsets",
    "Prediction",
    "SenseTable",
    "Settings",
    "SlotScores",
    "Trial",
    "agreement_of",
    "best_first",
    "by_test",
    "controls_of",
    "describe_words",
    "draft_role",
    "emergent_mu",
    "find_failures",
    "find_violations",
    "judge_links",
    "judge_trials",
    "most_pieces",
    "propose_changes",
    "reader_for",
    "strata_of",
]
