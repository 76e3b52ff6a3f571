"""How literal noun compounds are: a search of hidden states, and a regression on the model's answers.

In "guinea pig" the head is "pig" and the modifier is "guinea". People rate how literal each word is,
and how literal the whole is.
"""

from ontoprobe.studies.compounds.study import CompoundsRequest, run_study

__all__ = ["CompoundsRequest", "run_study"]
