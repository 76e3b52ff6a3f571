"""Facts for links, from a SPARQL endpoint."""

from collections.abc import Callable, Sequence

from ontoprobe.api.paths import File, as_path, output_path
from ontoprobe.errors import InputError
from ontoprobe.facts import DEFAULT_ENDPOINT, Pulled, load_links, pull_facts
from ontoprobe.frames import load_frames
from ontoprobe.tables import write_csv


def pull(
    names: str | Sequence[str],
    *,
    endpoint: str | None = None,
    limit: int = 500,
    links: File | None = None,
    frames: File | None = None,
    out: File | None = None,
    on_progress: Callable[[str], None] | None = None,
) -> Pulled:
    """The facts that the named links need, for the `limit` best-known items of each class."""
    target = None if out is None else output_path(out, links, frames)
    ontology = load_frames(as_path(frames)).ontology
    known = load_links(as_path(links), ontology)
    wanted: dict[tuple[str, str], None] = {}
    for link in map(known.named, [names] if isinstance(names, str) else names):
        classes = [
            item
            for name in link.concepts
            for below in ontology.declared_below(name)
            for item in below.wikidata
        ]
        if not classes:
            remedy = f"Give {link.concepts[0]} one in a frames file, like wikidata: Q515."
            raise InputError(f"No concept of {link.name} names a Wikidata class.", remedy, link.source)
        properties = filter(None, (link.measure.property, link.measure.per))
        wanted |= dict.fromkeys((item, wanted_property) for wanted_property in properties for item in classes)
    address = DEFAULT_ENDPOINT if endpoint is None else endpoint
    pulled = pull_facts(list(wanted), endpoint=address, limit=limit, on_progress=on_progress)
    if target is not None:
        write_csv(pulled.frame, target)
    return pulled
