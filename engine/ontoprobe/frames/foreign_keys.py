"""Keys from other notations, which a frames file would otherwise take for properties or roles."""

from difflib import get_close_matches

_OTHER_NAMES = {
    "is-a": (
        *("subclass-of", "subclass", "subtype-of", "subconcept-of", "subevent-of", "superclass", "supertype"),
        *("parent", "parent-class", "has-parent", "child-of", "kind-of", "a-kind-of", "ako", "is-a-kind-of"),
        *("type", "type-of", "instance-of", "is", "is-an", "a", "hypernym", "hyponym-of", "broader"),
        *("extends", "inherits", "inherits-from", "super", "category", "kind", "genus"),
    ),
    "words": ("label", "pref-label", "alt-label", "name", "synonym", "alias", "lemma", "term"),
    "wordnet": ("synset", "sense", "wn"),
    "wikidata": ("qid", "wikidata-id"),
}
_KEY_FOR = {name.replace("-", ""): key for key, names in _OTHER_NAMES.items() for name in names}


def key_meant_by(key: str) -> str | None:
    """`SUBCLASS-OF`, `RDFS:SUBCLASSOF` and `PARENTS` all give `is-a`."""
    letters = key.lower().rpartition(":")[2].replace("-", "")
    close = get_close_matches(letters, _KEY_FOR, n=1, cutoff=0.9)
    return _KEY_FOR.get(close[0] if close else letters.removesuffix("s"))
