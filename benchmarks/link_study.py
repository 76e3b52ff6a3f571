"""Which attribute links hold in three models, on real Wikidata facts.

    python benchmarks/link_study.py DATA TABLE OUT

DATA holds facts.csv, a fact table, and exports/, query results with sitelink counts. TABLE is Table 1 of
Beloucif and Biemann, with its three columns separated by tabs. OUT keeps the runs, so a second call is quick.
"""

import sys
from pathlib import Path

import polars as pl

import ontoprobe
from ontoprobe.probes import write_probes
from ontoprobe.stats import crossed_share

MODELS = ("google-bert/bert-base-uncased", "FacebookAI/roberta-base", "distilbert/distilbert-base-uncased")
PAPERS_MODEL = "google-bert/bert-large-uncased"
# By file: the class of its items, and the links that it serves.
EXPORTS = {
    "Personalities_yearOfBirth": ("Q5", "age"),
    "players_height": ("Q5", "height"),
    "city_population": ("Q515", "population"),
    "river_length": ("Q4022", "length"),
    "mountain_height": ("Q8502", "mountain-height"),
}
MARKS = {"linked": "+", "not-linked": "-", "undecided": "?"}


def verdicts(data: Path, out: Path) -> None:
    results = ontoprobe.run(facts=data / "facts.csv", only="links", models=MODELS, out=out / "facts")
    for (link,), rows in results.links.group_by("link", maintain_order=True):
        print(f"{link}: {rows['entities'].max()!r} entities")
        for (model,), cells in rows.filter(pl.col("probes") > 0).group_by("model", maintain_order=True):
            figures = cells["score", "ci_low", "ci_high", "verdict"].rows()
            print(
                f"  {model:<36}",
                " | ".join(f"{s:.2f} {MARKS[v]} ({a:.2f}-{b:.2f})" for s, a, b, v in figures),
            )
    measured = results.links.filter(pl.col("entities") >= ontoprobe.Settings().min_entities)
    by_family = measured.group_by("family", "model", maintain_order=True)
    print(
        by_family.agg(
            pl.len(), (pl.col("verdict") == "linked").sum(), pl.mean("score", "raw", "top5", "direction")
        )
    )
    controls = results.controls.join(measured, on=["model", "link", "family"], how="semi")
    print(controls.pivot("model", index=["family", "control"], values="score", aggregate_function="mean"))
    print(results.failures.pivot("model", index="kind", values="probe", aggregate_function="len"))


def strata(data: Path, out: Path) -> None:
    """The comparison family alone, with more pairs, pooled over the links."""
    probes = []
    for name, (kind, link) in EXPORTS.items():
        ontoprobe.import_facts(data / "exports" / f"{name}.csv", classes=[kind], out=out / f"{name}.csv")
        made = ontoprobe.generate(
            facts=out / f"{name}.csv", link=link, only="links", sampling=ontoprobe.Sampling(pairs=432)
        )
        probes += [probe for probe in made.probes if probe.family == "comparison"]
    write_probes(probes, out / "exports.jsonl")
    results = ontoprobe.run(probes=out / "exports.jsonl", models=MODELS, out=out / "exports")
    print(results.links.select("model", "link", "trials", "score", "ci_low", "ci_high", "verdict"))
    print(results.strata.pivot("stratum", index=["by", "link"], values="median", aggregate_function="first"))
    asked = pl.DataFrame([vars(probe) for probe in probes]).select(
        "popularity_stratum", "gap_stratum", probe="id"
    )
    right = (
        results.items.filter(expected=True)
        .unique(["model", "trial"], maintain_order=True)
        .join(asked, on="probe")
    )
    wrong = results.items.filter(expected=False).select(
        "model", "probe", rival=pl.col("logprob") - pl.col("prior")
    )
    trials = right.join(wrong, on=["model", "probe"]).with_columns(
        won=pl.col("logprob") - pl.col("prior") > pl.col("rival")
    )
    for by in ("popularity_stratum", "gap_stratum"):
        for key, part in trials.sort("model", by).group_by("model", by, maintain_order=True):
            share = crossed_share(
                part["won"].to_list(), part["template"].to_list(), part["entities"].to_list()
            )
            print(by, *key, f"{share.value:.2f} ({share.low:.2f}-{share.high:.2f}), {len(part)} trials")


def papers_table(table: Path, out: Path) -> None:
    results = ontoprobe.run(probes=table, as_written=True, models=(PAPERS_MODEL, *MODELS), out=out / "table")
    print(results.links.select("model", "probes", "score", "unwinnable"))
    print(
        results.failures.pivot("model", index=["one_token", "kind"], values="probe", aggregate_function="len")
    )


if __name__ == "__main__":
    pl.Config(
        tbl_rows=-1, tbl_cols=-1, tbl_width_chars=160, float_precision=2, tbl_hide_column_data_types=True
    )
    data, table, out = map(Path, sys.argv[1:])
    papers_table(table, out)
    strata(data, out)
    verdicts(data, out)
