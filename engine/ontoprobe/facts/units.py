"""Units by Wikidata id or by name, and conversion between them."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources import as_file, files
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

import numpy as np

from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.facts.ids import find_id
from ontoprobe.io.tables import read_table

if TYPE_CHECKING:
    import pint

MONEY, DATE = "money", "date"  # the two units of a link that pint does not know

# Names with one-digit powers. pint evaluates whatever arithmetic it is given, however long that takes.
_EXPRESSION = re.compile(r"(1 ?/)?([^\W\d]|[°/() ]|\*(?!\*)|(\*\*|\^) ?-?\d(?! *[\d*^)]{2}|\d| *\^))*")
_MOST_UNIT_WORDS = 5
_TWO_READINGS = {
    "Mm": "millimetres or megameters",
    "NM": "nautical miles or nanometres",
    **dict.fromkeys(("ton", "tons"), "tonnes, short tons or long tons"),
}


@dataclass(frozen=True)
class Unit:
    plural: str
    expression: str  # spelled like the unit of a LinkQuantity
    scale: float = 1  # how many of `expression` make one of this

    @property
    def is_physical(self) -> bool:
        return self.expression not in (MONEY, DATE)


COUNT = Unit("", "")


@cache
def _registry() -> "pint.UnitRegistry[Any]":
    import pint

    return pint.UnitRegistry()


def _key(name: str) -> str:
    spelling = " ".join(normalize("NFKC", name).lower().split())  # ² is 2, and ㎡ is m2
    return re.sub(r"\^|\*\*|\.", "", spelling.replace("meter", "metre").replace("liter", "litre"))


@cache
def listed_units() -> dict[str, Unit]:
    """The bundled units, under each of their ids, names and symbols."""
    return {_key(name): unit for names, unit in _read_units("units.csv") for name in names}


@cache
def _rare_units() -> dict[str, Unit]:
    """The other units that Wikidata converts, by id, and by name where only one has that name."""
    rows = _read_units("rare-units.csv")
    n_bearers = Counter(_key(name) for names, _ in rows for name in names)
    return {_key(name): unit for names, unit in rows for name in names if n_bearers[_key(name)] == 1}


def _read_units(file: str) -> list[tuple[list[str], Unit]]:
    with as_file(files("ontoprobe.bundled_kb") / file) as path:
        table = read_table(path, required=("id", "name", "scale", "pint"), optional=("plural", "also"))
    return [
        (
            list(filter(None, (row["id"], row["name"], row["plural"], *row["also"].split("|")))),
            Unit(row["plural"], row["pint"], scale or 1),
        )
        for row, scale in zip(table.frame.iter_rows(named=True), table.numbers("scale"), strict=True)
    ]


def _pint_knows(expression: str) -> bool:
    if len(expression) > 100 or not _EXPRESSION.fullmatch(expression):
        return False
    registry = _registry()  # a pint that fails to load is no fault of the unit's
    try:
        registry.get_dimensionality(registry.parse_units(expression))
    except Exception:  # pint's parser lets errors of many kinds through, AssertionError among them
        return False
    return True


@cache
def find_unit(name: str) -> Unit | None:
    """The unit in a fact's cell, or None for an id that is not listed. An unknown name is an error."""
    if not name:
        return COUNT
    if readings := _TWO_READINGS.get(name) or _TWO_READINGS.get(name.lower()):
        raise InputError(f"{name} may mean {readings}.", "Write the one you mean.")
    if _key(name) in listed_units() or find_id(name):
        return listed_units().get(_key(name)) or _rare_units().get(_key(name))
    for spelling in (name, name.lower()):
        if _pint_knows(spelling):
            return Unit(name, spelling)
    if rare := _rare_units().get(_key(name)):
        return rare
    raise InputError(
        f"The unit {name!r} is not known.",
        f"{did_you_mean(_key(name), listed_units())}Write a name like kilometre, or an id like Q828224.",
    )


@cache
def currency_code(plural: str) -> str:
    """USD for "US dollars"."""
    spellings = (name for names, unit in _read_units("units.csv") if unit.plural == plural for name in names)
    return next(name for name in spellings if re.fullmatch("[A-Z]{3}", name))


def measure_unit(name: str) -> str:
    """A listed unit in any spelling as pint has it, to which `M` would be molar and `C` coulomb."""
    if name.lower() in (MONEY, DATE):
        return name.lower()
    unit = None if name in _TWO_READINGS else listed_units().get(_key(name))
    return unit.expression if unit and unit.is_physical and unit.scale == 1 else name


def check_unit(unit: str) -> None:
    """Refuses what cannot be the unit of a measure."""
    if unit not in (MONEY, DATE) and not _pint_knows(unit):
        raise InputError(
            f"The unit {unit!r} is not known.",
            "Write one like m, km**2, g/cm**3 or 1/km**2, or money, date, or nothing for a plain count.",
        )


def other_unit(text: str, unit: str) -> str | None:
    """The listed unit that a text starts with, if it measures what `unit` does and is of another size."""
    words = text.split()
    names = (" ".join(words[:n]).rstrip(",.") for n in range(min(len(words), _MOST_UNIT_WORDS), 0, -1))
    name = next((name for name in names if _key(name) in listed_units() and name not in ("a", "in")), None)
    if name is None or unit in (MONEY, DATE, ""):
        return None
    converted = conversion(listed_units()[_key(name)], unit)
    return name if converted and not np.allclose(converted, (1, 0), atol=0.01) else None


@cache
def base_unit(expression: str) -> str:
    """The SI base units of an expression. They are the same for units that convert into each other."""
    base = _registry().Quantity(1, expression).to_base_units()
    return " * ".join(f"{name}**{power:g}" for name, power in sorted(base.unit_items()))


@cache
def conversion(unit: Unit, target: str) -> tuple[float, float] | None:
    """The factor and the offset that take a value to the target; None if they measure different things."""
    if not unit.is_physical or base_unit(unit.expression) != base_unit(target):
        return None
    if not target and unit.scale < 1:  # a share, such as per cent, is no count
        return None
    with np.errstate(all="ignore"):  # a logarithmic unit, like the decibel, converts only into itself
        zero, scaled = (
            _registry().Quantity(n * unit.scale, unit.expression).m_as(target) for n in (0, 2**20)
        )
    return ((scaled - zero) / 2**20, zero) if math.isfinite(scaled - zero) else None
