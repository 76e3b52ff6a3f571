"""The libraries that the base install leaves out."""

from importlib.util import find_spec
from typing import Literal

from ontoprobe.errors import InputError

Extra = Literal["dask", "rdf", "serve", "studies"]

_MODULES: dict[Extra, tuple[str, ...]] = {
    "dask": ("distributed",),
    "rdf": ("rdflib", "fastobo", "owlready2", "pyhornedowl", "pyoxigraph"),
    "serve": ("starlette", "uvicorn"),
    "studies": ("conllu", "nltk", "pooch"),
}


def require(extra: Extra, purpose: str) -> None:
    if missing := [module for module in _MODULES[extra] if not find_spec(module)]:
        remedy = f'Add the extra to your install: pip install "ontoprobe[{extra}]"'
        raise InputError(f"{purpose} needs {', '.join(missing)}.", remedy)
