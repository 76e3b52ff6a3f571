"""Finds which column of query results holds what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NoReturn

from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.facts.ids import find_id, find_item
from ontoprobe.facts.importing.options import Columns, FactSelection
from ontoprobe.facts.importing.sheets import DATE_PROPERTIES, Sheet, is_value
from ontoprobe.io.tables import BLANKS, column_letters

# For each role, the names to look for; a later pattern counts only where no earlier one matches.
_CONVENTIONS = {
    "item": ("item", "entity|subject|s|qid"),
    "value": ("value", "amount|object|o"),
    "property": ("property", "prop|predicate|p"),
    "classes": ("class|instanceof",),
    "unit": ("unit|currency", "(unit|currency)label", ".+(unit|currency)", ".+(unit|currency)label"),
    "precision": ("precision", ".+precision"),
    "popularity": ("sitelinks|popularity", "(site)?links?(count)?"),
    "date": ("date|timestamp|pointintime|asof|time|year",),
}
_NEVER_VALUES = re.compile(".*(label|description)|rank|source|(date)?(created|modified)")
_CELLS_LOOKED_AT = 200


def match_columns(
    sheet: Sheet, selection: FactSelection, stated: Mapping[tuple[str, str], str], *, needs_ids: bool
) -> Columns:
    """Finds the column of each role. `stated` has the property that the query puts between two columns.

    In a table that has no ids and needs none, the column of labels is that of the items too.
    """
    chosen = {
        role: _named(sheet, role, name)
        for role, name in asdict(selection.columns).items()
        if name is not None
    }
    by_role = dict(chosen)
    for role, patterns in _CONVENTIONS.items():
        if role not in by_role:
            by_role[role] = _conventional(sheet, role, patterns, taken=list(by_role.values()))
    others = {name for role, name in by_role.items() if role != "item"}
    has_ids = any(_has_an_item(sheet, name) for name in sheet.spelled if name not in others)
    if not (needs_ids or has_ids):
        by_role["item"] = by_role["label"] = chosen.get("label") or chosen.get("item") or _no_names(sheet)
    by_role["item"] = by_role["item"] or _item(sheet, list(by_role.values()), stated)
    if "label" not in by_role:
        names = (f"{by_role['item']}label", "label", "name")
        by_role["label"] = next((name for name in names if name in sheet.spelled), "")
    if not by_role["value"]:
        by_role["value"] = _value(sheet, by_role, selection, stated)
        # Nothing but their order would tell two columns of items apart.
        is_known = (by_role["item"], by_role["value"]) in stated or "item" in chosen
        is_usual = re.fullmatch("|".join(_CONVENTIONS["item"]), by_role["item"])
        if _holds_items(sheet, by_role["value"]) and not (is_known or is_usual):
            raise _ambiguous(sheet, "item", [by_role["item"], by_role["value"]])
    # A date that the query takes from the item itself, such as a birth, is not when the value held.
    if by_role["date"] == by_role["value"] or (
        "date" not in chosen and (by_role["item"], by_role["date"]) in stated
    ):
        by_role["date"] = ""
    if (
        by_role["date"]
        and by_role["precision"] == f"{by_role['date']}precision"
        and "precision" not in chosen
    ):
        by_role["precision"] = ""
    return Columns(**by_role)


def _no_names(sheet: Sheet) -> NoReturn:
    """Names are never taken for items unasked, since two things may share one."""
    remedy = (
        "Select ?item in the query. Or, if each thing has a name of its own, give --label-column one of"
        f" {', '.join(sheet.spelled.values())}."
    )
    raise InputError("No column holds Wikidata's item ids.", remedy, Source(sheet.table.file))


def option_for(role: str) -> str:
    return f"--{role.replace('classes', 'class')}-column"


def _named(sheet: Sheet, role: str, name: str) -> str:
    if name and column_letters(name) not in sheet.spelled:
        names = sheet.spelled.values()
        remedy = f"{did_you_mean(name, names)}Give {option_for(role)} one of {', '.join(names)}."
        raise InputError(f"No column is named {name}.", remedy, Source(sheet.table.file))
    return column_letters(name)


def _conventional(sheet: Sheet, role: str, patterns: Sequence[str], taken: Sequence[str]) -> str:
    for pattern in patterns:
        if names := [name for name in sheet.spelled if re.fullmatch(pattern, name) and name not in taken]:
            return _only(sheet, role, names)
    return ""


def _item(sheet: Sheet, taken: Sequence[str], stated: Mapping[tuple[str, str], str]) -> str:
    names = [name for name in sheet.spelled if name not in taken and not _NEVER_VALUES.fullmatch(name)]
    holders = [name for name in names if _holds_items(sheet, name)]
    subjects = [name for name in holders if any((name, other) in stated for other in sheet.spelled)]
    if len(subjects) == 1:
        return subjects[0]
    return holders[0] if holders and holders[0] == names[0] else _only(sheet, "item", holders)


def _value(
    sheet: Sheet, by_role: Mapping[str, str], selection: FactSelection, stated: Mapping[tuple[str, str], str]
) -> str:
    wanted = set(selection.properties)
    if not wanted and by_role["property"]:
        wanted = {find_id(cell) or cell for cell in _cells(sheet, by_role["property"])}
    if named := [name for name in sheet.spelled if stated.get((by_role["item"], name)) in wanted]:
        return _only(sheet, "value", named)
    free = [
        name for name in sheet.spelled if name not in by_role.values() and not _NEVER_VALUES.fullmatch(name)
    ]
    names = [name for name in free if _holds_values(sheet, name)]
    is_date = bool(wanted) and wanted <= DATE_PROPERTIES
    if is_date or by_role["unit"] or selection.unit:
        names = [name for name in names if not _holds_items(sheet, name)]
    is_beside_a_number = not is_date and any(not _holds_items(sheet, name) for name in names)
    if by_role["date"] and (not is_beside_a_number or (by_role["item"], by_role["date"]) in stated):
        names.append(by_role["date"])
    return _only(sheet, "value", names)


def _cells(sheet: Sheet, name: str) -> list[str]:
    distinct = sheet.table.frame[name].unique(maintain_order=True).head(_CELLS_LOOKED_AT)
    return [cell for cell in distinct if cell.lower() not in BLANKS]


def _has_an_item(sheet: Sheet, name: str) -> bool:
    return any(map(find_item, sheet.table.frame[name]))


def _holds_items(sheet: Sheet, name: str) -> bool:
    return _is_most([find_item(cell) is not None for cell in _cells(sheet, name)])


def _holds_values(sheet: Sheet, name: str) -> bool:
    return _is_most([is_value(cell) for cell in _cells(sheet, name)])


def _is_most(marks: Sequence[bool]) -> bool:
    return 2 * sum(marks) >= len(marks) > 0


def _only(sheet: Sheet, role: str, names: Sequence[str]) -> str:
    if len(names) != 1:
        raise _ambiguous(sheet, role, names)
    return names[0]


def _ambiguous(sheet: Sheet, role: str, names: Sequence[str]) -> InputError:
    source = Source(sheet.table.file)
    if names:
        listed = " or ".join(sheet.spelled[name] for name in names)
        return InputError(f"The {role} may be in {listed}.", f"Choose one with {option_for(role)}.", source)
    what = "Wikidata's item ids" if role == "item" else "numbers, dates or items to be the value"
    remedy = f"Select ?{role} in the query, or name one of {', '.join(sheet.spelled.values())}"
    return InputError(f"No column holds {what}.", f"{remedy} with {option_for(role)}.", source)
