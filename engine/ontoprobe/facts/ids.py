"""Wikidata ids, however they are typed."""

import hashlib
import re

from ontoprobe.errors import InputError

DATE_OF_BIRTH = "P569"
DATE_OF_DEATH = "P570"

_ID = re.compile(r"<?(?:https?://\S*/(?:property:)?|[a-z]+:)?([QP][1-9][0-9]*)>?", re.IGNORECASE)
# Wikibase's "some value" is a blank node, or an address that stands for one.
UNKNOWN_VALUE = re.compile(r"^_:|/\.well-known/genid/")
_EXAMPLES = {"Q": ("an item", "Q90"), "P": ("a property", "P1082")}


def find_id(text: str) -> str | None:
    """Q42 from `q42`, `wd:Q42` or the entity's URL; None from anything else."""
    match = _ID.fullmatch(text)
    return match[1].upper() if match else None


def find_item(text: str) -> str | None:
    wikidata_id = find_id(text)
    return wikidata_id if wikidata_id and wikidata_id.startswith("Q") else None


def own_item(*names: str) -> str:
    """An id for a thing that has none. It is the same in every import, and far beyond those of Wikidata."""
    digest = hashlib.blake2b("\n".join(names).encode(), digest_size=7).digest()
    return f"Q9{int.from_bytes(digest):017}"


def require_id(text: str, letter: str) -> str:
    wikidata_id = find_id(text)
    if wikidata_id is None or not wikidata_id.startswith(letter):
        kind, example = _EXAMPLES[letter]
        raise InputError(f"{text!r} is not {kind} id.", f"Write Wikidata's id, like {example}.")
    return wikidata_id


def class_name(text: str) -> str:
    """A class is an id, or a plain name in capitals."""
    return find_id(text) or text.upper()
