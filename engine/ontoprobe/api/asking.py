"""Questions to a model that leave no run folder."""

import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple

import polars as pl

from ontoprobe import defaults
from ontoprobe.api.paths import File, as_path, listed, output_path
from ontoprobe.authoring.fitting import Fitted, fit_ratings
from ontoprobe.authoring.generating import Sampling
from ontoprobe.authoring.guessing import guess_concepts, masked_sentences
from ontoprobe.authoring.live import FramesFollower
from ontoprobe.authoring.sentences import Filled, Scored, fill_sentences, score_sentences
from ontoprobe.authoring.suggesting import DraftRequest, Suggestion, suggest_frame
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.extras import require
from ontoprobe.frames import lexicon_of, load_frames
from ontoprobe.fuzzy import Settings
from ontoprobe.io.output import Output
from ontoprobe.io.tables import check_table_name, write_table
from ontoprobe.io.texts import Texts
from ontoprobe.probes import Typical, read_ratings
from ontoprobe.scoring import ModelOptions, Precision, SentenceMethod


def iter_fill(
    texts: Texts = (),
    *,
    input: File | None = None,
    candidates: Texts = (),
    top: int | None = None,
    frames: File | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
) -> Iterator[Filled]:
    """Yields each sentence's `top` one-token fillers, or its `candidates` ranked. Long input streams."""
    _check_top(top)
    ontology = load_frames(as_path(frames)).ontology
    scorer = ModelOptions(model, device, precision).open()
    yield from fill_sentences(scorer, ontology, texts, as_path(input), candidates, top)


def fill(
    texts: Texts = (),
    *,
    input: File | None = None,
    candidates: Texts = (),
    top: int | None = None,
    frames: File | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
) -> pl.DataFrame:
    """Returns `iter_fill` as a table with a row per filler. `unscored` says why a candidate has no score."""
    rows: list[tuple[object, ...]] = []
    notes: dict[str, None] = {}
    for filled in iter_fill(
        texts,
        input=input,
        candidates=candidates,
        top=top,
        frames=frames,
        model=model,
        device=device,
        precision=precision,
    ):
        rows.extend((filled.text, *astuple(filler), None) for filler in filled.fillers)
        rows.extend((filled.text, word, None, None, None, reason) for word, reason in filled.unscored.items())
        notes[filled.note] = None
    for note in filter(None, notes):
        warnings.warn(note, stacklevel=2)
    return _table(rows, "text", "word", "logprob", "concept", "is_a", "unscored")


def iter_score(
    texts: Texts = (),
    *,
    input: File | None = None,
    method: SentenceMethod = defaults.SENTENCE_METHOD,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
) -> Iterator[Scored]:
    """Yields each whole sentence's pseudo-log-likelihood, or for a causal model its log-likelihood."""
    yield from score_sentences(ModelOptions(model, device, precision).open(), texts, as_path(input), method)


def score(
    texts: Texts = (),
    *,
    input: File | None = None,
    method: SentenceMethod = defaults.SENTENCE_METHOD,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
) -> pl.DataFrame:
    """Returns `iter_score` as a table."""
    scores = iter_score(texts, input=input, method=method, model=model, device=device, precision=precision)
    return _table([astuple(scored) for scored in scores], "text", "logprob", "unscored")


def fit(
    file: File,
    *,
    role: str | None = None,
    typical: Typical | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    settings: Settings | None = None,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> Fitted:
    """Gives each row's filler the μ that `run` would report for it. No frame is needed.

    `force` lets `out` replace a file that is not an unedited result of `fit`.
    """
    output = None if out is None else Output(output_path(out, file), "fitted table", force)
    if output:
        check_table_name(output.path)
        output.check()
    ratings = read_ratings(as_path(file), role, typical)
    model_options = ModelOptions(model, device, precision)
    fitted = fit_ratings(ratings, Source(str(file)), model_options, settings or Settings(), progress)
    if output:
        with output.writing(costly=True) as draft:
            write_table(fitted.table, draft)
    return fitted


def guess(
    texts: str | Iterable[str],
    *,
    word: str = defaults.UNKNOWN_WORD,
    top: int | None = None,
    frames: File | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    settings: Settings | None = None,
    progress: Progress = no_progress,
) -> pl.DataFrame:
    """Ranks concepts by their `emergent` μ where `word` stands, best first.

    `kind` is `class` for a class, at the median of its common words, and `word` for a concept that is
    measured by its own word: every declared one, and the model's own best. With `top`, only so many of each
    kind are given, which takes fewer passes. A concept that the model cannot spell comes last, with no μ.
    """
    _check_top(top)
    sentences = masked_sentences(listed(texts), word)
    lexicon = lexicon_of(load_frames(as_path(frames)).ontology)
    scorer = ModelOptions(model, device, precision).open()
    return guess_concepts(sentences, top, lexicon, scorer, settings or Settings(), progress)


def suggest(
    verb: str,
    *,
    roles: str | Sequence[str] = (),
    frames: File | None = None,
    model: str = defaults.MODEL,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    settings: Settings | None = None,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> Suggestion:
    """Drafts a frame from the model's fillers. `verb` may also be the name of an existing event.

    `force` lets `out` replace a file that is not the same draft, unedited.
    """
    request = DraftRequest.of(verb, list(listed(roles)), load_frames(as_path(frames)))
    kind = f"draft of {request.verb} with {', '.join(request.roles)} by {model}"
    output = None if out is None else Output(output_path(out, frames), kind, force)
    if output:
        output.check()
    scorer = ModelOptions(model, device, precision).open()
    suggestion = suggest_frame(request, scorer, settings or Settings(), progress)
    if output:
        with output.writing(costly=True) as draft:
            draft.write_text(suggestion.yaml, encoding="utf-8")
    return suggestion


def serve(
    frames: File,
    *,
    model: str = defaults.MODEL,
    port: int | None = None,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    sampling: Sampling | None = None,
    settings: Settings | None = None,
    notify: Notify = no_notes,
    stop: threading.Event | None = None,
) -> None:
    """Serves a page that follows a frames file, on 127.0.0.1, until Ctrl-C or until `stop` is set.

    The first note has the page's address.
    """
    require("serve", "The live page")
    from ontoprobe.report import PathRemover
    from ontoprobe.report.live import Board, listen, serving

    path = as_path(frames)
    if not path.is_file():
        raise InputError(
            "There is no such file.", "`frames suggest VERB --out F` drafts one.", Source(str(path))
        )
    with listen(port) as listener:
        scorer = ModelOptions(model, device, precision).open()
        follower = FramesFollower(path, scorer, sampling or Sampling(), settings or Settings())
        board = Board(follower.empty_results())
        remover = PathRemover([str(path)], follower.model_labels())
        with serving(listener, board, follower.fill) as address:
            notify(f"Open {address} and edit {path}. Ctrl-C stops.")
            for update in follower.updates(stop or threading.Event(), board.say):
                if update.results is not None:
                    board.show(update.results)
                board.say(update.status, [remover.text(problem) for problem in update.problems])
                notify("\n".join([update.status, *update.problems]))


def _check_top(top: int | None) -> None:
    if top is not None and top < 1:
        raise InputError(f"top cannot be {top}.", "Give a number of at least 1.")


def _table(rows: Sequence[tuple[object, ...]], *columns: str) -> pl.DataFrame:
    schema = pl.Schema({name: pl.Float64 if name == "logprob" else pl.String for name in columns})
    return pl.DataFrame(rows, schema=schema, orient="row")
