"""Measures how well points match a tree: counts for each sentence, and figures over sentences."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.runs import Measure
from ontoprobe.studies.correlations import rhos
from ontoprobe.studies.measures import pooled_share, resampled, share_of
from ontoprobe.studies.syntax.geometry import (
    Points,
    exact_embedding,
    random_embedding,
    spanning_edges,
    squared_distances,
    squared_norms,
)
from ontoprobe.studies.syntax.read import TreebankSplit, sentence_name
from ontoprobe.studies.treebank import Tree

SHORTEST, LONGEST = 5, 50  # the sentences that count towards a correlation, in words with punctuation
_SENTENCES = pl.Schema(
    {
        "sentence": pl.String,
        "words": pl.Int64,
        "content_words": pl.Int64,
        "edges": pl.Int64,
        "edges_found": pl.Int64,
        "root_found": pl.Boolean,
        "dspr": pl.Float64,
        "nspr": pl.Float64,
        "distance_error": pl.Float64,
    }
)

SentenceIndices = NDArray[np.int64]
PlacedSentence = tuple[Tree, Points, Points]  # a sentence, its words for distances, and its words for depths


def compare_trees(sentences: Iterable[PlacedSentence]) -> pl.DataFrame:
    """Gives a row for each sentence, which says how well its points match its true tree."""
    return pl.DataFrame([_compare_tree(*sentence) for sentence in sentences], _SENTENCES, orient="row")


def _compare_tree(tree: Tree, for_distance: Points, for_depth: Points) -> tuple[object, ...]:
    exact = exact_embedding(tree.heads)
    true, predicted = squared_distances(exact), squared_distances(for_distance)
    depths, root = squared_norms(for_depth), tree.heads.index(-1)
    content = np.flatnonzero(np.logical_not(tree.is_punctuation))
    true_edges, predicted_edges = _edges_among(true, content), _edges_among(predicted, content)
    is_ranked = SHORTEST <= len(exact) <= LONGEST
    return (
        sentence_name(tree),
        len(exact),
        len(content),
        len(true_edges),
        len(true_edges & predicted_edges),
        None if tree.is_punctuation[root] else bool(content[depths[content].argmin()] == root),
        _mean_spearman(true, predicted) if is_ranked else None,
        _mean_spearman(squared_norms(exact), depths) if is_ranked else None,
        float(np.abs(true - predicted).mean()),
    )


def _edges_among(distances: NDArray[np.float64], words: NDArray[np.intp]) -> set[tuple[int, int]]:
    return spanning_edges(distances[np.ix_(words, words)]) if len(words) else set()


def _mean_spearman(a: NDArray[np.float64], b: NDArray[np.float64]) -> float:
    """Averages Spearman's ρ over the rows of two arrays. A row that does not vary counts as 0."""
    return float(np.nan_to_num(rhos(a, b)).mean())


def tree_measures(name: str, sentences: pl.DataFrame) -> list[Measure]:
    """Gives the figures of the set `name`. Each has as its `n` the number of sentences that count in it."""
    joined, rooted = sentences.filter(pl.col("edges") > 0), sentences.drop_nulls("root_found")
    ranked = sentences.drop_nulls("dspr")
    measure = partial(_resampled, name)
    # A random spanning tree holds any one edge with probability 2/n.
    by_chance = joined.select((2 * pl.col("edges") / pl.col("content_words")).sum() / pl.col("edges").sum())
    uuas = pooled_share(joined["edges_found"].to_numpy(), joined["edges"].to_numpy())
    roots = share_of(rooted["root_found"].to_list())
    root_chance = rooted.select((1 / pl.col("content_words")).mean()).item()
    return [
        Measure(
            set=name, metric="uuas", n=len(joined), chance=by_chance.item() if len(joined) else None, **uuas
        ),
        measure("dspr", _by_length(ranked, "dspr"), len(ranked)),
        Measure(set=name, metric="root_accuracy", n=len(rooted), chance=root_chance, **roots),
        measure("nspr", _by_length(ranked, "nspr"), len(ranked)),
        measure("distance_error", _mean(sentences, "distance_error"), len(sentences)),
    ]


def class_measures(outcomes: pl.DataFrame) -> list[Measure]:
    """The accuracies of the attention probes and their baselines. `n` is the number of sentences."""
    return [
        _class_measure(name, metric, outcomes.filter(set=name, metric=metric))
        for metric in ("arc_accuracy", "label_accuracy", "balanced_label_accuracy")
        for name in ("test", "majority", "offset")
    ]


def _class_measure(name: str, metric: str, pairs: pl.DataFrame) -> Measure:
    cells = tuple(pairs[key].rank("dense").to_numpy() - 1 for key in ("sentence", "truth"))
    hits, totals = np.zeros((2, pairs["sentence"].n_unique(), pairs["truth"].n_unique()), np.int64)
    np.add.at(hits, cells, (pairs["truth"] == pairs["predicted"]).to_numpy())
    np.add.at(totals, cells, 1)
    if metric.startswith("balanced"):
        return _resampled(name, metric, partial(_mean_recall, hits, totals), len(hits))
    return Measure(set=name, metric=metric, n=len(hits), **pooled_share(hits.sum(1), totals.sum(1)))


def _resampled(name: str, metric: str, statistic: Callable[[SentenceIndices], float], n: int) -> Measure:
    return Measure(set=name, metric=metric, n=n, **resampled(statistic, n))


def _mean(sentences: pl.DataFrame, column: str) -> Callable[[SentenceIndices], float]:
    values = sentences[column].to_numpy()
    return lambda rows: float(values[rows].mean())


def _by_length(sentences: pl.DataFrame, column: str) -> Callable[[SentenceIndices], float]:
    """The mean for each length, and then over lengths.

    A sentence keeps its weight when resampled; else rare lengths would drop out and shift the interval.
    """
    values, lengths = sentences[column].to_numpy(), sentences["words"].to_numpy()
    weights = 1 / np.bincount(lengths)[lengths]
    return lambda rows: float(np.average(values[rows], weights=weights[rows]))


def _mean_recall(hits: NDArray[np.int64], totals: NDArray[np.int64], rows: SentenceIndices) -> float:
    recalled, present = hits[rows].sum(0), totals[rows].sum(0)
    return float(np.mean(recalled[present > 0] / present[present > 0]))


def chain_baseline(test: TreebankSplit) -> pl.DataFrame:
    """Scores the tree in which each word hangs from the one before it."""
    chains = ((tree, exact_embedding(range(-1, len(tree.words) - 1))) for tree in test)
    return compare_trees((tree, points, points) for tree, points in chains)


def random_embeddings(test: TreebankSplit, rank: int, seed: int) -> pl.DataFrame:
    """Scores the true trees with a random vector for each edge, which is a ceiling for a probe."""
    generator = np.random.default_rng(abs(seed))
    drawn = ((tree, random_embedding(tree.heads, rank, generator)) for tree in test)
    return compare_trees((tree, points, points) for tree, points in drawn)
