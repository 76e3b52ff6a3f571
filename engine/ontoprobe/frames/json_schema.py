"""A JSON Schema of frames files, for editors."""

from typing import Any

from ontoprobe.frames.specs import FramesSpec


def frames_schema() -> dict[str, Any]:
    schema = FramesSpec.model_json_schema()
    for part in (schema, *schema["$defs"].values()):
        _accept_any_spelling(part)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "ontoprobe frames"}


def _accept_any_spelling(part: dict[str, Any]) -> None:
    """Editors offer the lower-case keys, and accept the others that the reader does."""
    properties = {key.lower(): value for key, value in part["properties"].items()}
    part["properties"] = properties
    part["patternProperties"] = {_pattern(key): value for key, value in properties.items()}
    # One of the spellings must be there, which a schema says as: not all keys are something else.
    if required := part.pop("required", None):
        part["allOf"] = [{"not": {"propertyNames": {"not": {"pattern": _pattern(key)}}}} for key in required]


def _pattern(key: str) -> str:
    return (
        "^"
        + "".join("[-_ ]" if letter == "-" else f"[{letter.lower()}{letter.upper()}]" for letter in key)
        + "$"
    )
