"""Names and words for another party's classes."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from ontoprobe.english import label_words, singular
from ontoprobe.frames import NONE
from ontoprobe.io.documents import canonical_name

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])")
_IDENTIFIER = re.compile(r"\d{3}|^[A-Za-z]{0,2}[\d._-]*$")  # GO_0008150, Q5, 12.1
_AFTER_HEADS = re.compile(r"( (?:of|for|by|with|in|from) )")
_HEAD = re.compile(r"\b[a-z]+(?=$|[,)]| \(| and | or | & )")
_WORD = re.compile(r"[^\W\d_][a-z]{3}")
_FILLER = re.compile(r"(?i)owl|class|concept|entity|item|node|term|[\da-f]{8}(?:[-_][\da-f]{4,12}){4}")


def local_name(iri: str) -> str:
    return unquote(re.split(r"[#/:]", iri.rstrip("#/"))[-1])


def is_identifier(local: str) -> bool:
    return bool(_IDENTIFIER.search(local))


def is_code(local: str) -> bool:
    """Whether an IRI's last part holds no word, like `p3475` or `concept_0101`, but unlike `Boeing747`."""
    return is_identifier(local) and bool(re.search(r"\d", local)) and not _WORD.search(_FILLER.sub("", local))


def split_name(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _CAMEL_HUMP.sub(" ", text))


def name_from(text: str) -> str:
    return canonical_name("-".join(split_name(text)))


def word_from_name(local: str) -> str:
    """`DeepPanBase`, `deepPanBase` and `DEEP_PAN_BASE` give `deep pan base`."""
    if re.match("[a-z]{2,}[A-Z]", local):  # The later capitals would otherwise pass for those of names.
        local = local[0].upper() + local[1:]
    parts = split_name(local.lower() if local.isupper() and len(local) > 4 else local)
    return label_words(" ".join(parts)) or "thing"


def word_from_label(label: str, local: str) -> str:
    is_name = label == local or re.fullmatch(r"([A-Z][a-z]+){2,}", label)
    return word_from_name(label) if is_name else label_words(label.replace("_", " ")) or label


def singular_heading(heading: str) -> str:
    """`rocks and minerals`, `bows (weapons)` and `bodies of water` give `rock and mineral` and so on."""
    head, *rest = _AFTER_HEADS.split(heading, maxsplit=1)
    return _HEAD.sub(lambda noun: singular(noun[0]), head) + "".join(rest)


class NamePool:
    """Hands out each name once."""

    def __init__(self, taken: Iterable[str], prefix: str) -> None:
        self._taken = {NONE, "", *taken}
        self._prefix = prefix
        self._last_number: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = wanted if wanted not in self._taken else f"{self._prefix}-{wanted}".strip("-")
        while name in self._taken:
            number = self._last_number[wanted] = self._last_number.get(wanted, 1) + 1
            name = f"{self._prefix}-{wanted}-{number}"
        self._taken.add(name)
        return name
