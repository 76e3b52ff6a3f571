"""Writes Blazegraph's named subqueries, `WITH { ... } AS %name`, in the place of each `INCLUDE %name`."""

from collections.abc import Sequence
from dataclasses import replace

from ontoprobe.facts.pasted.tokens import Token, closing


def inline_subqueries(tokens: Sequence[Token]) -> Sequence[Token]:
    for start, token in enumerate(tokens[:-1]):
        if token.keyword == "WITH" and tokens[start + 1].text == "{":
            end = closing(tokens, start + 1) + 1
            if (name := _name_after("AS", tokens, end)) and (rest := tokens[end + 3 :]):
                # The line ends stay behind, so that the other lines keep their numbers.
                body = [replace(part, gap=part.gap and " ") for part in tokens[start + 1 : end]]
                after = replace(rest[0], gap="".join(part.gap for part in tokens[start : end + 4]))
                return inline_subqueries(_included([*tokens[:start], after, *rest[1:]], name, body))
    return tokens


def _included(tokens: Sequence[Token], name: str, body: Sequence[Token]) -> list[Token]:
    result = list(tokens)
    for at in reversed(range(len(tokens))):
        if _name_after("INCLUDE", tokens, at) == name:
            result[at : at + 3] = [replace(body[0], gap=tokens[at].gap), *body[1:]]
    return result


def _name_after(keyword: str, tokens: Sequence[Token], at: int) -> str | None:
    is_there = at + 2 < len(tokens) and (tokens[at].keyword, tokens[at + 1].text) == (keyword, "%")
    return tokens[at + 2].text if is_there else None
