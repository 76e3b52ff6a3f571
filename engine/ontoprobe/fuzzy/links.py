"""Whether a model has a link: verdicts, controls, strata and trends, all read from the table of trials.

A family that is scored in another way needs only to give rows of that table, with `correct` from 0 to 1.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from ontoprobe.fuzzy.settings import Settings
from ontoprobe.fuzzy.trials import COUNTS, IS_SCORED, TEST
from ontoprobe.probes import N_STRATA
from ontoprobe.stats import ALPHA, Estimate, Verdict, bar_for, crossed_share, mean_estimate, verdict_for

_VARIANT_NAMES = {"ask": "true-values", "swapped": "swapped-values"}
_CONTROL_NAMES = {
    "comparison": "shuffled-values",
    "attribute": "other-quality",
    "quality": "other-attribute",
    "taxonomy": "no-names",
    "relation": "no-names",
}
_TREND_KEY = ("model", "family", "by", "stratum")
_TREND_SCHEMA = pl.Schema(
    {
        **dict.fromkeys(("model", "family", "by"), pl.String()),
        "stratum": pl.Int64(),
        **dict.fromkeys(("score", "ci_low", "ci_high", "chance"), pl.Float64()),
        "links": pl.Int64(),
    }
)


@dataclass(frozen=True, kw_only=True)
class LinkResult:
    """The verdict on one link in one family. A figure that no probe stands behind is None."""

    link: str
    family: str
    probes: int = 0  # Sentences that only measure priors are not counted.
    score: float | None = None
    chance: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    verdict: Verdict = "undecided"
    bar: float | None = None
    trials: int = 0
    entities: int = 0
    raw: float | None = None  # This is the score with no prior taken out.
    direction: float | None = None  # In `quality`, the right pole gains so often; chance is 0.5.
    top5: float | None = None  # So often, a one-token right answer is among the model's best five words.
    unwinnable: int = 0  # These probes are left out of top5, since no right answer is a single token.
    unscored: int = 0  # These probes have a candidate that the model cannot spell.


@dataclass(frozen=True)
class PartialScore:
    """The score of a control or a stratum of one link and family, with a plain 95% interval."""

    link: str
    family: str
    name: str  # It names the control, or what the strata are split by.
    estimate: Estimate
    trials: int
    stratum: int | None = None
    median: float | None = None  # This is the stratum's median popularity or gap.


def judge_links(
    tests: Sequence[tuple[str, str]], trials: pl.DataFrame, settings: Settings
) -> list[LinkResult]:
    """Gives a verdict for each (link, family) of `tests`, from one model's trials."""
    by_test = trials.filter(COUNTS).partition_by(TEST, as_dict=True)
    # The intervals of a family's links all hold together.
    n_links = Counter(family for _, family in by_test)
    return [
        _judge(link, family, by_test.get((link, family), trials.clear()), n_links[family], settings)
        for link, family in tests
    ]


def _judge(link: str, family: str, trials: pl.DataFrame, n_links: int, settings: Settings) -> LinkResult:
    scored, n_unscored = trials.filter(IS_SCORED), int(trials.filter(~IS_SCORED)["probes"].sum())
    if scored.is_empty():
        return LinkResult(link=link, family=family, unscored=n_unscored)
    estimate = _estimate(scored, n_tests=n_links, alpha=settings.alpha)
    chance = _mean(scored["chance"], scored["probes"])
    bar = None if chance is None else bar_for(chance, settings.bar)
    n_entities = len({entity for entities in scored["entities"].to_list() for entity in entities})
    n_winnable = int(scored["winnable"].sum())
    return LinkResult(
        link=link,
        family=family,
        probes=int(scored["probes"].sum()),
        score=estimate.value,
        chance=chance,
        ci_low=estimate.low,
        ci_high=estimate.high,
        verdict="undecided"
        if bar is None or n_entities < settings.min_entities
        else verdict_for(estimate, bar),
        bar=bar,
        trials=len(scored),
        entities=n_entities,
        raw=_mean(scored["raw"], scored["probes"]),
        direction=_mean(scored["direction"]),
        top5=int(scored["top5"].sum()) / n_winnable if n_winnable else None,
        unwinnable=int(scored["unwinnable"].sum()),
        unscored=n_unscored,
    )


def controls_of(trials: pl.DataFrame) -> Iterator[PartialScore]:
    """Yields the controls of every link and family among one model's trials."""
    for (link, family), test in trials.filter(IS_SCORED).group_by(TEST, maintain_order=True):
        if family == "grounded":
            for (variant,), part in sorted(test.partition_by("variant", as_dict=True).items()):
                name = _VARIANT_NAMES.get(variant, variant)
                yield PartialScore(link, family, name, _estimate(part), len(part))
        elif family in _CONTROL_NAMES:
            yield PartialScore(link, family, _CONTROL_NAMES[family], _estimate(test, "control"), len(test))


def strata_of(trials: pl.DataFrame) -> Iterator[PartialScore]:
    """Yields the score of every link and family among one model's trials, by popularity and by gap."""
    for (link, family), test in trials.filter(IS_SCORED, COUNTS).group_by(TEST, maintain_order=True):
        for by in ("popularity", "gap"):
            strata = test.drop_nulls(f"{by}_stratum").partition_by(f"{by}_stratum", as_dict=True)
            # A link of too few items to split is all in stratum 1, which is not its best known.
            for (stratum,), part in sorted(strata.items()) if len(strata) > 1 else ():
                median = float(np.median(part[by].to_numpy()))
                yield PartialScore(link, family, by, _estimate(part), len(part), stratum, median)


def complete_strata(strata: pl.DataFrame) -> pl.DataFrame:
    """Keeps the links that have every stratum, since any other link would weigh on some strata alone."""
    return strata.filter(pl.len().over("model", *TEST, "by") == N_STRATA)


def trends_of(strata: pl.DataFrame, links: pl.DataFrame, trials: pl.DataFrame) -> pl.DataFrame:
    """Scores each stratum over the trials of all of a family's links. The arguments are a run's tables."""
    chances, trials = links.select("model", *TEST, "chance"), trials.filter(IS_SCORED, COUNTS)
    strata = complete_strata(strata).join(chances, on=["model", *TEST]).sort(*_TREND_KEY, "link")
    rows = []
    for (model, family, by, stratum), by_link in strata.group_by(_TREND_KEY, maintain_order=True):
        pooled = trials.filter(
            pl.col("link").is_in(by_link["link"].to_list()),
            pl.col(f"{by}_stratum") == stratum,
            model=model,
            family=family,
        )
        if len(pooled):
            mean = _estimate(pooled)
        else:  # A run of method 1 did not store which stratum a trial is in.
            mean = mean_estimate([Estimate(*row) for row in by_link["score", "ci_low", "ci_high"].rows()])
        chance = by_link["chance"].mean()
        rows.append((model, family, by, stratum, mean.value, mean.low, mean.high, chance, len(by_link)))
    return pl.DataFrame(rows, _TREND_SCHEMA, orient="row")


def _estimate(
    trials: pl.DataFrame, outcome: str = "correct", n_tests: int = 1, alpha: float = ALPHA
) -> Estimate:
    """Estimates the mean of the column `outcome`, allowing for trials that share a template or an entity."""
    templates, entities = trials["template"].to_list(), trials["entities"].to_list()
    return crossed_share(trials[outcome].to_list(), templates, entities, n_tests, alpha)


def _mean(figures: pl.Series, repeats: pl.Series | int = 1) -> float | None:
    """Each trial's figure counts `repeats` times. A figure that the family lacks has no mean."""
    return None if figures.has_nulls() else float(np.repeat(figures.to_numpy(), np.asarray(repeats)).mean())
