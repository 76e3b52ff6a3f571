"""`study syntax`: parse trees in a model's hidden states and attention."""

from collections.abc import Iterable

from ontoprobe import defaults
from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.runs import StudyResults
from ontoprobe.scoring import ModelOptions, Precision
from ontoprobe.studies.syntax import SyntaxSettings, run_study


def study_syntax(
    path: File,
    *,
    model: str = defaults.MODEL,
    out: File | None = None,
    limit: int | None = None,
    seed: int = defaults.SEED,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    layer: int | None = None,
    rank: int = defaults.SYNTAX_RANK,
    sentences: str | Iterable[str] = (),
    sentence_ids: str | Iterable[str] = (),
    attention_sentences: int = defaults.SYNTAX_ATTENTION_SENTENCES,
    untrained_sentences: int = defaults.SYNTAX_UNTRAINED_SENTENCES,
    keep_states: bool = False,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """Trains and tests probes of syntax on a folder of CoNLL-U files, or on one file, and draws sentences.

    Probes that `out` holds from the same model, layer, data and settings are not trained again.
    """
    settings = SyntaxSettings(
        layer=layer,
        rank=rank,
        attention_sentences=attention_sentences,
        untrained_sentences=untrained_sentences,
        limit=limit,
        seed=seed,
        keep_states=keep_states,
    )
    return run_study(
        path,
        ModelOptions(model, device, precision),
        as_path(out),
        settings,
        sentences=list(listed(sentences)),
        sentence_ids=list(listed(sentence_ids)),
        progress=progress,
        notify=notify,
    )
