"""Splits SPARQL into tokens, so that a keyword is told from the same letters in a string or a comment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_TOKEN = re.compile(
    r"""
      (?P<blank>(?:\s|\#[^\r\n]*)+)
    | (?P<string>\"{3}(?:\\.|[^\\])*?\"{3}|'{3}(?:\\.|[^\\])*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')
    | (?P<iri><[^<>"{}|^`\\\s]*>)
    | (?P<variable>[?$]\w+)
    | (?P<name>(?:[^\W\d][\w-]*)?:(?:[\w:%-]|\\\S)*(?:\.+(?:[\w:%-]|\\\S)+)*)
    | (?P<word>\d+\.\d+|\w+)
    | (?P<mark>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"{": "}", "(": ")", "[": "]"}


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    line: int
    gap: str  # the white space before it, with the line ends of any comments

    @property
    def keyword(self) -> str:
        return self.text.upper() if self.kind == "word" else ""


def tokenize(query: str) -> list[Token]:
    tokens, line, gap = [], 1, ""
    for match in _TOKEN.finditer(query):
        if match.lastgroup == "blank":
            gap = "\n" * match[0].count("\n") or " "
        else:
            tokens.append(Token(match.lastgroup or "", match[0], line, gap))
            gap = ""
        line += match[0].count("\n")
    return tokens


def closing(tokens: Sequence[Token], start: int) -> int:
    """Where the bracket at `start` is closed; the last token if it never is."""
    opener, depth = tokens[start].text, 0
    for at in range(start, len(tokens)):
        depth += (tokens[at].text == opener) - (tokens[at].text == _CLOSERS[opener])
        if depth == 0:
            return at
    return len(tokens) - 1
