"""Teach a masked model attribute links, and test it on what the teaching left out.

Entities, templates, synonyms and whole links are held out. The tests are a run's own probes and verdicts.
"""

from ontoprobe.studies.finetuning.read import Material, Training
from ontoprobe.studies.finetuning.study import run_study

__all__ = ["Material", "Training", "run_study"]
