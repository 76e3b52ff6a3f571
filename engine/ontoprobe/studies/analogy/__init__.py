"""Multiple-choice word analogies, after Ushio et al. (2021).

Each candidate pair completes a sentence such as "word is to language as note is to music". The sentences'
perplexities are computed once, and every setting of the paper is then arithmetic on small arrays.
"""

from ontoprobe.studies.analogy.association import DEFAULT_WINDOW, association_baseline
from ontoprobe.studies.analogy.findings import gather_findings
from ontoprobe.studies.analogy.perplexities import METHOD
from ontoprobe.studies.analogy.questions import read_sets, typed_question, unread_files
from ontoprobe.studies.analogy.settings import UNTUNED, AnalogySetting
from ontoprobe.studies.analogy.solving import AnalogyPlan, rank_choices, solve_set, take_sample
from ontoprobe.studies.analogy.vectors import vector_baseline

__all__ = [
    "DEFAULT_WINDOW",
    "METHOD",
    "UNTUNED",
    "AnalogyPlan",
    "AnalogySetting",
    "association_baseline",
    "gather_findings",
    "rank_choices",
    "read_sets",
    "solve_set",
    "take_sample",
    "typed_question",
    "unread_files",
    "vector_baseline",
]
