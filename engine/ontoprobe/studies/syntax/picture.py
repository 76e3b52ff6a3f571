"""A sentence's tree as the probe sees it, beside its exact and a random power-2 embedding."""

from itertools import combinations, count
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.linalg import orthogonal_procrustes

from ontoprobe.charts import COLOURS, Chart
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
from ontoprobe.studies.syntax.sentences import ShownSentence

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


def draw_sentence(
    name: str, subject: ShownSentence, for_distance: Points, for_depth: Points, seed: int
) -> tuple[Chart, pl.DataFrame]:
    """The picture, and a row for each of its lines."""
    root = int(squared_norms(for_depth).argmin())
    heads = subject.heads or tuple(spanning_tree(squared_distances(for_distance), root).tolist())
    embeddings = {
        "Probe": for_distance,
        "Exact embedding": exact_embedding(heads),
        "Random embedding": random_embedding(heads, for_distance.shape[1], np.random.default_rng(abs(seed))),
    }
    lines = {panel: _lines(subject, heads, points) for panel, points in embeddings.items()}
    panels = [
        _panel(panel, subject, heads, pixels, lines[panel])
        for panel, pixels in zip(embeddings, _project(list(embeddings.values())), strict=True)
    ]
    tree = (
        "the treebank's tree"
        if subject.heads
        else "the probe's own tree, since a typed sentence has no other"
    )
    caption = (
        f"{subject.origin}: “{subject.text}” Solid lines are {tree}; the root is bold. Dashed lines join "
        f"unlinked words whose squared distance is under {_NEAR}. Distances are measured before PCA."
    )
    title = {"text": subject.text, "subtitle": f"Solid lines: {tree}", "limit": 3 * _SIDE, "anchor": "start"}
    rows = [{"picture": name, "panel": panel, **line} for panel in lines for line in lines[panel]]
    return Chart(name, caption, {"title": title, "hconcat": panels}), pl.DataFrame(rows, LINES)


def _lines(subject: ShownSentence, heads: Heads, points: Points) -> list[dict[str, Any]]:
    true, found, arcs = squared_distances(exact_embedding(heads)), squared_distances(points), edges(heads)
    return [
        {
            "first": i + 1,
            "second": j + 1,
            "first_word": subject.words[i],
            "second_word": subject.words[j],
            "kind": "arc" if (i, j) in arcs else "near",
            "tree_distance": int(true[i, j]),
            "distance": float(found[i, j]),
        }
        for i, j in combinations(range(len(points)), 2)
        if (i, j) in arcs or found[i, j] < _NEAR
    ]


def _project(embeddings: list[Points]) -> list[NDArray[np.float64]]:
    """In pixels, at one scale, each turned to lie like the first."""
    planes = [principal_plane(points) for points in embeddings]
    planes = [plane @ orthogonal_procrustes(plane, planes[0])[0] for plane in planes]
    scale = (_SIDE - 2 * _MARGIN) / max(np.ptp(plane, axis=0).max() for plane in planes)
    return [(plane - (plane.min(0) + plane.max(0)) / 2) * scale + _SIDE / 2 for plane in planes]


def _label_heights(words: tuple[str, ...], heads: Heads, pixels: NDArray[np.float64]) -> list[float]:
    """The nearest free line to each point, from the root down. The leaves of one head share a point."""
    widths, heights = np.array([len(word) + 1 for word in words]) * _LETTER_WIDTH, np.full(len(words), np.inf)
    for word in squared_norms(exact_embedding(heads)).argsort(kind="stable"):
        x, y = pixels[word]
        taken = heights[np.abs(pixels[:, 0] - x) < (widths + widths[word]) / 2]
        tries = (y + side * (n + 0.8) * _LINE_HEIGHT for n in count() for side in (1, -1))
        heights[word] = next(one for one in tries if (np.abs(taken - one) > _LINE_HEIGHT - 1).all())
    return list(map(float, heights))


def _panel(
    title: str, subject: ShownSentence, heads: Heads, pixels: NDArray[np.float64], lines: list[dict[str, Any]]
) -> dict[str, Any]:
    heights = _label_heights(subject.words, heads, pixels)
    words: list[dict[str, Any]] = [
        {"word": word, "x": x, "y": y, "height": height, "is_root": bool(head < 0)}
        for word, (x, y), height, head in zip(subject.words, pixels.tolist(), heights, heads, strict=True)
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
        ([one for one in segments if one["kind"] == "near"], {"type": "rule", "strokeDash": [3, 3]}, stretch),
        ([one for one in segments if one["kind"] == "arc"], {"type": "rule", "strokeWidth": 2.5}, stretch),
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
