"""Facts whose value is another item: a capital, a birthplace."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import polars as pl

from ontoprobe.facts.ids import find_id
from ontoprobe.facts.records import LeftOut
from ontoprobe.facts.table import FactTable
from ontoprobe.facts.values import label_fault, members_of


@dataclass(frozen=True)
class Related:
    item: str
    label: str
    popularity: float
    answers: dict[str, str]  # every true one: its id, and its label


def related_items(
    facts: FactTable, property_id: str, classes: Collection[str]
) -> tuple[list[Related], list[LeftOut]]:
    """Best-known first. A value of any date is a true answer, so that none counts against another."""
    labelled = facts.frame.drop_nulls("label")
    known = dict(zip(labelled["item"], labelled["label"], strict=True))
    values: dict[str, dict[str, str | None]] = defaultdict(dict)
    stated = facts.frame.filter(property=property_id).sort("value", "value_label")
    for item, value, label in stated.select("item", "value", "value_label").rows():
        values[item][value] = label or values[item].get(value) or known.get(value)

    found: dict[str, Related] = {}
    left_out = []
    for item, labels, popularity in (
        members_of(facts, classes).filter(pl.col("item").is_in(list(values))).rows()
    ):
        answers = {
            value: label for value, label in values[item].items() if value and label and not find_id(label)
        }
        if fault := label_fault(labels, found) or (not answers and "no value with a label"):
            left_out.append(LeftOut(item, labels[0] if labels else "", fault))
        else:
            found[labels[0].casefold()] = Related(item, labels[0], popularity, answers)
    return list(found.values()), left_out
