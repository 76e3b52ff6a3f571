"""The fact benchmarks BEAR, LAMA and ParaRel.

Each puts a subject into a relation's templates and asks where the true answer ranks. BEAR compares whole
sentences; LAMA and ParaRel compare the fillers of a slot.
"""

from ontoprobe.studies.facts.layouts import read_benchmark
from ontoprobe.studies.facts.plan import Among, Design, FactsPlan, make_plan
from ontoprobe.studies.facts.records import Benchmark
from ontoprobe.studies.facts.study import examine

__all__ = [
    "Among",
    "Benchmark",
    "Design",
    "FactsPlan",
    "examine",
    "make_plan",
    "read_benchmark",
]
