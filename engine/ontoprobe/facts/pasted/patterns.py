"""What a query's own triples say: the class of a variable, and the property between two."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ontoprobe.facts.pasted.tokens import Token, closing

_STATES_A_VALUE = re.compile(r"wdt:(P\d+)|p:(P\d+)/(?:ps:\2|ps[vn]:\2/wikibase:(?:quantityAmount|timeValue))")
_STATES_A_CLASS = re.compile(r"(?:wdt:P31|p:P31/ps:P31)(?:/wdt:P279\*)?")
_LONGEST_CHAIN = 3  # item, statement, value node, value


@dataclass(frozen=True)
class QueryPattern:
    """What a query says of its variables, named without their question mark. What is in doubt is absent."""

    properties: Mapping[tuple[str, str], str]
    classes: Mapping[str, str]


@dataclass(frozen=True)
class _TriplePattern:
    subject: str
    path: str
    object: str
    is_required: bool


def find_pattern(tokens: Sequence[Token]) -> QueryPattern:
    triples = list(_groups(tokens, is_required=True))
    paths, classes = defaultdict(set), defaultdict(set)
    for subject in {triple.subject for triple in triples}:
        for path, end in _chains(triples, subject, _LONGEST_CHAIN):
            match = _STATES_A_VALUE.fullmatch(path)
            paths[subject[1:], end[1:]].add(match[1] or match[2] if match else "")
    for triple in triples:
        if _STATES_A_CLASS.fullmatch(triple.path):
            is_class = triple.is_required and re.fullmatch(r"wd:Q\d+", triple.object)
            classes[triple.subject[1:]].add(triple.object[3:] if is_class else "")
    return QueryPattern(
        {ends: min(names) for ends, names in paths.items() if len(names) == 1 and min(names)},
        {name: min(stated) for name, stated in classes.items() if len(stated) == 1 and min(stated)},
    )


def _chains(triples: Sequence[_TriplePattern], subject: str, steps: int) -> Iterator[tuple[str, str]]:
    for triple in triples:
        if triple.subject == subject and steps:
            yield triple.path, triple.object
            for path, end in _chains(triples, triple.object, steps - 1):
                yield f"{triple.path}/{path}", end


def _groups(tokens: Sequence[Token], *, is_required: bool) -> Iterator[_TriplePattern]:
    """The triples of these tokens and of the groups in them, except those that must not match."""
    run: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        end = closing(tokens, at) if token.text in ("{", "(") else at
        if token.text in ("{", ".") or token.keyword in ("FILTER", "BIND", "OPTIONAL", "MINUS", "VALUES"):
            yield from _triples(run, is_required)
            run = []
        if token.text == "{":
            before, after = (tokens[n].keyword if 0 <= n < len(tokens) else "" for n in (at - 1, end + 1))
            if before not in ("MINUS", "EXISTS"):
                is_optional = before in ("OPTIONAL", "UNION") or after == "UNION"
                yield from _groups(tokens[at + 1 : end], is_required=is_required and not is_optional)
        elif token.text != "." and not (token.text == "(" and len(run) == 1 and run[0].keyword):
            run += tokens[at : end + 1]
        else:
            run = []
        at = end + 1
    yield from _triples(run, is_required)


def _triples(run: Sequence[Token], is_required: bool, subject: str = "") -> Iterator[_TriplePattern]:
    """Yields the triples in a run of tokens that all have one subject."""
    if not subject:
        if not run or run[0].kind != "variable":
            return
        subject, run = run[0].text, run[1:]
    path, at, wants_object = "", 0, False
    while at < len(run):
        token = run[at]
        if token.text == ";":
            path, wants_object = "", False
        elif token.text == "[":
            end, node = closing(run, at), f"?{subject} {at}"
            yield _TriplePattern(subject, path, node, is_required)
            yield from _triples(run[at + 1 : end], is_required, node)
            at = end
        elif token.kind == "mark" and token.text != ",":
            path, wants_object = path + token.text, token.text in "*+?)"
        elif not wants_object:
            path, wants_object = path + token.text, True
        elif token.text != ",":
            yield _TriplePattern(subject, path, token.text, is_required)
        at += 1
