"""The rows of CPRAG, ROLE and NEG as items. Each context is followed by the slot and a full stop."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.io.tables import Table
from ontoprobe.masks import MASK, has_slot
from ontoprobe.studies.diagnostics.records import ClozeCheck, Completion, Contrast, Stimulus

ClozeRow = dict[str, str]

CPRAG = ("context_s1", "context_s2", "expected", "within_category", "between_category")
ROLE = ("item", "context", "expected", "target")
NEG = ("context_aff", "context_neg", "target_aff", "target_neg")

_ARTICLE = re.compile(r"\(a\|an\)", re.IGNORECASE)
_BETWEEN_ANSWERS = re.compile("[|;]")
_ROLE_ITEM = re.compile(r"(.+?)[-_ ]?([ab])")


def rows(table: Table, filled: Sequence[str], words: Sequence[str]) -> Iterator[tuple[ClozeRow, Source]]:
    """The columns `filled` must hold something, and each of `words` just one answer."""
    # Pasted no-break spaces and full-width letters would be tokens of their own.
    plain = table.frame.select(pl.all().str.normalize("NFKC").str.replace_all(r"\s+", " "))
    for n, row in enumerate(plain.iter_rows(named=True)):
        if empty := [column for column in filled if not row[column]]:
            raise InputError(
                f"The column {empty[0]} is empty.", "Fill it, or remove the row.", table.source(n)
            )
        if several := [column for column in words if _BETWEEN_ANSWERS.search(row[column])]:
            cause = f"The column {several[0]} has several answers, and this test compares one."
            raise InputError(cause, "Give each a row of its own.", table.source(n))
        yield row, table.source(n)


def cprag_items(table: Table) -> Iterator[Stimulus]:
    for row, source in rows(table, CPRAG[1:], CPRAG[2:]):
        text = _cloze(f"{row['context_s1']} {row['context_s2']}".strip(), source)
        good, *bad = (Completion(text, row[column]) for column in CPRAG[2:])
        prediction, contrast = ClozeCheck("cprag", text, (good.word,)), Contrast("cprag", good, tuple(bad))
        yield Stimulus(
            _name(row, source), row.get("constraint", "").upper(), (prediction,), (contrast,), source
        )


def role_items(table: Table) -> Iterator[Stimulus]:
    pairs: defaultdict[str, dict[str, tuple[ClozeRow, Source]]] = defaultdict(dict)
    for row, source in rows(table, ROLE, ROLE[3:]):
        if not (found := _ROLE_ITEM.fullmatch(row["item"].lower())):
            remedy = "Name the good order like 61-a, and its reversal 61-b."
            raise InputError(f"The item {row['item']} does not end in -a or -b.", remedy, source)
        if found[2] in pairs[found[1]]:
            raise InputError(f"The item {row['item']} is given twice.", "Rename one.", source)
        pairs[found[1]][found[2]] = row, source
    for name, pair in pairs.items():
        if len(pair) < 2:
            row, source = next(iter(pair.values()))
            raise InputError(f"The item {row['item']} has no partner.", "Give an -a and a -b row.", source)
        sides = pair["a"], pair["b"]
        good, bad = (Completion(_cloze(row["context"], source), row["target"]) for row, source in sides)
        if good.word != bad.word:
            cause = f"The pair {name} has two targets, {good.word} and {bad.word}."
            raise InputError(cause, "Give both rows the same one.", pair["b"][1])
        predictions = tuple(
            ClozeCheck("role", one.text, _first_words(row["expected"], source))
            for one, (row, source) in zip((good, bad), sides, strict=True)
        )
        yield Stimulus(name, "", predictions, (Contrast("role", good, (bad,)),), pair["a"][1])


def negation_items(table: Table) -> Iterator[Stimulus]:
    """The natural set is the one that says which of its negations are licensed."""
    is_natural = "licensing" in table.frame.columns
    prefix = "neg-nat" if is_natural else "neg-simp"
    for row, source in rows(table, NEG, NEG[2:]):
        true_if_said, false_if_said, false_if_denied, true_if_denied = (
            Completion(_cloze(row[context], source, row[target]), row[target])
            for context in NEG[:2]
            for target in NEG[2:]
        )
        prediction = ClozeCheck(f"{prefix}-affirmative", true_if_said.text, (true_if_said.word,))
        contrasts = (
            Contrast(f"{prefix}-affirmative", true_if_said, (false_if_said,)),
            Contrast(f"{prefix}-negated", true_if_denied, (false_if_denied,)),
        )
        yield Stimulus(_name(row, source), row.get("licensing", "").upper(), (prediction,), contrasts, source)


def _cloze(context: str, source: Source, target: str = "") -> str:
    if has_slot(context):
        raise InputError("The context has a slot.", "Remove it: the slot follows the context.", source)
    if target:
        context = _ARTICLE.sub("an" if target[0].lower() in "aeiou" else "a", context)
    return f"{context} {MASK}."


def _first_words(cell: str, source: Source) -> tuple[str, ...]:
    words = tuple(
        dict.fromkeys(answer.split()[0] for answer in _BETWEEN_ANSWERS.split(cell) if answer.strip())
    )
    if not words:
        raise InputError("The column expected has no word.", "Write answers like seen|met.", source)
    return words


def _name(row: ClozeRow, source: Source) -> str:
    return row.get("item") or f"line {source.line}"
