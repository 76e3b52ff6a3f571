"""Published probes, each a package, on the shared scorer, run folder and report."""

from ontoprobe.studies.bench import Bench, Findings, seeded_sample
from ontoprobe.studies.corpus import Corpus
from ontoprobe.studies.datasets import locate

__all__ = [
    "Bench",
    "Corpus",
    "Findings",
    "locate",
    "seeded_sample",
]
