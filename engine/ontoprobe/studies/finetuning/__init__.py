"""Teach a masked model attribute links, and test it on what the teaching left out.

Entities, templates, synonyms and whole links are held out. The tests are a run's own probes and verdicts.
"""

from ontoprobe.studies.finetuning.choosing import Material
from ontoprobe.studies.finetuning.plan import Training, make_plan
from ontoprobe.studies.finetuning.study import check_plan, conduct_plan

__all__ = ["Material", "Training", "check_plan", "conduct_plan", "make_plan"]
