"""What Ettinger's (2020) own program prints, for runs on her items with her model.

The counts are from a public rerun: github.com/NamrataRShivagunde/lm-diagnostics, in
result-acc-sentivity/bert-base-uncased, with the sensitivity of ROLE at commit 85209c4 and of NEG-NAT at
6cbb46f. `top1` is counted in its lists of the five best words.
"""

from collections.abc import Sequence
from dataclasses import replace

from ontoprobe.probes import stable_id
from ontoprobe.runs import Measure
from ontoprobe.studies.diagnostics.cloze import METRICS
from ontoprobe.studies.diagnostics.records import ClozeCheck, Contrast, Stimulus
from ontoprobe.studies.measures import paper_name

_MODEL = "bert-base-uncased"
_SOURCE = "Published: what Ettinger's (2020) program prints in a public rerun, not read from her paper."
# Per set, a digest of its items, and how many pass each of METRICS.
_COUNTS = {
    "cprag": ("4c8cae2052f9a980", (8, 18, 25, 15)),
    "role": ("8f683d66b35600c9", (13, 24, 33, 14)),
    "neg-simp-affirmative": ("1ae2e9025b94e159", (7, 18, 18, 17)),
    "neg-simp-negated": ("b347581741d38a91", (None, None, 0, 0)),
    "neg-nat-affirmative": ("5f9eff0614eb2870", (3, 7, 11, 7)),
    "neg-nat-negated": ("4484ed3c1a7e5f9c", (None, None, 7, 6)),
}


def with_published(measure: Measure, items: Sequence[Stimulus], model: str) -> Measure:
    authors_items, counts = _COUNTS[measure.set]
    count = counts[METRICS.index(measure.metric)]
    if count is None or paper_name(model) != _MODEL or _digest(items, measure.set) != authors_items:
        return measure
    return replace(measure, published=count / measure.n, note=_SOURCE)


def _digest(items: Sequence[Stimulus], name: str) -> str:
    tests: list[ClozeCheck | Contrast] = [one for item in items for one in item.predictions]
    tests += [one for item in items for one in item.contrasts]
    return stable_id(*sorted(repr(one) for one in tests if one.set == name))
