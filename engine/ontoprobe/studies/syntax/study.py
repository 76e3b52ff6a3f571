"""The whole study: the probes, their baselines, and the pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import polars as pl

from ontoprobe.runs import Measure
from ontoprobe.scoring import load_untrained
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.left_out import left_out_table, with_unscored
from ontoprobe.studies.syntax import notes
from ontoprobe.studies.syntax.attention import probe_attention
from ontoprobe.studies.syntax.metrics import class_measures, tree_measures
from ontoprobe.studies.syntax.picture import LINES, draw_sentence
from ontoprobe.studies.syntax.sentences import ShownSentence
from ontoprobe.studies.syntax.settings import SyntaxSettings
from ontoprobe.studies.syntax.splits import Treebank
from ontoprobe.studies.syntax.states import embed
from ontoprobe.studies.syntax.structural import StructuralProbes, chain_baseline, random_embeddings

_TRAIN_PER_DEV = 4  # in the untrained model's sample


def run_study(
    bench: Bench, treebank: Treebank, subjects: Sequence[ShownSentence], settings: SyntaxSettings
) -> Findings:
    seed = settings.seed
    width = embed(bench.scorer, [next(iter(treebank.test)).words], settings.layer)[0].shape[1]
    probes = StructuralProbes(bench, treebank, settings, width)
    sets = {"test": probes.test(), "chain": chain_baseline(treebank.test)}
    losses = {"test": probes.losses()}
    attention = _attention_measures(bench, treebank, settings)
    if n := settings.untrained_sentences:
        model = bench.scorer.identity
        twin = load_untrained(model.name, seed=seed, device=model.device, precision=model.precision)
        sample = treebank.sample(n, -(-n // _TRAIN_PER_DEV), None, seed)
        control = StructuralProbes(replace(bench, scorer=twin), sample, settings, width)
        sets["untrained"] = control.test()
        losses["untrained"] = control.losses()
    sets["random-embedding"] = random_embeddings(treebank.test, settings.rank, seed)
    trees = [notes.annotated(one) for name, rows in sets.items() for one in tree_measures(name, rows)]
    pictures = [
        draw_sentence(f"tree-{number}", subject, *probes.place(subject.words), seed)
        for number, subject in enumerate(subjects, 1)
    ]
    charts = [chart for chart, _ in pictures]
    shown = [one for metric in ("uuas", "dspr", "root_accuracy") for one in trees if one.metric == metric]
    charts.append(measures_chart("structural", notes.STRUCTURAL_CAPTION, shown, "Share, or Spearman's ρ"))
    if attention:
        charts.append(measures_chart("attention", notes.ATTENTION_CAPTION, attention, "Accuracy"))
    n_unscored = sum(omitted.kind == "sentence" for omitted in treebank.left_out)
    return Findings(
        title=f"Syntax in layer {settings.layer}",
        measures=[with_unscored(measure, "sentence", n_unscored) for measure in trees + attention],
        notes=[
            *notes.findings(trees + attention, settings),
            *notes.data(treebank, settings),
            *notes.files(bench.folder, probes, subjects),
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
    return list(map(notes.annotated, class_measures(outcomes)))
