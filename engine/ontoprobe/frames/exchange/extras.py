"""The libraries that only RDF needs."""

from importlib.util import find_spec

from ontoprobe.errors import InputError


def require_rdf(syntax: str) -> None:
    if not all(map(find_spec, ("rdflib", "owlready2"))):
        raise InputError(
            f"{syntax} needs rdflib and owlready2.", 'In ontoprobe\'s folder, run: pip install ".[rdf]"'
        )
