"""The command line: parse, call the public function, print."""

import atexit
import gc
import io
import os
import signal
import sys
from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from ontoprobe.cli import asking, audit, finetune, frames, kb, run, stimuli, study
from ontoprobe.errors import InputError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(run.run)
app.command()(run.generate)
app.command()(audit.audit)
app.command()(stimuli.fill)
app.command()(stimuli.score)
app.command()(asking.fit)
app.command()(asking.guess)
app.command()(run.report)
app.command()(asking.serve)
app.command()(finetune.finetune)
app.add_typer(frames.app, name="frames")
app.add_typer(kb.app, name="kb")
app.add_typer(study.app, name="study")

_INPUTS = ("model", "frames", "links", "facts", "probes", "input", "text_column", "text", "replay", "graph")


class _Command(TyperCommand):
    """Refuses a second model or file where one is taken. The parser would keep the last, and say nothing."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option, n in Counter(given).items():
            if n > 1 and option.name in _INPUTS and not option.multiple:
                cause = f"{option.opts[0]} is given {n} times, and this command takes only one."
                raise InputError(cause, "Run the command once for each.")
        return super().parse_args(ctx, args)


for _group in (app, frames.app, kb.app, study.app):
    for _command in _group.registered_commands:
        _command.cls = _Command


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"ontoprobe {version('ontoprobe')}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version)
    ] = False,
) -> None:
    """Show what a language model knows about concepts.

    The model fills blanks in sentences, and its answers are compared with an ontology and with facts.
    Start with `ontoprobe run`, which needs no input.
    """


def _tune_process() -> None:
    """Changes settings of the whole process, which the Python functions therefore leave alone."""
    # Loading makes millions of objects and few cycles. Searching them for garbage, as they come and again
    # on the way out, would take a quarter of a short command.
    gc.set_threshold(100_000, 100)
    atexit.register(gc.freeze)
    # Torch and oneDNN each keep a kernel for 1,024 shapes: over 500 MB, and batches run no faster.
    os.environ.setdefault("LRU_CACHE_CAPACITY", "16")
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")
    # A pipe on Windows has no μ. Standard error escapes such characters already.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # A termination unwinds like Ctrl-C, so that the scores at hand are saved.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def main() -> None:
    _tune_process()
    try:
        app(prog_name="ontoprobe")
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
