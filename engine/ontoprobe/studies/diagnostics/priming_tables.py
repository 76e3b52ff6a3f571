"""The stimuli of the priming study, and the results that its authors give for some of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ontoprobe.english import finished
from ontoprobe.errors import InputError
from ontoprobe.io.tables import BLANKS, Table
from ontoprobe.masks import escape_masks, split_at_slot
from ontoprobe.studies.diagnostics.cloze_tables import rows
from ontoprobe.studies.diagnostics.records import Priming
from ontoprobe.studies.left_out import LeftOut, place_of

Scenario = Literal["word", "sentence"]
SCENARIOS: tuple[Scenario, ...] = ("word", "sentence")

STIMULI = ("target", "related", "unrelated", "context")
RESULTS = ("model", "scenario", "target", "related", "unrelated", "unprimed_context", "facilitation")

_SPECIAL_TOKENS = re.compile(r"\A\[CLS\]\s*|\s*\[SEP\]\Z", re.IGNORECASE)


@dataclass(frozen=True)
class Reference:
    model: str
    scenario: str
    stimulus: Priming
    facilitation: float


def primed(context: str, prime: str, scenario: str) -> str:
    return f"{'the next word is ' if scenario == 'sentence' else ''}{escape_masks(prime)}. {context}"


def read_primings(table: Table) -> tuple[list[Priming], list[LeftOut]]:
    """The authors' own file has rows with two slots, so those are left out and not refused."""
    found, left_out, problems = [], [], []
    for one in _primings(table, "context"):
        try:
            split_at_slot(one.context, one.source)
            found.append(one)
        except InputError as error:
            problems.append(error)
            left_out.append(LeftOut("item", place_of(one.source), "the context has no slot, or several"))
    if problems and not found:
        raise problems[0]
    return found, left_out


def read_references(table: Table) -> list[Reference]:
    def scenario(cell: str) -> str:
        if cell.lower() not in SCENARIOS:
            raise InputError(f"{cell!r} is no scenario.", "Write word or sentence.")
        return cell.lower()

    columns = (
        table.frame["model"],
        table.parse("scenario", scenario),
        _primings(table, "unprimed_context"),
        table.numbers("facilitation"),
    )
    references = []
    for model, kind, stimulus, facilitation in zip(*columns, strict=True):
        if facilitation is None:
            raise InputError("The column facilitation is empty.", "Remove the row.", stimulus.source)
        if not model:
            raise InputError("The column model is empty.", "Fill it, or remove the row.", stimulus.source)
        references.append(Reference(model, kind, stimulus, facilitation))
    return references


def _primings(table: Table, context: str) -> Iterator[Priming]:
    for row, source in rows(table, (*STIMULI[:3], context), STIMULI[:3]):
        relation = row.get("relation", "").lower()
        text = _SPECIAL_TOKENS.sub("", row[context])
        with suppress(InputError):  # one with no slot, or several, is left out or refused later
            text = finished(text)
        named = "not given" if relation in BLANKS else relation
        yield Priming(row["target"], row["related"], row["unrelated"], named, text, source)
