"""Reif and others' attention probes: is there an arc between two words, and which relation is it?"""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import tee

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.callbacks import Advance
from ontoprobe.scoring import Scorer
from ontoprobe.studies.bench import Bench
from ontoprobe.studies.syntax.activations import word_attention
from ontoprobe.studies.syntax.read import TreebankSplit, as_input
from ontoprobe.studies.syntax.saved import SavedProbes, Tensors
from ontoprobe.studies.treebank import Tree

_FARTHEST = 10  # the offset baseline does not tell greater distances apart
_COMMON = 0.01  # the share of training arcs from which a relation counts in the balanced measure
_OUTCOMES = pl.Schema(
    {"set": pl.String, "metric": pl.String, "sentence": pl.Int64, "truth": pl.String, "predicted": pl.String}
)

FloatMatrix = NDArray[np.float32]


@dataclass(frozen=True)
class WordPairs:
    """Ordered pairs of words. In an arc, the first is the dependent."""

    sentences: NDArray[np.int64]
    offsets: NDArray[np.int64]  # the second word's position less the first's
    attention: FloatMatrix  # [pairs, layers × heads], from the first word to the second
    classes: NDArray[np.str_]


# What each set's classifier sees. One that sees nothing can only learn the commonest class.
_VIEWS: dict[str, Callable[[WordPairs], FloatMatrix]] = {
    "test": lambda pairs: pairs.attention,
    "majority": lambda pairs: np.zeros((len(pairs.classes), 1), np.float32),
    "offset": lambda pairs: np.eye(2 * _FARTHEST + 1, dtype=np.float32)[
        pairs.offsets.clip(-_FARTHEST, _FARTHEST) + _FARTHEST
    ],
}


def probe_attention(bench: Bench, train: TreebankSplit, test: TreebankSplit, seed: int) -> pl.DataFrame:
    """Gives each test pair's true and predicted class, for the probes and their baselines."""
    saved = SavedProbes(bench.folder, bench.scorer, "attention", train=train.digest, seed=seed)

    def compute() -> pl.DataFrame:
        learnt = collect_pairs(bench.scorer, train, seed, bench.stage("Attention: training sentences"))
        tested = collect_pairs(bench.scorer, test, seed, bench.stage("Attention: test sentences"))
        tensors: Tensors = {}
        classes, outcomes = {}, [pl.DataFrame(schema=_OUTCOMES)]
        for task in learnt:
            names, counts = np.unique(learnt[task].classes, return_counts=True)
            if len(names) < 2:
                continue
            for name, view in _VIEWS.items():
                weight, bias = fit_classifier(view(learnt[task]), learnt[task].classes)
                logits = view(tested[task]) @ weight.T + bias
                outcomes += _outcomes(name, task, tested[task], logits, names, counts)
                if name == "test":
                    tensors |= {f"{task}.weight": weight, f"{task}.bias": bias}
                    classes[task] = names.tolist()
        saved.write_probes(tensors, classes=classes)
        return pl.concat(outcomes)

    return saved.results(test.digest, compute)


def collect_pairs(scorer: Scorer, split: TreebankSplit, seed: int, advance: Advance) -> dict[str, WordPairs]:
    generator = np.random.default_rng(abs(seed))
    parts: dict[str, list[tuple[NDArray[np.generic], ...]]] = {"arc": [], "label": []}
    trees, ahead = tee(split)
    attentions = scorer.attention(as_input(tree.words, tree.source) for tree in ahead)
    for number, (tree, activations) in enumerate(zip(trees, attentions, strict=True)):
        attention = word_attention(tree.words, activations)
        for task, (pairs, classes) in choose_pairs(tree, generator).items():
            first, second = pairs.T
            numbers = np.full(len(pairs), number)
            parts[task].append(
                (numbers, second - first, attention[:, first, second].T, np.array(classes, np.str_))
            )
        advance(number + 1, len(split))
    return {task: WordPairs(*map(np.concatenate, zip(*rows, strict=True))) for task, rows in parts.items()}


def choose_pairs(
    tree: Tree, generator: np.random.Generator
) -> dict[str, tuple[NDArray[np.int64], list[str]]]:
    """Picks a sentence's pairs of words, with their classes, for each of the two tasks.

    The task `label` gets every arc with its relation. The task `arc` gets equally many arcs and pairs that
    have no arc either way, drawn at random.
    """
    heads = np.array(tree.heads)
    is_arc = heads[:, None] == np.arange(len(heads))
    arcs, others = np.argwhere(is_arc), np.argwhere(~(is_arc | is_arc.T | np.eye(len(heads), dtype=np.bool_)))
    n = min(len(arcs), len(others))
    balanced = np.concatenate([pairs[generator.permutation(len(pairs))[:n]] for pairs in (arcs, others)])
    relations = [tree.labels[word].partition(":")[0] for word in arcs[:, 0]]
    return {"arc": (balanced, ["arc"] * n + ["none"] * n), "label": (arcs, relations)}


def fit_classifier(features: FloatMatrix, classes: NDArray[np.str_]) -> tuple[FloatMatrix, FloatMatrix]:
    """Fits an L2-regularised logistic regression, and gives a row of weights and a bias for each class."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler().fit(features)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")  # a small treebank is no regression
        fitted = LogisticRegression(tol=1e-3, max_iter=1000).fit(scaler.transform(features), classes)
    weight = fitted.coef_ / scaler.scale_
    bias = fitted.intercept_ - weight @ scaler.mean_
    if len(weight) == 1:  # of two classes, scikit-learn gives only the second's odds
        weight, bias = np.pad(weight, ((1, 0), (0, 0))), np.pad(bias, (1, 0))
    return weight.astype(np.float32), bias.astype(np.float32)


def _outcomes(
    name: str,
    task: str,
    pairs: WordPairs,
    logits: FloatMatrix,
    classes: NDArray[np.str_],
    counts: NDArray[np.intp],
) -> Iterator[pl.DataFrame]:
    def table(metric: str, predicted: NDArray[np.str_]) -> pl.DataFrame:
        columns = [[name] * len(logits), [metric] * len(logits), pairs.sentences, pairs.classes, predicted]
        return pl.DataFrame(dict(zip(_OUTCOMES, columns, strict=True)), _OUTCOMES)

    yield table(f"{task}_accuracy", classes[logits.argmax(1)])
    if task == "label":
        # Without the log of its frequency, a class's score is what it would be among equally common ones.
        is_common = counts >= min(_COMMON * counts.sum(), counts.max())
        predicted = classes[is_common][(logits - np.log(counts))[:, is_common].argmax(1)]
        yield table("balanced_label_accuracy", predicted).filter(np.isin(pairs.classes, classes[is_common]))
