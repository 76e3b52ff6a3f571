"""Facts for links, from a SPARQL endpoint."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from ontoprobe.api.importing import connect, fact_output
from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, no_notes
from ontoprobe.errors import InputError
from ontoprobe.facts import Pulled, load_links, pull_facts, require_id
from ontoprobe.frames import load_frames
from ontoprobe.io.tables import write_table


def pull(
    names: str | Sequence[str],
    *,
    classes: str | Sequence[str] = (),
    endpoint: str | None = None,
    limit: int = 500,
    refresh: bool = False,
    deadline: float | None = None,
    links: File | None = None,
    frames: File | None = None,
    out: File | None = None,
    force: bool = False,
    notify: Notify = no_notes,
) -> Pulled:
    """The facts that the named links need, for the `limit` best-known items of each class.

    `classes` take the place of those that the links' concepts name.
    """
    chosen = [require_id(name, "Q") for name in listed(classes)]
    output = fact_output(out, links, frames, force=force)
    ontology = load_frames(as_path(frames)).ontology
    known = load_links(as_path(links), ontology)
    wanted: list[tuple[str, str]] = []
    for link in map(known.named, listed(names)):
        concepts = (below for name in link.concepts for below in ontology.declared_below(name))
        own = [kind for concept in concepts for kind in concept.wikidata]
        if not (chosen or own):
            remedy = f"Give --class, or give {link.concepts[0]} one in a frames file, like wikidata: Q515."
            raise InputError(f"No concept of {link.name} names a Wikidata class.", remedy, link.source)
        for kind in chosen:
            if kind not in own:
                notify(
                    f"To probe {link.name} on {kind}, add it to the wikidata classes of {link.concepts[0]}."
                )
        wanted += product(chosen or own, link.measure.properties())
    pulled = pull_facts(wanted, connect(endpoint, refresh, deadline, notify), limit=limit)
    if output is None:
        return pulled
    with output.writing(costly=True) as draft:
        write_table(pulled.frame, draft)
    return replace(pulled, file=output.path)
