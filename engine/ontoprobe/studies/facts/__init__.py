"""The fact benchmarks BEAR, LAMA and ParaRel.

Each puts a subject into a relation's templates and asks where the true answer ranks. BEAR compares whole
sentences; LAMA and ParaRel compare the fillers of a slot.
"""

from ontoprobe.studies.facts.plan import Among, FactsSettings, make_plan
from ontoprobe.studies.facts.read import read_benchmark
from ontoprobe.studies.facts.study import run_study

__all__ = ["Among", "FactsSettings", "make_plan", "read_benchmark", "run_study"]
