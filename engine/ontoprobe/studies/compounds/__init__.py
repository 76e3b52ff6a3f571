"""How literal noun compounds are: a search of hidden states, and a regression on the model's answers."""

from ontoprobe.studies.compounds.items import (
    Compound,
    check_scale,
    parse_compound,
    read_compounds,
    split_folder,
)
from ontoprobe.studies.compounds.measuring import CompoundsPlan
from ontoprobe.studies.compounds.samples import SIZES, draw
from ontoprobe.studies.compounds.study import check, find

__all__ = [
    "SIZES",
    "Compound",
    "CompoundsPlan",
    "check",
    "check_scale",
    "draw",
    "find",
    "parse_compound",
    "read_compounds",
    "split_folder",
]
