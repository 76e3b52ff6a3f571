"""Query results, from a download or from a query just run."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from ontoprobe.errors import InputError, Source
from ontoprobe.facts import claims
from ontoprobe.facts.claims import Claim
from ontoprobe.facts.ids import find_id, find_item, own_item
from ontoprobe.facts.importing.collector import Collector, ImportedItem
from ontoprobe.facts.importing.columns import match_columns
from ontoprobe.facts.importing.options import Columns, FactSelection
from ontoprobe.facts.importing.sheets import Sheet, read_claims
from ontoprobe.facts.languages import ENGLISH, base_language
from ontoprobe.facts.pasted import QueryPattern
from ontoprobe.facts.prefixes import PREFIXES
from ontoprobe.facts.reviewing import Review
from ontoprobe.facts.table import parse_classes
from ontoprobe.io.omissions import Omission, describe_omissions

_LABEL_PROPERTY = f"{PREFIXES['rdfs']}label"

_SUM = re.compile(r"((grand |sub)?totals?|sum|average|mean|median):?", re.IGNORECASE)


def collect_results(
    sheet: Sheet,
    collector: Collector,
    source: str,
    pattern: QueryPattern | None = None,
    review: Review | None = None,
) -> None:
    """Collects the facts in query results. `pattern` is what the query itself says about its variables."""
    table, selection, pattern = sheet.table, collector.selection, pattern or QueryPattern({}, {})
    if selection.subclasses is not None:
        raise InputError(
            "Query results do not say what a class's subclasses are.",
            "Drop --subclasses.",
            Source(table.file),
        )
    if table.frame.is_empty():
        raise InputError("The results have no rows.", "Check the query.", Source(table.file))
    columns = match_columns(sheet, selection, pattern.properties, needs_ids=review is not None)
    assert columns.item and columns.value
    properties = _properties(sheet, columns, selection, pattern)
    row_claims = _best_ranked(
        sheet, columns, properties, read_claims(sheet, columns, properties, selection.unit)
    )
    ids = _ids(sheet, columns, selection)
    if columns.item == columns.label:  # With no ids, only its name tells a sum from a thing.
        rows = zip(_cells(sheet, columns.label), row_claims, strict=True)
        row_claims = ["row that sums up others" if _SUM.fullmatch(name) else claim for name, claim in rows]
    is_labelled_anew = review is not None and review.language is not None
    labels: list[str | None] = [None] * len(ids) if is_labelled_anew else _labels(sheet, columns, ids)
    classes = _classes(sheet, columns, selection, pattern, ids, properties)
    popularity = table.numbers(columns.popularity) if columns.popularity else [None] * len(ids)
    value_labels = {} if is_labelled_anew else _value_labels(sheet, columns.value)
    if review:
        wanted = [name if name in (selection.properties or [name]) else None for name in properties]
        row_claims = review.claims(wanted, list(zip(ids, row_claims, strict=True)))
        values = [find_item(claim.value) for claim in row_claims if isinstance(claim, Claim)]
        unlabelled = [item for item, label in zip(ids, labels, strict=True) if not label]
        found = review.labels(filter(None, [*unlabelled, *(set(values) - value_labels.keys())]))
        labels = [label or found.get(item or "") for item, label in zip(ids, labels, strict=True)]
        value_labels = found | value_labels
    _note_reading(sheet, columns, collector, row_claims)
    for value, value_label in value_labels.items():
        collector.add_label(value, value_label)
    groups: dict[tuple[str, str | None, float | None], list[tuple[str, Claim | str]]] = defaultdict(list)
    for item, label, sitelinks, name, claim in zip(
        ids, labels, popularity, properties, row_claims, strict=True
    ):
        if item is None or name is None:
            collector.left_out["row with no item id" if item is None else "row with no property id"] += 1
        elif selection.properties and name not in selection.properties:
            collector.left_out["row of another property"] += 1
        else:
            groups[item, label, sitelinks].append((name, claim))
    for (item, label, sitelinks), item_claims in groups.items():
        imported = ImportedItem(item, label, classes[item], sitelinks, source, selection.language)
        collector.add(imported, item_claims)


def _cells(sheet: Sheet, column: str | None) -> list[str]:
    frame = sheet.table.frame
    return frame[column].to_list() if column and column in frame.columns else [""] * len(frame)


def _ids(sheet: Sheet, columns: Columns, selection: FactSelection) -> list[str | None]:
    """Without ids, a thing is told by its name and class, so Mercury the planet is not Mercury the metal."""
    if columns.item != columns.label:
        return sheet.table.parse(columns.item or "", find_item)
    kinds = (parse_classes(cell) or "|".join(selection.classes) for cell in _cells(sheet, columns.classes))
    return [
        find_item(name) or own_item(" ".join(name.split()), kind) if name else None
        for name, kind in zip(_cells(sheet, columns.label), kinds, strict=True)
    ]


def _value_labels(sheet: Sheet, column: str) -> dict[str, str]:
    labels: dict[str, str] = {}
    for cell, label in zip(_cells(sheet, column), _cells(sheet, f"{column}label"), strict=True):
        if (value := find_item(cell)) and label and not find_id(label):
            labels.setdefault(value, label)
    return labels


def _properties(
    sheet: Sheet, columns: Columns, selection: FactSelection, pattern: QueryPattern
) -> list[str | None]:
    if columns.property:
        ids = sheet.table.parse(columns.property, find_id)
        return [name if name and name.startswith("P") else None for name in ids]
    stated = pattern.properties.get((columns.item or "", columns.value or ""))
    names = selection.properties or ((stated,) if stated else ())
    if len(names) != 1:
        remedy = (
            "Give one, like --property P2048, or select ?property in the query. For an attribute that"
            " Wikidata lacks, make up a number such as P90001, and write the same in your link."
        )
        raise InputError("No column says which property the values are of.", remedy, Source(sheet.table.file))
    if stated and stated != names[0]:
        cause = f"The query takes its values from {stated}, not {names[0]}."
        raise InputError(cause, "Drop --property, or change the query.", Source(sheet.table.file))
    return [names[0]] * len(sheet.table.frame)


def _best_ranked(
    sheet: Sheet, columns: Columns, properties: Sequence[str | None], row_claims: Sequence[Claim | str]
) -> list[Claim | str]:
    subjects = zip(_cells(sheet, columns.item), properties, strict=True)
    ranks = list(zip(subjects, (cell.rpartition("#")[2] for cell in _cells(sheet, "rank")), strict=True))
    preferred = {subject for subject, rank in ranks if rank == "PreferredRank"}

    def fault(subject: tuple[str, str | None], rank: str) -> str | None:
        if rank == "DeprecatedRank":
            return claims.DEPRECATED
        return claims.OUTRANKED if rank == "NormalRank" and subject in preferred else None

    return [fault(*ranked) or claim for ranked, claim in zip(ranks, row_claims, strict=True)]


def _labels(sheet: Sheet, columns: Columns, ids: Sequence[str | None]) -> list[str | None]:
    if columns.label:  # the label service gives the id where it finds no label
        return [None if find_id(cell) else cell or None for cell in _cells(sheet, columns.label)]
    stated: dict[str | None, str] = {}
    for item, name, label in zip(
        ids, _cells(sheet, columns.property), _cells(sheet, columns.value), strict=True
    ):
        if item and name == _LABEL_PROPERTY and stated.setdefault(item, label) != label:
            cause = f"{item} has several labels: {stated[item]!r} and {label!r}."
            remedy = "Keep one language with a FILTER on LANG(), or select a column of labels."
            raise InputError(cause, remedy, Source(sheet.table.file))
    if not stated:
        remedy = f"Select ?{sheet.spelled[columns.item or '']}Label in the query, or give --label-column."
        raise InputError("No column has the items' labels.", remedy, Source(sheet.table.file))
    return [stated.get(item) for item in ids]


def _classes(
    sheet: Sheet,
    columns: Columns,
    selection: FactSelection,
    pattern: QueryPattern,
    ids: Sequence[str | None],
    properties: Sequence[str | None],
) -> Mapping[str | None, Sequence[str]]:
    stated = pattern.classes.get(columns.item or "")
    if columns.classes:
        cells = sheet.table.parse(columns.classes, parse_classes)
    elif selection.classes or stated:
        cells = ["|".join(selection.classes) or stated or ""] * len(ids)
    elif claims.INSTANCE_OF in properties:
        values = zip(properties, _cells(sheet, columns.value), strict=True)
        cells = [(name == claims.INSTANCE_OF and find_item(value)) or "" for name, value in values]
    else:
        remedy = "Give it, like --class Q5 for people or --class Q515 for cities."
        raise InputError("No column says which class the items are of.", remedy, Source(sheet.table.file))
    classes: dict[str | None, list[str]] = defaultdict(list)
    for item, cell in zip(ids, cells, strict=True):
        classes[item] += filter(None, cell.split("|"))
    return classes


def _note_reading(
    sheet: Sheet, columns: Columns, collector: Collector, row_claims: Sequence[Claim | str]
) -> None:
    roles = ", ".join(f"{role}={sheet.spelled[name]}" for role, name in asdict(columns).items() if name)
    collector.note(f"Columns of {Source(sheet.table.file)}: {roles}")
    if columns.item == columns.label:
        collector.note(
            "The table has no ids, so each name got one that is not Wikidata's. Rows with the same name and"
            " class are values of one thing."
        )
        rows = zip(_cells(sheet, columns.label), row_claims, strict=True)
        lost = (Omission.of("row", name, claim) for name, claim in rows if isinstance(claim, str))
        for line in describe_omissions(lost):
            collector.note(f"Not used: {line}")
    usable = [claim for claim in row_claims if isinstance(claim, Claim) and not find_item(claim.value)]
    if not columns.unit and any(claim.precision is None and not claim.unit for claim in usable):
        collector.note(
            "No column has a unit, so the numbers are plain counts. Otherwise, select ?unit, or give --unit"
            " if all have the same. Numbers from psn: have their SI unit."
        )
    language = sheet.languages.get(columns.label or "", ENGLISH)
    if not collector.selection.language and base_language(language) != ENGLISH:
        collector.note(
            f"Most labels are in the language {language}, but would stand in English sentences."
            f" Give --language {language}, or select English labels."
        )
    if not columns.precision and any(claim.precision is not None for claim in usable):
        collector.note("No column has a precision, so a date known only to the century looks like a year.")
