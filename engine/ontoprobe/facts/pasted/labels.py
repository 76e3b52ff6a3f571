"""Does in standard SPARQL what Wikidata's label service does."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ontoprobe.facts.languages import ENGLISH, MULTILINGUAL
from ontoprobe.facts.pasted.tokens import Token, closing
from ontoprobe.facts.prefixes import PREFIXES

HELPER = "ontoprobe_"  # starts the names of the variables that are added
_SERVICE = ("wikibase:label", f"<{PREFIXES['wikibase']}label>")
_LABEL = f"<{PREFIXES['rdfs']}label>"
_DESCRIPTION = f"<{PREFIXES['schema']}description>"
_BY_SUFFIX = {"Label": _LABEL, "Description": _DESCRIPTION}
_BY_PREDICATE = {"rdfs:label": _LABEL, "schema:description": _DESCRIPTION}


def label_edits(tokens: Sequence[Token]) -> dict[int, str]:
    """New text for tokens, by position. The service runs last, so its stand-in ends the WHERE clause."""
    edits: dict[int, str] = {}
    done: set[tuple[int, str]] = set()
    for start, opener in _services(tokens):
        end = closing(tokens, opener)
        edits |= dict.fromkeys(range(start, end + 1), "") | {start: "{}"}
        select, where = _enclosing_query(tokens, start)
        last = closing(tokens, where)
        body, outside = tokens[opener + 1 : end], [*tokens[where:start], *tokens[end + 1 : last]]
        wanted = {**_automatic(tokens[select:], outside), **_listed(body)}
        for name, (subject, predicate) in wanted.items():
            if (last, name) not in done:
                done.add((last, name))
                lookup = _lookup(subject, predicate, name, _languages(body), f"?{HELPER}{len(done)}")
                edits[last] = f"{lookup} {edits.get(last, '}')}"
    return edits


def _services(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    for at, token in enumerate(tokens[:-3]):
        address = at + 1 + (tokens[at + 1].keyword == "SILENT")
        if (
            token.keyword == "SERVICE"
            and tokens[address].text in _SERVICE
            and tokens[address + 1].text == "{"
        ):
            yield at, address + 1


def _enclosing_query(tokens: Sequence[Token], position: int) -> tuple[int, int]:
    """The innermost SELECT around a position, and the bracket that opens its WHERE clause."""
    for select in reversed(range(position)):
        if tokens[select].keyword == "SELECT":
            at = select
            while at < position and tokens[at].text != "{":
                at = (closing(tokens, at) if tokens[at].text == "(" else at) + 1
            if at < position < closing(tokens, at):
                return select, at
    raise SyntaxError("the label service is outside a WHERE clause")


def _automatic(query: Sequence[Token], where: Sequence[Token]) -> dict[str, tuple[str, str]]:
    """Maps each ?xLabel that the WHERE clause does not bind itself to ?x and the label's predicate."""
    bound, depth = set(), 0
    for before, token in pairwise(where):
        depth += (token.text == "(") - (token.text == ")")
        if token.kind == "variable" and (depth == 0 or before.keyword == "AS"):
            bound.add(token.text[1:])
    computed = {token.text[1:] for before, token in pairwise(query) if before.keyword == "AS"}
    return {
        f"?{name}": (f"?{name.removesuffix(suffix)}", predicate)
        for name in (token.text[1:] for token in query if token.kind == "variable")
        for suffix, predicate in _BY_SUFFIX.items()
        if name not in bound | computed and name.endswith(suffix) and name.removesuffix(suffix) in bound
    }


def _listed(body: Sequence[Token]) -> dict[str, tuple[str, str]]:
    """Maps each variable that the service binds, as in `?x rdfs:label ?name`, to subject and predicate."""
    listed, subject = {}, ""
    for before, token, after in zip(body, body[1:], body[2:], strict=False):
        if token.kind == "name" and after.kind == "variable":
            subject = subject if before.text == ";" else before.text
            if token.text in _BY_PREDICATE:
                listed[f"?{after.text[1:]}"] = (subject, _BY_PREDICATE[token.text])
    return listed


def _languages(body: Sequence[Token]) -> list[str]:
    asked = ",".join(token.text for token in body if token.kind == "string")
    return list(dict.fromkeys([*(re.findall(r"[a-z][a-z0-9-]*", asked.lower()) or [ENGLISH]), MULTILINGUAL]))


def _lookup(subject: str, predicate: str, name: str, languages: Sequence[str], helper: str) -> str:
    # An unbound subject would match every label there is.
    parts = [f"BIND(COALESCE({subject}, <urn:x-unbound>) AS {helper})"]
    choices = [f"{helper}_{rank}" for rank in range(len(languages))]
    for text, language in zip(choices, languages, strict=True):
        parts.append(f'OPTIONAL {{ {helper} {predicate} {text} FILTER(LANG({text}) = "{language}") }}')
    if predicate == _LABEL:
        choices.append(f'REPLACE(STR({subject}), "^http://www.wikidata.org/entity/", "")')
    return " ".join([*parts, f"BIND(COALESCE({', '.join(choices)}) AS {name})"])
