"""Accuracy and sensitivity on CPRAG, ROLE and NEG."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import polars as pl

from ontoprobe.runs import SENTENCE_SEPARATOR, Measure
from ontoprobe.scoring import Answer, Query
from ontoprobe.stats import counted_share
from ontoprobe.studies.diagnostics.records import ClozeCheck, Completion, Contrast, Stimulus, up_to_slot
from ontoprobe.studies.measures import share_of

TOPS = (1, 5)
GAP = 0.01  # in probability
SETS = (
    *("cprag", "role"),
    *("neg-simp-affirmative", "neg-simp-negated", "neg-nat-affirmative", "neg-nat-negated"),
)
METRICS = (*(f"top{k}" for k in TOPS), "sensitivity", "sensitivity_strict")

_SAME_TOKEN = 1e-5  # in log-probability
_ITEMS = pl.Schema(
    {
        "set": pl.String,
        "item": pl.String,
        "group": pl.String,
        "metric": pl.String,
        "passed": pl.Boolean,
        "chance": pl.Float64,
        "text": pl.String,
        "word": pl.String,
        "logprob": pl.Float64,
        "rival": pl.String,
        "rival_logprob": pl.Float64,
        "best": pl.String,
    }
)


def cloze_queries(items: Sequence[Stimulus], is_causal: bool) -> dict[str, Query]:
    """One for each distinct sentence."""
    words: defaultdict[str, dict[str, None]] = defaultdict(dict)
    sources = {}
    for item in items:
        expected = [Completion(one.text, word) for one in item.predictions for word in one.expected]
        for one in (*item.completions, *([] if is_causal else expected)):
            words[one.text][one.word], sources[one.text] = None, item.source
    top = 0 if is_causal else 2 * max(TOPS)  # enough to see a tie that reaches past the last
    return {
        text: Query(up_to_slot(text) if is_causal else text, tuple(words[text]), top, sources[text])
        for text in words
    }


def judge(
    items: Sequence[Stimulus], queries: Mapping[str, Query], answers: Sequence[Answer], n_words: int
) -> pl.DataFrame:
    """A row for each item and metric. `n_words` is the vocabulary's, or 0 where no slot can be left open."""
    by_text = dict(zip(queries, answers, strict=True))
    logprobs = {
        Completion(text, word): logprob
        for text, answer in by_text.items()
        for word, logprob in zip(queries[text].words, answer.logprobs.tolist(), strict=True)
    }
    rows = []
    for item in items:
        found = [row for one in item.contrasts for row in _contrast_rows(one, logprobs)]
        for one in item.predictions if n_words else ():
            found += _prediction_rows(one, logprobs, by_text[one.text], n_words)
        rows += [{"item": item.name, "group": item.group, **row} for row in found]
    return pl.DataFrame(rows, _ITEMS)


def _contrast_rows(one: Contrast, logprobs: Mapping[Completion, float]) -> Iterator[dict[str, object]]:
    rival = max(one.bad, key=logprobs.__getitem__)
    good, bad = logprobs[one.good], logprobs[rival]
    row = {"set": one.set, "text": one.good.text, "word": one.good.word, "logprob": good}
    row |= {"rival": rival.word if rival.word != one.good.word else rival.text, "rival_logprob": bad}
    yield row | {"metric": "sensitivity", "passed": good > bad, "chance": 1 / (1 + len(one.bad))}
    yield row | {"metric": "sensitivity_strict", "passed": math.exp(good) - math.exp(bad) > GAP}


def _prediction_rows(
    one: ClozeCheck, logprobs: Mapping[Completion, float], answer: Answer, n_words: int
) -> Iterator[dict[str, object]]:
    """By score, so that a word of several pieces counts if it is as likely as the k-th best token."""
    scores = np.nan_to_num([logprobs[Completion(one.text, word)] for word in one.expected], nan=-np.inf)
    row = {"set": one.set, "text": one.text, "word": one.expected[scores.argmax()], "logprob": scores.max()}
    row |= {"best": SENTENCE_SEPARATOR.join(answer.top_words[: max(TOPS)])}
    gaps = answer.top_logprobs - scores.max()
    rank = (gaps > _SAME_TOKEN).sum() + (1 + max(1, (np.abs(gaps) <= _SAME_TOKEN).sum())) / 2
    for k in TOPS:
        yield row | {
            "metric": f"top{k}",
            "passed": bool(rank <= k),
            "chance": min(1, k * len(scores) / n_words),
        }


def cloze_measures(judged: pl.DataFrame) -> list[Measure]:
    return [
        Measure(
            set=name,
            metric=metric,
            n=len(rows),
            **_share(rows["passed"], len(judged.filter(set=name, metric="sensitivity"))),
            chance=rows.select(pl.mean("chance")).item(),
        )
        for name in SETS
        for metric in METRICS
        if len(rows := judged.filter(set=name, metric=metric))
    ]


def _share(passed: pl.Series, n_items: int) -> dict[str, Any]:
    """The two rows of a ROLE pair are alike, so they count as one trial."""
    return Measure.estimated(counted_share(float(passed.to_numpy().mean()), n_items))


def group_table(judged: pl.DataFrame) -> pl.DataFrame:
    """The same shares within each of a table's own divisions."""
    parts = judged.filter(pl.col("group") != "").group_by("set", "group", "metric")
    rows = [
        {"set": name, "group": group, "metric": metric, "n": len(part)} | share_of(part["passed"].to_list())
        for (name, group, metric), part in parts
    ]
    schema = pl.Schema(
        {
            "set": pl.String,
            "group": pl.String,
            "metric": pl.String,
            "value": pl.Float64,
            "n": pl.Int64,
            "ci_low": pl.Float64,
            "ci_high": pl.Float64,
        }
    )
    return pl.DataFrame(rows, schema).sort("set", "metric", "group")
