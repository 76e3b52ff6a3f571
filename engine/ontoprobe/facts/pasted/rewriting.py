"""Turns a pasted query into standard SPARQL, with each line where it was."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.pasted.labels import label_edits
from ontoprobe.facts.pasted.patterns import Pattern, find_pattern
from ontoprobe.facts.pasted.subqueries import inline_subqueries
from ontoprobe.facts.pasted.tokens import MAX_LENGTH, Token, tokenize, within_limits
from ontoprobe.facts.prefixes import PREFIXES, declare
from ontoprobe.io.documents import plain, read_text

MAX_OPERATORS = 1_000  # on a local graph, whose engine recurses over them and may overflow its stack
TYPED = "the query"  # in messages, where there is no file

_SERVICE = re.compile("service", re.IGNORECASE)


@dataclass(frozen=True)
class PastedQuery:
    file: str
    text: str
    pattern: Pattern
    ignores_ranks: bool

    def offline(self) -> str:
        """The query for a local graph, whose engine would follow SERVICE to any address."""
        parts, tokens = [], tokenize(self.text)
        if sum(token.kind == "mark" and token.text not in "()" for token in tokens) > MAX_OPERATORS:
            cause = f"The query has over {MAX_OPERATORS:,} operators, separators and braces."
            raise InputError(cause, "Put long lists in VALUES.", Source(self.file))
        for token in tokens:
            # The engine needs no space around a keyword, so one may hide in a longer token.
            exposed = {"word": token.text, "name": re.sub(r":[^.]*", " ", token.text)}.get(token.kind, "")
            if token.keyword == "FROM" or _SERVICE.search(exposed):
                raise InputError(
                    f"{token.text} reaches outside the local graph.",
                    "Remove it, or use --endpoint. Only SERVICE wikibase:label works on a file.",
                    Source(self.file, token.line),
                )
            # Escaped, the word cannot be a keyword even if the engine splits the text differently.
            is_quoted = token.kind in ("string", "iri")
            parts += [token.gap, _SERVICE.sub(_escape, token.text) if is_quoted else token.text]
        return "".join(parts)


def read_query(given: Path | str) -> PastedQuery:
    """From a file, or from the query's own text."""
    if isinstance(given, Path):
        return _standard(read_text(given, max_length=MAX_LENGTH), str(given))
    if len(given) > MAX_LENGTH:
        raise InputError(f"The query has over {MAX_LENGTH:,} characters.", "Ask for less at a time.")
    return _standard(f"{plain(given)}\n", TYPED)


def _standard(text: str, name: str) -> PastedQuery:
    try:
        tokens = inline_subqueries(within_limits(tokenize(text)))
    except InputError as error:
        raise InputError(error.cause, error.remedy, Source(name)) from error
    form = next((token for token in tokens if token.keyword not in ("", "PREFIX", "BASE")), None)
    if form is None or form.keyword != "SELECT":
        source = Source(name, form.line if form else None)
        raise InputError("This is not a SELECT query.", "Give one that selects ?item and ?value.", source)
    try:
        edits = label_edits(tokens) | _hint_edits(tokens) | _repeated_prefix_edits(tokens)
    except SyntaxError as error:
        raise syntax_error(error, name) from error
    body = "".join(token.gap + edits.get(at, token.text) for at, token in enumerate(tokens))
    kept = [token for at, token in enumerate(tokens) if at not in edits or token.text == "}"]
    used = {token.text.partition(":")[0] for token in kept if token.kind == "name"}
    implicit = [name for name in PREFIXES if name in used and name not in _declarations(tokens).values()]
    ignores_ranks = "p" in used and not re.search(r"wikibase:(BestRank|rank)\b", body)
    return PastedQuery(name, declare(implicit) + body, find_pattern(tokens), ignores_ranks)


def syntax_error(error: SyntaxError, file: str) -> InputError:
    place = re.match(r"error at (\d+):\d+: ", error.msg)
    detail = " ".join(error.msg[place.end() if place else 0 :].split())[:120]
    return InputError(
        f"The query is not valid SPARQL 1.1: {detail}.",
        "Look for a slip at or just before this place.",
        Source(file, int(place[1]) if place else None),
    )


def _declarations(tokens: Sequence[Token]) -> Mapping[int, str]:
    return {at: tokens[at + 1].text[:-1] for at, token in enumerate(tokens[:-2]) if token.keyword == "PREFIX"}


def _repeated_prefix_edits(tokens: Sequence[Token]) -> dict[int, str]:
    """Some engines refuse a prefix that is declared twice. The last declaration holds."""
    declared = _declarations(tokens)
    last = {name: at for at, name in declared.items()}
    return {at + step: "" for at, name in declared.items() if last[name] != at for step in range(3)}


def _hint_edits(tokens: Sequence[Token]) -> dict[int, str]:
    """Blazegraph's hints are triples, which match nothing on other engines."""
    edits, is_hint = {}, False
    for at, token in enumerate(tokens):
        if token.kind == "name" and token.text.startswith("hint:") and token.text != "hint:":
            is_hint = True
        elif token.text in ("{", "}") or (token.keyword.isalpha() and token.keyword not in ("TRUE", "FALSE")):
            is_hint = False
        if is_hint:
            edits[at] = ""
            is_hint = token.text != "."
    return edits


def _escape(word: re.Match[str]) -> str:
    return f"\\u{ord(word[0][0]):04X}{word[0][1:]}"
