"""What the docs point at exists, and what exists is in the docs."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from typer.main import get_command

import ontoprobe
from ontoprobe.cli import app

from .pages import PAGES, ROOT, anchors_of, links_of

REFERENCE = ROOT / "docs" / "runs.md"


def targets_of(page):
    """Yields each relative link of a page, with the file and the anchor that it points at."""
    for link in map(urlsplit, links_of(ROOT / page)):
        if not link.scheme:
            file = (ROOT / page).parent / unquote(link.path) if link.path else ROOT / page
            yield unquote(link.geturl()), file.resolve(), unquote(link.fragment)


def commands_of(group, above=()):
    for name, command in group.commands.items():
        yield from commands_of(command, (*above, name)) if hasattr(command, "commands") else [(*above, name)]


@pytest.mark.parametrize("page", PAGES)
def test_links_and_anchors_resolve(page):
    broken = [
        link
        for link, file, anchor in targets_of(page)
        if not (file.is_relative_to(ROOT) and file.exists()) or (anchor and anchor not in anchors_of(file))
    ]
    assert not broken


def test_every_page_is_linked_from_another():
    linked = {file for page in PAGES for _, file, _ in targets_of(page) if file != ROOT / page}
    assert not [page for page in PAGES[1:] if ROOT / page not in linked]


def test_named_scripts_and_tests_exist():
    pattern = r"(?<![\w/])(?:benchmarks|scripts|tests)/[\w/]+\.py"
    named = {
        path for page in PAGES for path in re.findall(pattern, (ROOT / page).read_text(encoding="utf-8"))
    }
    assert named and not [path for path in named if not (ROOT / path).is_file()]


def test_the_reference_names_every_command():
    """A row may name a group once, as in `kb pull`, `query`."""
    rows = [
        re.findall(r"`([^`]+)`", row) for row in re.findall(r"^\|[^|]+", REFERENCE.read_text("utf-8"), re.M)
    ]
    named = set()
    for first, *others in filter(None, rows):
        group = first.split()[0]
        for words in map(str.split, (first, *others)):
            named |= {(words[0],), tuple(words[:2]), (group, words[0])}
    assert not set(commands_of(get_command(app))) - named


def test_the_reference_names_every_public_function():
    named = set(re.findall(r"`(?:ontoprobe\.)?(\w+)[`(]", REFERENCE.read_text(encoding="utf-8")))
    functions = {name for name in dir(ontoprobe) if name.islower()}
    assert functions and not functions - named
