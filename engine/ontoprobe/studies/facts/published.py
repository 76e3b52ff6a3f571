"""The published figures, and whether a run is one that they can stand beside."""

from collections.abc import Mapping

from ontoprobe.probes import stable_id
from ontoprobe.studies.facts.records import Benchmark, Form
from ontoprobe.studies.measures import paper_name

# The data has 39. P1001 has one pattern, and P39, P47, P108, P190, P463, P530 and P1303 are many-to-many.
_NUMBERS = (17, 19, 20, 27, 30, 36, 37, 101, 103, 106, 127, 131, 136, 138, 140, 159, 176, 178, 264, 276)
PARAREL_RELATIONS = tuple(
    f"P{n}" for n in (*_NUMBERS, 279, 361, 364, 407, 413, 449, 495, 740, 937, 1376, 1412)
)

_AUTHORS_DATA: Mapping[Form, str] = {"bear": "151dd7f4c805af0c", "pararel": "368b6c4dc82983f9"}
_FIGURES: Mapping[tuple[Form, str], Mapping[str, float]] = {
    ("bear", "bert-base-cased"): {"accuracy": 0.1839},
    ("bear", "roberta-base"): {"accuracy": 0.1645},
    ("pararel", "bert-base-cased"): {"consistency": 0.585, "accuracy": 0.458},
    ("pararel", "roberta-base"): {"consistency": 0.521, "accuracy": 0.39, "consistent_accuracy": 0.164},
}
SOURCES: Mapping[Form, str] = {
    "bear": "Published: BEAR's leaderboard, on all facts and the mean of three templates.",
    "pararel": "Published: Elazar et al. 2021, on all facts; there a second true answer counts as wrong.",
}


def published_figures(benchmark: Benchmark, model: str) -> Mapping[str, float]:
    figures = _FIGURES.get((benchmark.form, paper_name(model)))
    return figures if figures and digest(benchmark) == _AUTHORS_DATA[benchmark.form] else {}


def digest(benchmark: Benchmark) -> str:
    """The same for the same facts in any order."""
    parts = (
        stable_id(
            *relation.templates,
            *sorted(relation.answers),
            *sorted(f"{fact.subject} {fact.answer}" for fact in relation.facts),
        )
        for relation in benchmark.relations
    )
    return stable_id(*sorted(parts))
