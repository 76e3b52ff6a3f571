"""What a model holds about each item's value: the families that are scored by the item, as trials."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import softmax

from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.readers import cross_validated, form_kernels, kernels_of
from ontoprobe.fuzzy.trials import TRIAL_SCHEMA
from ontoprobe.probes import ITEM_FAMILIES, LinkProbe, name_forms, stable_id, true_order
from ontoprobe.scoring import Answer
from ontoprobe.stats import item_shares

MOST_LAYERS = 13  # A deeper model is read at evenly spaced layers.


@dataclass(frozen=True)
class NameStates:
    """What a model makes of bare names. It lacks those that some model cannot spell."""

    layers: Sequence[int]
    states: Mapping[str, NDArray[np.float32]]  # [layers, width]
    pieces: Mapping[str, int]


@dataclass(frozen=True)
class Recall:
    """Estimates for the items of one link and concept. They rise with the attribute, on any scale."""

    link: str
    concept: str
    items: Sequence[LinkProbe]  # one probe for each, with its name and its true value
    order: NDArray[np.int8]  # the true order of each pair
    estimates: Mapping[str, Floats]  # by family; NaN for an item that has none
    shuffled: Mapping[str, Floats]  # the same, with the names dealt out anew
    name_form: Floats
    by_layer: Mapping[int, Floats]
    asked: Mapping[str, Sequence[LinkProbe]]  # by family, also those with a name that cannot be spelt


def readout_layers(n_layers: int) -> list[int]:
    return sorted({round(layer) for layer in np.linspace(0, n_layers, MOST_LAYERS)})


def recalls_of(probes: Sequence[LinkProbe], answers: Sequence[Answer], names: NameStates) -> list[Recall]:
    """Gathers the probes of the families that are scored by the item, by link and concept."""
    by_topic: dict[tuple[str, str], list[tuple[LinkProbe, Answer]]] = defaultdict(list)
    for probe, answer in zip(probes, answers, strict=True):
        if probe.family in ITEM_FAMILIES:
            by_topic[probe.link, probe.concept].append((probe, answer))
    return [_recall(*topic, scored, names) for topic, scored in by_topic.items()]


def _recall(link: str, concept: str, scored: list[tuple[LinkProbe, Answer]], names: NameStates) -> Recall:
    asked: dict[str, list[LinkProbe]] = defaultdict(list)
    answered: dict[tuple[str, str], list[float]] = defaultdict(list)
    for probe, answer in scored:
        asked[probe.family].append(probe)
        answered[probe.family, probe.entities[0]].append(_estimate(probe, answer))
    asked["readout"] = asked.get("value", [])
    items = list({probe.entities: probe for probe, _ in scored if probe.labels[0] in names.states}.values())
    if not items:
        return Recall(link, concept, (), np.zeros((0, 0), np.int8), {}, {}, np.zeros(0), {}, asked)
    amounts, labels = [item.amount for item in items if item.amount], [item.labels[0] for item in items]
    levels = np.array([amount.level for amount in amounts])
    estimates = {
        family: np.array([np.mean(answered.get((family, item.entities[0]), np.nan)) for item in items])
        for family in ("value", "description")
    }
    dealt = np.argsort([stable_id(link, *item.entities) for item in items])
    shuffled = {family: values[dealt] for family, values in estimates.items()}
    kernels = kernels_of(np.array([names.states[label] for label in labels]))
    readings = cross_validated(kernels, levels)
    forms = form_kernels(name_forms(labels, items[0].language), [names.pieces[label] for label in labels])
    return Recall(
        link,
        concept,
        items,
        true_order(amounts),
        estimates | {"readout": readings.best},
        shuffled | {"readout": cross_validated(kernels[:, dealt][:, :, dealt], levels).best},
        cross_validated(forms, levels).best,
        dict(zip(names.layers, readings.by_layer, strict=True)),
        asked,
    )


def _estimate(probe: LinkProbe, answer: Answer) -> float:
    """A value is the expected place among the numerals, and a description is the log-odds of its poles."""
    logprobs = answer.logprobs.astype(np.float64)
    if probe.family == "description":
        return float(logprobs[-1] - logprobs[0])
    place = float(softmax(logprobs) @ np.arange(len(logprobs)))
    return -place if probe.amount and probe.amount.inverse else place


def item_trials(recalls: Sequence[Recall]) -> pl.DataFrame:
    """Gives a row to each family and item. Its outcome is the share of the item's pairs that are right."""
    rows = (row for recall in recalls for family in ITEM_FAMILIES for row in _item_rows(recall, family))
    return pl.DataFrame(rows, TRIAL_SCHEMA)


def _item_rows(recall: Recall, family: str) -> Iterator[dict[str, object]]:
    asked = recall.asked.get(family, ())
    outcomes: dict[tuple[str, ...], dict[str, object]] = {}
    if asked and recall.items:
        estimates = recall.estimates[family]
        shares, counts = item_shares(recall.order, estimates)
        form, control = (
            item_shares(recall.order, np.where(np.isnan(estimates), np.nan, rival))[0]
            for rival in (recall.name_form, recall.shuffled[family])
        )
        outcomes = {
            item.entities: {"correct": shares[n], "pairs": counts[n], "estimate": estimates[n]}
            | {"name_form": form[n], "control": control[n], "chance": 0.5}
            for n, item in enumerate(recall.items)
            if not np.isnan(estimates[n])
        }
    # An item's outcome hangs on all the other items, so these are part of its fingerprint.
    whole = stable_id(*((probe.text, probe.causal_text, probe.candidates, probe.amount) for probe in asked))
    for probe in {probe.entities: probe for probe in asked}.values():
        outcome = outcomes.get(probe.entities, {})
        # An item that lies clearly apart from no other only trains readers.
        if outcome.get("pairs") != 0:
            yield {
                "link": recall.link,
                "concept": recall.concept,
                "family": family,
                "template": family,
                "trial": stable_id(recall.link, recall.concept, family, *probe.entities),
                "variant": "ask",
                "entities": list(probe.entities),
                "popularity": probe.popularity,
                "probes": 1,
                "fingerprint": stable_id(whole, len(outcomes)),
                **outcome,
            }
