"""Emergent μ against people's ratings: DTFit, Rosch's typicality, and who does what to whom in ROLE-88.

    python benchmarks/ratings.py DATA [--model M] [--half tuning]

DATA holds ratings/dtfit, ratings/rosch and diagnostics, as their authors publish them. DTFit's verbs are
sorted, and every second one, from the first, is for tuning. Figures are reported on the others.
"""

import argparse
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import polars as pl

import ontoprobe
from ontoprobe import defaults
from ontoprobe.english import zipf
from ontoprobe.stats import binomial_share, bootstrap, spearman

SETS = {
    "patients": ("Triples", "object"),
    "instruments": ("Instr", "instrument"),
    "locations": ("Loc", "location"),
    "agents": ("Triples_SBJ", "subject"),
}
N_RESAMPLES = 1000


def read_tsv(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, separator="\t", quote_char=None).rename(str.lower)


def fit_rows(rows: pl.DataFrame, model: str, role: str | None = None) -> pl.DataFrame:
    with tempfile.TemporaryDirectory() as scratch:
        rows.write_csv(path := Path(scratch, "rows.csv"))
        return ontoprobe.fit(path, role=role, model=model).table


def rho(rows: pl.DataFrame, column: str = "emergent") -> float:
    found = spearman(rows[column], rows["rating"])
    return float("nan") if found is None else found


def with_interval(rows: pl.DataFrame, by: str, measure: Callable[[pl.DataFrame], float]) -> str:
    """A 95% bootstrap interval over whole verbs or categories."""
    groups = rows.partition_by(by)
    found = bootstrap(lambda drawn: measure(pl.concat([groups[n] for n in drawn])), len(groups), N_RESAMPLES)
    return f"{found.value:.2f}" + ("" if found.low is None else f" ({found.low:.2f} to {found.high:.2f})")


def length_effect(rows: pl.DataFrame) -> float:
    """How much higher the fit of a word of several pieces is than a one-piece word's with the same rating."""
    design = np.column_stack([rows["pieces"] > 1, rows["rating"], np.ones(len(rows))])
    return float(np.linalg.lstsq(design, rows["fit"].to_numpy())[0][0])


def typical_wins(rows: pl.DataFrame, filler: str) -> float:
    """The share of pairs in one context where the typical filler has the higher μ."""
    context = [c for c in ("subject", "verb", "object") if c != filler]
    pairs = rows.filter(typicality="T").join(rows.filter(typicality="AT"), on=context)
    return float((pairs["emergent"] > pairs["emergent_right"]).to_numpy().mean())


def report(name: str, rows: pl.DataFrame, filler: str, group: str, model: str) -> None:
    sentences = ontoprobe.score(rows["sentence"], model=model)["logprob"]
    rows = rows.with_columns(zipf=pl.Series([zipf(word) for word in rows[filler]]), whole=sentences)
    within = [rho(part) for part in rows.partition_by(group) if len(part) >= 4]
    n_unscored, n_long = rows["emergent"].null_count(), (rows["pieces"] > 1).sum()
    print(f"{name}: {len(rows)} rows, {n_unscored} unscored, {n_long} of several pieces")
    print(f"  rho {with_interval(rows, group, rho)}; one token only {rho(rows.filter(pieces=1)):.2f}")
    print(f"  frequency {rho(rows, 'zipf'):.2f}; sentence scores {rho(rows, 'whole'):.2f}")
    print(f"  within a {group} {np.nanmean(within):.2f}")
    print(f"  length effect {with_interval(rows, group, length_effect)}")
    if "typicality" in rows.columns:
        print(
            f"  typical over atypical {with_interval(rows, group, lambda part: typical_wins(part, filler))}"
        )


def dtfit(data: Path, model: str, half: str) -> None:
    files = {
        path.stem.partition("_")[2]: read_tsv(path) for path in (data / "ratings" / "dtfit").glob("*.tsv")
    }
    verbs = sorted({verb for rows in files.values() for verb in rows["verb"]})[half != "tuning" :: 2]
    for name, (file, filler) in SETS.items():
        rows = fit_rows(files[file].filter(pl.col("verb").is_in(verbs)), model, role=filler)
        sentence = pl.col("sentence").str.replace(r" \.$", ".")
        report(name, rows.with_columns(sentence, rating="mean_rat"), filler, "verb", model)


def rosch(data: Path, model: str) -> None:
    """Nothing was tuned on these."""
    rows = ontoprobe.fit(data / "ratings" / "rosch" / "rosch1975_ratings.csv", model=model).table
    sentence = pl.format("The {} is a kind of {}.", "item", "category")
    report(
        "typicality",
        rows.with_columns(rating=-pl.col("rating"), sentence=sentence),
        "item",
        "category",
        model,
    )


def role_direction(data: Path, model: str) -> None:
    """Each item's two people in both roles. Does the plausible way round score higher?"""
    items = read_tsv(next((data / "diagnostics").glob("ROLE*"))).filter(pl.col("item").str.ends_with("-a"))
    rows = []
    for context, verb in items.select("context", "target").rows():
        if found := re.search(r"which (.+) the (.+) had", context):
            theme, agent = found.groups()
            for doer, other in ((agent, theme), (theme, agent)):
                rows += [(verb, "AGENT", doer, "", other), (verb, "THEME", other, doer, "")]
    table = pl.DataFrame(rows, ["event", "role", "filler", "agent", "theme"], orient="row")
    agent, theme, wrong_agent, wrong_theme = fit_rows(table, model)["fit"].to_numpy().reshape(-1, 4).T
    print(f"role direction: {len(agent)} of {len(items)} items")
    margins = {
        "AGENT slot": agent - wrong_agent,
        "THEME slot": theme - wrong_theme,
        "both slots": agent - wrong_agent + theme - wrong_theme,
    }
    for name, margin in margins.items():
        share = binomial_share((margin > 0).tolist())
        print(f"  {name} {share.value:.2f} ({share.low:.2f} to {share.high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=defaults.MODEL)
    parser.add_argument("--half", choices=("tuning", "reported"), default="reported")
    arguments = parser.parse_args()
    dtfit(arguments.data, arguments.model, arguments.half)
    if arguments.half == "reported":
        rosch(arguments.data, arguments.model)
        role_direction(arguments.data, arguments.model)


if __name__ == "__main__":
    main()
