"""A frames file to OWL, Turtle or JSON-LD."""

from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.extras import require
from ontoprobe.frames import load_frames
from ontoprobe.frames.exchange.selection import select
from ontoprobe.frames.exchange.sources import Syntax
from ontoprobe.frames.exchange.summary import Exchanged
from ontoprobe.io.output import Output

_ENDINGS = {".owl": Syntax.RDF_XML, ".ttl": Syntax.TURTLE, ".jsonld": Syntax.JSON_LD}


def export_file(path: Path, out: Output) -> Exchanged:
    syntax = _ENDINGS.get(out.path.suffix.lower())
    if syntax is None:
        remedy = f"End it in one of {', '.join(_ENDINGS)}."
        raise InputError("The name's ending gives no format.", remedy, Source(str(out.path)))
    require("rdf", syntax)
    from ontoprobe.frames.exchange.rdf.encoding import encode
    from ontoprobe.frames.exchange.rdf.serializing import serialize

    selection = select(load_frames(path))
    data = serialize(encode(selection), syntax, Source(str(path)))
    with out.writing() as draft:
        draft.write_bytes(data)
    return Exchanged(str(out.path), syntax.value, len(selection.own.concepts), len(selection.own.events))
