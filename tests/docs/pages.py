"""Reads the docs' Markdown: what a page asks its reader to do, its links and its headings.

- A command is a line that starts with `ontoprobe `, in an indented or `sh` block.
- A `python` block is run. A page's blocks share their names.
- A fenced block whose first line is a comment with a file's name is that file.
- Any other block, such as `text`, is only shown.
"""

import re
import shlex
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md"))]

_FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\s*\n")
_SHELLS = ("", "sh", "bash", "shell")


@dataclass(frozen=True)
class Step:
    kind: str  # file, python or command
    line: int
    text: str
    name: str = ""  # of a file


@cache
def tokens_of(path):
    return MarkdownIt("commonmark").enable("table").parse(path.read_text(encoding="utf-8"))


def steps_of(path):
    for block in tokens_of(path):
        if block.type not in ("fence", "code_block"):
            continue
        line = block.map[0] + (2 if block.type == "fence" else 1)
        if block.type == "fence" and (named := _FILE_NAME.match(block.content)):
            yield Step("file", line, block.content, named[1])
        elif block.info == "python":
            yield Step("python", line, block.content)
        elif block.info in _SHELLS:
            yield from _commands(block.content, line)


def _commands(text, first_line):
    for logical_line in re.finditer(r"^(?:.*\\\n)*.*", text, re.MULTILINE):
        if re.search(r"(^|&&|;|\|)\s*(\$ |\w+=\S+ )*ontoprobe ", logical_line[0]):
            line = first_line + text.count("\n", 0, logical_line.start())
            for command in logical_line[0].replace("\\\n", " ").split(" && "):
                yield Step("command", line, command.strip())


def words_of(command):
    """Splits a command into arguments, and refuses one that needs more of a shell than quotes."""
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    program, *words = lexer
    operators = [word for word in words if word and set(word) <= set(lexer.punctuation_chars)]
    assert program == "ontoprobe" and not operators, f"This needs a shell: {command}"
    return words


def links_of(path):
    for block in tokens_of(path):
        for token in block.children or ():
            if token.type in ("link_open", "image"):
                yield token.attrs.get("href") or token.attrs["src"]


def anchors_of(path):
    """Yields the anchors that GitHub makes from the headings of a page."""
    tokens, seen = tokens_of(path), Counter()
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":
            title = "".join(token.content for token in heading.children)
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1
