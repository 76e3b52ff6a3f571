"""The report's figures, as Vega specifications without data. The page and the exports draw the same ones."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

# Okabe and Ito's colours, which colour-blind readers can tell apart, each with a shape of its own.
FACETS = {
    "default": {"colour": "#0072b2", "shape": "diamond", "glyph": "◆"},
    "sem": {"colour": "#56b4e9", "shape": "circle", "glyph": "●"},
    "relaxable-to": {"colour": "#e69f00", "shape": "triangle-up", "glyph": "▲"},
    "not": {"colour": "#d55e00", "shape": "triangle-down", "glyph": "▼"},
    "unspecified": {"colour": "#8b939c", "shape": "square", "glyph": "■"},
    "no-concept": {"colour": "#c3c8ce", "shape": "cross", "glyph": "✚"},
}


@dataclass(frozen=True, kw_only=True)
class Figure:
    name: str
    title: str
    caption: str
    by: list[str]  # There is one drawing for each value of these columns.
    data: dict[str, str]  # It maps the specification's names to the page's tables; the first needs rows.
    moved: str = ""  # The caption gains this where the rows have a `base` or a `change`.
    across: str = ""  # This column must have several values. The specification has it as a signal.
    terms: dict[str, str] = field(default_factory=dict)  # It maps columns to vocabularies of terms.yaml.
    spec: dict[str, Any]


@cache
def figures() -> tuple[Figure, ...]:
    return tuple(_figure(name, entry) for name, entry in _read("figures").items())


@cache
def vocabularies() -> dict[str, dict[str, str]]:
    return dict(_read("terms"))


def _figure(name: str, entry: dict[str, Any]) -> Figure:
    spec: dict[str, Any] = {
        "signals": [{"name": "across", "value": entry.get("across", "")}],
        "scales": [
            {
                "name": cue,
                "type": "ordinal",
                "domain": list(FACETS),
                "range": [look[cue] for look in FACETS.values()],
            }
            for cue in ("colour", "shape")
        ],
    }
    for part in map(_read, entry.pop("parts")):
        spec |= {key: spec[key] + more if key in spec else more for key, more in part.items()}
    return Figure(name=name, spec=spec, **entry)


def _read(name: str) -> Any:
    return yaml.load((files(__name__) / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
