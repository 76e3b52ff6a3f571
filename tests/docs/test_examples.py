"""Follows each page from top to bottom in an empty folder. pages.py has the conventions."""

import re
import socket
from pathlib import Path

import pytest
from typer.main import get_command

from ontoprobe.cli import app

from .pages import PAGES, ROOT, steps_of, words_of
from .samples import files_shown_in, sample_files

# By page, a text in each example that cannot run here, and why. These are only parsed.
ONLY_PARSED = {
    "docs/clusters.md": {
        "--workers 4": "other processes would load the real model; tests/runs/test_cluster.py runs this",
        "--scheduler tcp://": "it names another machine",
        "SLURMCluster": "it needs SLURM",
        "$LINK": "it is a line of a job array",
    },
}
SHELL_VARIABLES = {"$LINK": "length", "$SEED": "1"}


def parse(words):
    """Checks the command, its options and their types, and runs nothing."""
    command = get_command(app)
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    command.make_context("ontoprobe", [SHELL_VARIABLES.get(word, word) for word in words])


def supply(step, samples):
    for name, write_sample in samples.items():
        mention = re.search(rf"(--out |out=\")?(?<![\w/-]){re.escape(name)}(?![\w.])", step.text)
        if mention and not mention[1] and not Path(name).exists():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            write_sample(Path(name))


@pytest.mark.usefixtures("toy_models", "small_jobs", "own_ports", "brief_serving")
@pytest.mark.parametrize("page", [page for page in PAGES if any(steps_of(ROOT / page))])
def test_a_page_can_be_followed(page, cli, shared_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page == "README.md":
        samples = files_shown_in("docs/tutorials/audit.md")
    else:
        samples = {} if page.startswith("docs/tutorials/") else sample_files(shared_data)
    names = {"__name__": "__main__"}
    for step in steps_of(ROOT / page):
        runs = not any(mark in step.text for mark in ONLY_PARSED.get(page, ()))
        if step.kind == "file":
            Path(step.name).parent.mkdir(parents=True, exist_ok=True)
            Path(step.name).write_text(step.text, encoding="utf-8")
            continue
        supply(step, samples)
        if step.kind == "python":
            # Padded, so that a traceback has the page's own lines.
            code = compile("\n" * (step.line - 1) + step.text, str(ROOT / page), "exec")
            if runs:
                exec(code, names)
        elif runs:
            status, _, notes = cli(*words_of(step.text))
            assert not status, f"{page}:{step.line}: {step.text}\n{notes}"
        else:
            parse(words_of(step.text))


def test_each_excuse_is_for_one_example():
    for page, excuses in ONLY_PARSED.items():
        for mark in excuses:
            assert sum(mark in step.text for step in steps_of(ROOT / page)) == 1, (page, mark)


def test_parsing_finds_an_unknown_option():
    with pytest.raises(Exception, match="--wokers"):
        parse(["run", "--wokers", "4"])


def test_a_server_that_is_not_the_examples_own_cannot_be_reached(own_ports):
    _, strays = own_ports
    with socket.create_server(("127.0.0.1", 0)) as other, socket.socket() as client:
        with pytest.raises(ConnectionRefusedError, match="An example reached"):
            client.connect(other.getsockname())
        assert strays.pop() == other.getsockname()


def test_the_conventions(write):
    page = write(
        """
        Text with `ontoprobe fill` in it.

            ontoprobe fill "A # [MASK]." \\
                --top 2 && ontoprobe --help  # two commands
            pip install ontoprobe .

        ```yaml
        # a/b.yaml
        events:
        ```

        - In a list:
          ```python
          x = 1
          ```

        ```text
        ontoprobe is sample output
        ```
        """,
        "page.md",
    )
    fill, helped, file, python = steps_of(page)
    assert (words_of(fill.text), words_of(helped.text)) == (["fill", "A # [MASK].", "--top", "2"], ["--help"])
    assert (fill.line, file.name, python.line, python.text) == (3, "a/b.yaml", 14, "x = 1\n")
    with pytest.raises(AssertionError, match="needs a shell"):
        words_of("ontoprobe frames schema > schema.json")
