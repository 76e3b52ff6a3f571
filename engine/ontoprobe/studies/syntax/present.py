"""The syntax study's findings in words, and its pictures of sentences.

A picture shows a sentence's tree as the probe sees it, beside its exact and a random power-2 embedding.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, count
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.linalg import orthogonal_procrustes

from ontoprobe.charts import COLOURS, Chart
from ontoprobe.runs import Measure, RunFolder
from ontoprobe.studies.left_out import left_out_notes
from ontoprobe.studies.syntax.geometry import (
    Heads,
    Points,
    edges,
    exact_embedding,
    principal_plane,
    random_embedding,
    spanning_tree,
    squared_distances,
    squared_norms,
)
from ontoprobe.studies.syntax.read import ShownSentence, SyntaxSettings, Treebank
from ontoprobe.studies.syntax.structural import StructuralProbes

STRUCTURAL_CAPTION = (
    "The structural probes (test) beside a chain of the words in order, the same probes on an untrained "
    "model, and a random power-2 embedding of the true tree, which is a ceiling. Bars are 95% intervals."
)
ATTENTION_CAPTION = (
    "The attention probes (test) beside the commonest class, and beside a classifier that knows only how far "
    "apart the two words are (offset). Bars are 95% intervals."
)
_BASELINES = {
    "chain": "Each word hangs from the one before it.",
    "untrained": "The same probes on the same architecture with random weights.",
    "random-embedding": "A ceiling: the true tree, with a random Gaussian vector for each edge.",
    "majority": "Always the commonest class.",
    "offset": "From the two words' relative position alone.",
}
_ELSEWHERE = "on the Penn Treebank, whose text and trees differ"
_PUBLISHED = {
    "uuas": f"Hewitt and Manning found 0.798 for BERT-base {_ELSEWHERE}.",
    "dspr": f"Hewitt and Manning found 0.85 for BERT-base {_ELSEWHERE}.",
    "arc_accuracy": f"Reif and others found 0.858 for BERT {_ELSEWHERE}.",
    "label_accuracy": f"Reif and others found 0.719 for BERT {_ELSEWHERE}.",
}

LINES = pl.Schema(
    {
        "picture": pl.String,
        "panel": pl.String,
        "first": pl.Int64,
        "second": pl.Int64,
        "first_word": pl.String,
        "second_word": pl.String,
        "kind": pl.String,
        "tree_distance": pl.Int64,
        "distance": pl.Float64,
    }
)
_NEAR = 1.5  # the squared distance below which two unlinked words get a dashed line
_SIDE, _MARGIN, _LINE_HEIGHT, _LETTER_WIDTH = 340, 35, 12, 6.2  # in pixels
_DEVIATION = {
    "field": "ratio",
    "type": "quantitative",
    "title": "Squared distance ÷ tree distance",
    "scale": {
        "type": "log",
        "domain": [0.25, 1, 4],
        "range": [COLOURS[5], "#b0b0b0", COLOURS[0]],
        "interpolate": "rgb",
        "clamp": True,
    },
    "legend": {"values": [0.25, 0.5, 1, 2, 4], "format": "~g", "orient": "bottom", "titleLimit": 300},
}


def annotated(measure: Measure) -> Measure:
    return replace(measure, note=_BASELINES.get(measure.set) or _PUBLISHED.get(measure.metric, ""))


def measure_notes(measures: Sequence[Measure], layer: int) -> Iterator[str]:
    share = {
        (measure.set, measure.metric): f"{measure.value:.1%}"
        for measure in measures
        if measure.value is not None
    }
    claims = {
        "uuas": f"In layer {layer}, the distance probe finds {{}} of the test trees' edges",
        "root_accuracy": "The depth probe finds the root of {} of the sentences",
        "arc_accuracy": "Attention tells an arc from another pair of words {} of the time",
        "label_accuracy": "It names the relation of {} of the arcs",
    }
    rivals = {
        "chain": "a chain of the words",
        "untrained": "an untrained model",
        "majority": "the commonest class",
        "offset": "word positions alone",
    }
    for metric, claim in claims.items():
        if ("test", metric) in share:
            beside = [
                f"{share[name, metric]} for {who}" for name, who in rivals.items() if (name, metric) in share
            ]
            yield f"{claim.format(share['test', metric])}, against {' and '.join(beside)}."
    if undefined := [
        measure.metric for measure in measures if measure.set == "test" and measure.value is None
    ]:
        yield f"Undefined, for want of sentences or classes that count: {', '.join(undefined)}."


def data_notes(treebank: Treebank, settings: SyntaxSettings) -> Iterator[str]:
    train, dev, test = treebank.train, treebank.dev, treebank.test
    sample = "" if settings.limit is None else f" (seeded samples of at most {settings.limit:,})"
    yield f"Sentences: {len(train):,} to train, {len(dev):,} to stop, {len(test):,} to test{sample}."
    yield from treebank.notes
    if 0 < (n := settings.untrained_sentences) < len(train):
        yield (
            f"The untrained model's probes learn from a sample of {n:,}, which understates them. "
            f"To compare on equal terms, give --untrained-sentences {len(train)}."
        )
    if 0 < (n := settings.attention_sentences) < max(len(train), len(test)):
        yield (
            f"The attention probes learn from a sample of {min(n, len(train)):,}, "
            f"and are tested on {min(n, len(test)):,}."
        )
    if n_seen := int(np.isin(test.wordings, train.wordings).sum()):
        yield f"Test sentences that also stand, word for word, among the training ones: {n_seen:,}."
    yield from left_out_notes(treebank.left_out)


def file_notes(
    folder: RunFolder, probes: StructuralProbes, sentences: Sequence[ShownSentence]
) -> Iterator[str]:
    if any(sentence.heads is None for sentence in sentences):
        yield "A typed sentence has no treebank tree, so its picture shows the probe's own."
    yield f"{'Reused' if probes.is_reused else 'Saved'} the probes in probes/{probes.saved.probes.name}."
    if n_bytes := sum(path.stat().st_size for path in folder.scores.glob("*/*.float32")):
        size = f"{n_bytes / 1e6:,.0f} MB"
        yield f"{size} of word vectors remain in {folder.scores.name}/. Its .float32 files may be deleted."


def draw_sentence(
    name: str, sentence: ShownSentence, for_distance: Points, for_depth: Points, seed: int
) -> tuple[Chart, pl.DataFrame]:
    """Gives a sentence's picture, and a table with a row for each line in it."""
    root = int(squared_norms(for_depth).argmin())
    heads = sentence.heads or tuple(spanning_tree(squared_distances(for_distance), root).tolist())
    embeddings = {
        "Probe": for_distance,
        "Exact embedding": exact_embedding(heads),
        "Random embedding": random_embedding(heads, for_distance.shape[1], np.random.default_rng(abs(seed))),
    }
    lines = {panel: _lines(sentence, heads, points) for panel, points in embeddings.items()}
    panels = [
        _panel(panel, sentence, heads, pixels, lines[panel])
        for panel, pixels in zip(embeddings, _project(list(embeddings.values())), strict=True)
    ]
    tree = (
        "the treebank's tree"
        if sentence.heads
        else "the probe's own tree, since a typed sentence has no other"
    )
    caption = (
        f"{sentence.origin}: “{sentence.text}” Solid lines are {tree}; the root is bold. Dashed lines join "
        f"unlinked words whose squared distance is under {_NEAR}. Distances are measured before PCA."
    )
    title = {"text": sentence.text, "subtitle": f"Solid lines: {tree}", "limit": 3 * _SIDE, "anchor": "start"}
    rows = [{"picture": name, "panel": panel, **line} for panel in lines for line in lines[panel]]
    return Chart(name, caption, {"title": title, "hconcat": panels}), pl.DataFrame(rows, LINES)


def _lines(sentence: ShownSentence, heads: Heads, points: Points) -> list[dict[str, Any]]:
    """Lists the lines of a panel: the tree's arcs, and the unlinked pairs of words that lie close."""
    true, measured, arcs = squared_distances(exact_embedding(heads)), squared_distances(points), edges(heads)
    return [
        {
            "first": i + 1,
            "second": j + 1,
            "first_word": sentence.words[i],
            "second_word": sentence.words[j],
            "kind": "arc" if (i, j) in arcs else "near",
            "tree_distance": int(true[i, j]),
            "distance": float(measured[i, j]),
        }
        for i, j in combinations(range(len(points)), 2)
        if (i, j) in arcs or measured[i, j] < _NEAR
    ]


def _project(embeddings: list[Points]) -> list[NDArray[np.float64]]:
    """Lays the embeddings flat, in pixels and at one scale, with each turned to lie like the first."""
    planes = [principal_plane(points) for points in embeddings]
    planes = [plane @ orthogonal_procrustes(plane, planes[0])[0] for plane in planes]
    scale = (_SIDE - 2 * _MARGIN) / max(np.ptp(plane, axis=0).max() for plane in planes)
    return [(plane - (plane.min(0) + plane.max(0)) / 2) * scale + _SIDE / 2 for plane in planes]


def _label_heights(words: tuple[str, ...], heads: Heads, pixels: NDArray[np.float64]) -> list[float]:
    """Puts each word's label on the nearest free line, since the leaves of one head share a point."""
    widths, heights = np.array([len(word) + 1 for word in words]) * _LETTER_WIDTH, np.full(len(words), np.inf)
    for word in squared_norms(exact_embedding(heads)).argsort(kind="stable"):
        x, y = pixels[word]
        taken = heights[np.abs(pixels[:, 0] - x) < (widths + widths[word]) / 2]
        tries = (y + side * (n + 0.8) * _LINE_HEIGHT for n in count() for side in (1, -1))
        heights[word] = next(height for height in tries if (np.abs(taken - height) > _LINE_HEIGHT - 1).all())
    return list(map(float, heights))


def _panel(
    title: str,
    sentence: ShownSentence,
    heads: Heads,
    pixels: NDArray[np.float64],
    lines: list[dict[str, Any]],
) -> dict[str, Any]:
    heights = _label_heights(sentence.words, heads, pixels)
    words: list[dict[str, Any]] = [
        {"word": word, "x": x, "y": y, "height": height, "is_root": bool(head < 0)}
        for word, (x, y), height, head in zip(sentence.words, pixels.tolist(), heights, heads, strict=True)
    ]
    segments = [
        dict(
            zip(
                ("x", "y", "x2", "y2"),
                pixels[[line["first"] - 1, line["second"] - 1]].ravel().tolist(),
                strict=True,
            )
        )
        | {"kind": line["kind"], "ratio": max(line["distance"] / line["tree_distance"], 1e-3)}
        for line in lines
    ]
    place = {"type": "quantitative", "axis": None, "scale": {"domain": [0, _SIDE], "nice": False}}
    at = {"x": {"field": "x", **place}, "y": {"field": "y", **place}}
    stretch = {**at, "x2": {"field": "x2"}, "y2": {"field": "y2"}, "color": _DEVIATION}
    label = {**at, "y": {"field": "height", **place}, "text": {"field": "word"}}
    displaced = [word for word in words if abs(word["height"] - word["y"]) > _LINE_HEIGHT]
    layers = [
        (displaced, {"type": "rule", "color": "#ccc", "strokeWidth": 0.5}, {**at, "y2": {"field": "height"}}),
        (
            [segment for segment in segments if segment["kind"] == "near"],
            {"type": "rule", "strokeDash": [3, 3]},
            stretch,
        ),
        (
            [segment for segment in segments if segment["kind"] == "arc"],
            {"type": "rule", "strokeWidth": 2.5},
            stretch,
        ),
        (words, {"type": "circle", "color": "black", "size": 16, "opacity": 1}, at),
        (
            words,
            {"type": "text", "color": "black", "fontWeight": {"expr": "datum.is_root ? 700 : 400"}},
            label,
        ),
    ]
    return {
        "title": title,
        "width": _SIDE,
        "height": _SIDE,
        "layer": [{"data": {"values": rows}, "mark": mark, "encoding": how} for rows, mark, how in layers],
    }
