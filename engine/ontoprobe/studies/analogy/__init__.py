"""Multiple-choice word analogies, after Ushio et al. (2021).

Each candidate pair completes a sentence such as "word is to language as note is to music". The sentences'
perplexities are computed once, and every setting of the paper is then arithmetic on small arrays.
"""

from ontoprobe.studies.analogy.proportion import UNTUNED, AnalogySetting
from ontoprobe.studies.analogy.read import typed_question
from ontoprobe.studies.analogy.study import AnalogyRequest, rank_choices, run_study

__all__ = ["UNTUNED", "AnalogyRequest", "AnalogySetting", "rank_choices", "run_study", "typed_question"]
