"""Frames to and from other formats."""

from ontoprobe.api.paths import File, as_path, output_path
from ontoprobe.frames.exchange import Exchanged, export_file, import_file
from ontoprobe.io.output import Output


def export_frames(file: File, out: File, *, force: bool = False) -> Exchanged:
    """Writes a frames file as OWL, Turtle or JSON-LD: `out` ends in .owl, .ttl or .jsonld."""
    return export_file(as_path(file), Output(output_path(out, file), "exported frames", force))


def import_frames(file: File, out: File, *, force: bool = False) -> Exchanged:
    """Writes a frames file from an export, an OWL, RDFS or SKOS class tree, or VerbNet."""
    path, target = as_path(file), as_path(out)
    is_class_file = target.suffix.lower() == ".xml" and path.resolve() in target.resolve().parents
    target = output_path(out, file, target if is_class_file else None)
    return import_file(path, Output(target, "imported frames", force))
