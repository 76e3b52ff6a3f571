"""`score` and `fill`: a caller's own sentences, alone or in a table that comes back with the scores."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import TypeVar, cast

import polars as pl

from ontoprobe import defaults
from ontoprobe.api.paths import (
    DataFrame,
    File,
    TableFile,
    as_path,
    check_top,
    listed,
    table_file,
    table_output,
)
from ontoprobe.authoring.filling import FILLER_COLUMNS, Filled, FillRequest, filling_rows
from ontoprobe.authoring.sentences import Scored, ScoreRequest, scoring_rows
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.frames import load_frames
from ontoprobe.io.output import Output, free_name
from ontoprobe.io.tables import WorkbookError, is_frame, keeps_types, write_parts
from ontoprobe.io.text_rows import TextInput, TextRows
from ontoprobe.io.texts import Texts, given_texts
from ontoprobe.scoring import Breakdown, ModelOptions, Per, Precision, SentenceMethod

_Result = TypeVar("_Result", Scored, Filled)


def iter_score(
    texts: Texts | DataFrame = (),
    *,
    input: TableFile | None = None,
    text_column: str = defaults.TEXT_COLUMN,
    per: Per = "text",
    prefix: str = "",
    prefix_column: str | None = None,
    entropy: bool = False,
    rank: bool = False,
    correction: bool = True,
    windows: bool = False,
    window_size: int | None = None,
    method: SentenceMethod = defaults.SENTENCE_METHOD,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> Iterator[Scored]:
    """Yields what `score` finds, text by text, in flat memory. `out` is written after the last text."""
    how = Breakdown(per, method, entropy or rank, correction, windows, window_size)
    request = ScoreRequest(_given(texts, input, text_column), how, prefix, prefix_column, entropy, rank)
    output = table_output(out, request.given.file, "scored table", force)
    work = scoring_rows(ModelOptions(model, device, precision).open(), request, partial(progress, "Scoring"))
    yield from _streamed(work, request.schema(), output, notify)


def score(
    texts: Texts | DataFrame = (),
    *,
    input: TableFile | None = None,
    text_column: str = defaults.TEXT_COLUMN,
    per: Per = "text",
    prefix: str = "",
    prefix_column: str | None = None,
    entropy: bool = False,
    rank: bool = False,
    correction: bool = True,
    windows: bool = False,
    window_size: int | None = None,
    method: SentenceMethod = defaults.SENTENCE_METHOD,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> pl.DataFrame:
    """Returns the texts, or a table's rows, with `logprob`, `surprisal` in bits and `n_tokens` added.

    A masked model gives a pseudo-log-likelihood, and a causal model a log-likelihood. With `per` set to
    `word`, `token` or `region`, each such part has a row, with its `entropy` and `rank` on request. Regions
    are marked `{like this}` or `{name=like this}`. A prefix is read by the model and not scored. With
    `windows`, a text that is too long for the model is read in overlapping windows.
    """
    how = Breakdown(per, method, entropy or rank, correction, windows, window_size)
    request = ScoreRequest(_given(texts, input, text_column), how, prefix, prefix_column, entropy, rank)
    output = table_output(out, request.given.file, "scored table", force)
    work = scoring_rows(ModelOptions(model, device, precision).open(), request, partial(progress, "Scoring"))
    return _collected(work, request.schema(), output)


def iter_fill(
    texts: Texts | DataFrame = (),
    *,
    input: TableFile | None = None,
    text_column: str = defaults.TEXT_COLUMN,
    candidates: Texts = (),
    candidate_columns: Texts = (),
    top: int | None = None,
    min_tokens: int = 1,
    max_tokens: int | None = None,
    beam: int = defaults.BEAM,
    frames: File | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> Iterator[Filled]:
    """Yields what `fill` finds, sentence by sentence, in flat memory. `out` is written after the last one."""
    given = _given(texts, input, text_column)
    request = FillRequest(
        given, _words(candidates), tuple(listed(candidate_columns)), top, min_tokens, max_tokens, beam
    )
    output = table_output(out, given.file, "filled table", force)
    work = _filling(request, frames, ModelOptions(model, device, precision), progress)
    yield from _streamed(work, FILLER_COLUMNS, output, notify)


def fill(
    texts: Texts | DataFrame = (),
    *,
    input: TableFile | None = None,
    text_column: str = defaults.TEXT_COLUMN,
    candidates: Texts = (),
    candidate_columns: Texts = (),
    top: int | None = None,
    min_tokens: int = 1,
    max_tokens: int | None = None,
    beam: int = defaults.BEAM,
    frames: File | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> pl.DataFrame:
    """Returns the sentences, or a table's rows, with a row for each of their `top` fillers or candidates.

    An open filler has `min_tokens` to `max_tokens` tokens. For several slots, a filler or a candidate has
    each slot's word, with `|` between them. `exact` is false where the search may have missed a better
    filler, and `unscored` says why a candidate has no score.
    """
    given = _given(texts, input, text_column)
    request = FillRequest(
        given, _words(candidates), tuple(listed(candidate_columns)), top, min_tokens, max_tokens, beam
    )
    output = table_output(out, given.file, "filled table", force)
    work = _filling(request, frames, ModelOptions(model, device, precision), progress)
    return _collected(work, FILLER_COLUMNS, output)


def _given(texts: Texts | DataFrame, table: TableFile | None, text_column: str) -> TextInput:
    if not is_frame(texts):
        return TextInput(cast(Texts, texts), as_path(table_file(table)), text_column)
    if table is not None:
        raise InputError("There are two tables.", "Give the data frame or input=.")
    return TextInput((), as_path(table_file(cast(DataFrame, texts))), text_column)


def _words(candidates: Texts) -> tuple[str, ...]:
    return tuple(word.strip() for word in given_texts(candidates, "candidate"))


def _filling(
    request: FillRequest, frames: File | None, model: ModelOptions, progress: Progress
) -> AbstractContextManager[tuple[TextRows, Iterator[Filled]]]:
    check_top(request.top)
    ontology = load_frames(as_path(frames)).ontology
    return filling_rows(model.open(), ontology, request, partial(progress, "Filling"))


def _streamed(
    work: AbstractContextManager[tuple[TextRows, Iterator[_Result]]],
    added: pl.Schema,
    output: Output | None,
    notify: Notify,
) -> Iterator[_Result]:
    with work as (rows, results):
        said = {""}
        for result in results:
            if result.note not in said:
                said.add(result.note)
                notify(result.note)
            yield result
        if output:
            _write(rows, output)
            _say_renamed(rows, added, notify)


def _collected(
    work: AbstractContextManager[tuple[TextRows, Iterator[_Result]]], added: pl.Schema, output: Output | None
) -> pl.DataFrame:
    with work as (rows, results):
        notes = {result.note: None for result in results}
        _say_renamed(rows, added, notes.setdefault)
        for note in filter(None, notes):
            warnings.warn(note, stacklevel=3)
        if output:
            _write(rows, output)
        return pl.concat(rows.tables())


def _write(rows: TextRows, output: Output) -> None:
    try:
        with output.writing(costly=True) as draft:
            write_parts(rows.tables(typed=keeps_types(draft)), draft)
    except WorkbookError as error:  # The scores may have taken hours.
        write_parts(rows.tables(typed=False), beside := free_name(output.path.with_suffix(".csv"), "new"))
        raise InputError(error.cause, f"The result is in {beside.name}.", Source(str(output.path))) from error


def _say_renamed(rows: TextRows, added: pl.Schema, say: Callable[[str], object]) -> None:
    for name, new_name in rows.renamed(added).items():
        say(f"The result has a column {name} of its own, so yours is named {new_name}.")
