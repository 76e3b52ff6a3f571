"""Facts whose value is another item: a capital, a birthplace."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain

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
    stated = facts.frame.filter(property=property_id).sort("value", "value_label")
    # One label for each id, or an item's true answer could stand against it under another row's label.
    named = chain(facts.frame["item", "label"].rows(), stated["value", "value_label"].rows())
    names = {key: label for key, label in dict.fromkeys(named) if key and label and not find_id(label)}
    values = defaultdict(list)
    for item, value in stated["item", "value"].rows():
        values[item].append(value)

    found: dict[str, Related] = {}
    left_out = []
    for item, labels, popularity in (
        members_of(facts, classes).filter(pl.col("item").is_in(list(values))).rows()
    ):
        answers = {value: names[value] for value in values[item] if value in names}
        if fault := label_fault(labels, found) or (not answers and "no value with a label"):
            left_out.append(LeftOut(item, labels[0] if labels else "", fault))
        else:
            found[labels[0].casefold()] = Related(item, labels[0], popularity, answers)
            if answers.keys() != set(values[item]):
                left_out.append(LeftOut(item, labels[0], "value with no label (another value is used)"))
    return list(found.values()), left_out
