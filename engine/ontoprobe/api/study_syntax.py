"""`study syntax`."""

from collections.abc import Iterable
from dataclasses import asdict

from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.extras import require
from ontoprobe.runs import RunFolder, StudyResults
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.studies import Bench, locate, syntax


def study_syntax(
    path: File,
    *,
    model: str = DEFAULT_MODEL,
    out: File | None = None,
    limit: int | None = None,
    seed: int = 0,
    device: str | None = None,
    precision: Precision = "exact",
    layer: int | None = None,
    rank: int = 128,
    sentences: str | Iterable[str] = (),
    sentence_ids: str | Iterable[str] = (),
    attention_sentences: int = 1000,
    untrained_sentences: int = 2000,
    keep_states: bool = False,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """Trains and tests probes of syntax on a folder of CoNLL-U files, or on one file, and draws sentences.

    Probes that `out` holds from the same model, layer, data and settings are not trained again.
    """
    require("studies", "The syntax study")
    source, folder = (
        locate("syntax", path, notify),
        RunFolder.chosen(as_path(out), default="runs/syntax", notify=notify),
    )
    scorer = load_scorer(model, device=device, precision=precision)
    settings = syntax.SyntaxSettings(
        layer=syntax.usual_layer(scorer.n_layers) if layer is None else layer,
        rank=rank,
        attention_sentences=attention_sentences,
        untrained_sentences=untrained_sentences,
        limit=limit,
        seed=seed,
        keep_states=keep_states,
    )
    settings.check(scorer.n_layers)
    typed = [syntax.typed_subject(scorer, text) for text in listed(sentences)]
    whole = syntax.open_treebank(source, scorer, seed)
    treebank = whole.sample(limit, limit, limit, seed)
    asked = typed + syntax.treebank_subjects(whole, list(listed(sentence_ids)))
    subjects = asked or syntax.example_subjects(treebank, seed)
    bench = Bench(scorer, folder, progress, notify)
    return bench.conduct(
        "syntax",
        lambda: syntax.run_study(bench, treebank, subjects, settings),
        inputs={file.name: file for file in treebank.files},
        settings={**asdict(settings), "drawn": [subject.text for subject in subjects]},
        seed=seed,
        n_items=len(treebank.test),
    )
