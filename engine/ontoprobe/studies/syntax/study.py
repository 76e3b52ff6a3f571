"""Trains and tests the probes and their baselines, draws the sentences, and publishes the findings."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from os import PathLike
from pathlib import Path

import polars as pl

from ontoprobe.callbacks import Notify, Progress
from ontoprobe.extras import require
from ontoprobe.runs import Measure, RunFolder, StudyResults
from ontoprobe.scoring import ModelOptions
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.datasets import locate
from ontoprobe.studies.left_out import left_out_table, with_unscored
from ontoprobe.studies.syntax.activations import embed
from ontoprobe.studies.syntax.attention import probe_attention
from ontoprobe.studies.syntax.measure import chain_baseline, class_measures, random_embeddings, tree_measures
from ontoprobe.studies.syntax.present import (
    ATTENTION_CAPTION,
    LINES,
    STRUCTURAL_CAPTION,
    annotated,
    data_notes,
    draw_sentence,
    file_notes,
    measure_notes,
)
from ontoprobe.studies.syntax.read import (
    ShownSentence,
    SyntaxSettings,
    Treebank,
    example_sentences,
    open_treebank,
    treebank_sentences,
    typed_sentence,
)
from ontoprobe.studies.syntax.structural import StructuralProbes

_TRAIN_PER_DEV = 4  # in the untrained model's sample


def run_study(
    path: str | PathLike[str],
    model: ModelOptions,
    out: Path | None,
    settings: SyntaxSettings,
    *,
    sentences: Sequence[str],
    sentence_ids: Sequence[str],
    progress: Progress,
    notify: Notify,
) -> StudyResults:
    require("studies", "The syntax study")
    source = locate("syntax", path, notify)
    folder = RunFolder.chosen(out, default="runs/syntax", notify=notify)
    scorer, limit, seed = model.open(), settings.limit, settings.seed
    layer = settings.layer_of(scorer.n_layers)
    typed = [typed_sentence(scorer, text) for text in sentences]
    whole = open_treebank(source, scorer, seed)
    treebank = whole.sample(limit, limit, limit, seed)
    drawn = typed + treebank_sentences(whole, sentence_ids) or example_sentences(treebank, seed)
    bench = Bench(scorer, folder, progress, notify)
    return bench.conduct(
        "syntax",
        lambda: _examine(bench, model, layer, treebank, drawn, settings),
        inputs={file.name: file for file in treebank.files},
        settings={**asdict(settings), "layer": layer, "drawn": [sentence.text for sentence in drawn]},
        seed=seed,
        n_items=len(treebank.test),
    )


def _examine(
    bench: Bench,
    model: ModelOptions,
    layer: int,
    treebank: Treebank,
    drawn: Sequence[ShownSentence],
    settings: SyntaxSettings,
) -> Findings:
    seed = settings.seed
    width = embed(bench.scorer, [next(iter(treebank.test)).words], layer)[0].shape[1]
    probes = StructuralProbes(bench, treebank, settings, layer, width)
    sets = {"test": probes.test(), "chain": chain_baseline(treebank.test)}
    losses = {"test": probes.losses()}
    attention = _attention_measures(bench, treebank, settings)
    if n := settings.untrained_sentences:
        twin = model.open_untrained(seed)
        sample = treebank.sample(n, -(-n // _TRAIN_PER_DEV), None, seed)
        control = StructuralProbes(replace(bench, scorer=twin), sample, settings, layer, width)
        sets["untrained"] = control.test()
        losses["untrained"] = control.losses()
    sets["random-embedding"] = random_embeddings(treebank.test, settings.rank, seed)
    trees = [annotated(measure) for name, rows in sets.items() for measure in tree_measures(name, rows)]
    pictures = [
        draw_sentence(f"tree-{number}", sentence, *probes.place(sentence.words), seed)
        for number, sentence in enumerate(drawn, 1)
    ]
    charts = [chart for chart, _ in pictures]
    charted = [
        measure
        for metric in ("uuas", "dspr", "root_accuracy")
        for measure in trees
        if measure.metric == metric
    ]
    charts.append(measures_chart("structural", STRUCTURAL_CAPTION, charted, "Share, or Spearman's ρ"))
    if attention:
        charts.append(measures_chart("attention", ATTENTION_CAPTION, attention, "Accuracy"))
    n_unscored = sum(omission.kind == "sentence" for omission in treebank.left_out)
    return Findings(
        title=f"Syntax in layer {layer}",
        measures=[with_unscored(measure, "sentence", n_unscored) for measure in trees + attention],
        notes=[
            *measure_notes(trees + attention, layer),
            *data_notes(treebank, settings),
            *file_notes(bench.folder, probes, drawn),
        ],
        charts=charts,
        tables={
            "sentences": _by_set(sets),
            "lines": pl.concat([pl.DataFrame(schema=LINES), *(lines for _, lines in pictures)]),
            "training": _by_set(losses),
            "unscored": left_out_table(treebank.left_out),
        },
    )


def _by_set(tables: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    return pl.concat(rows.select(pl.lit(name).alias("set"), "*") for name, rows in tables.items())


def _attention_measures(bench: Bench, treebank: Treebank, settings: SyntaxSettings) -> list[Measure]:
    if not (n := settings.attention_sentences):
        return []
    sample = treebank.sample(n, None, n, settings.seed)
    outcomes = probe_attention(bench, sample.train, sample.test, settings.seed)
    return list(map(annotated, class_measures(outcomes)))
