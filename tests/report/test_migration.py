"""A run folder of format 1 has no table of trials, and gets one when it is opened."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import ontoprobe
from ontoprobe.report.contents import contents_of

FIRST = Path(__file__).parents[1] / "stored" / "format-1"
UNKNOWN = ("direction", "top5", "winnable", "unwinnable")


def as_format_1(results, folder):
    shutil.copytree(results.folder, folder)
    (folder / "trials.parquet").unlink()
    manifest = json.loads((folder / "run.json").read_text())
    del manifest["checksums"]["trials.parquet"]
    (folder / "run.json").write_text(json.dumps({**manifest, "format_version": 1}))
    return ontoprobe.open_run(folder)


def test_a_released_run_shows_what_it_showed_and_is_left_alone(tmp_path):
    """The right examples and the paired scores are those that the released code gives for this folder."""
    folder = shutil.copytree(FIRST, tmp_path / "run")

    def files():
        return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}

    before, run = files(), ontoprobe.open_run(folder)
    rights = contents_of([run]).tables["examples"].filter(pl.col("chosen").is_in("expected"))
    assert rights["family", "chosen"].rows() == [
        ("attribute", "length"),
        ("quality", "long"),
        ("grounded", "longer"),
        ("grounded", "shorter"),
        ("taxonomy", "rivers"),
    ]
    paired = ontoprobe.compare([run, run]).filter(measure="link")
    assert paired["family", "score_a", "n"].rows() == run.links["family", "score", "trials"].rows()
    assert paired["score_b"].to_list() == [1, 0.5, 1, 0, 1]
    controls = run.controls.filter(pl.col("family") != "grounded")["family", "score"]
    assert run.trials.drop_nulls("control")["family", "control"].rows() == controls.rows()
    assert files() == before


def test_derived_trials_are_those_that_a_run_stores(two_models, tmp_path):
    migrated = as_format_1(two_models, tmp_path / "run")
    # Method 1 had none of the other families, and judged `quality` by another rule.
    is_alike = pl.col("family").is_in(["attribute", "grounded", "comparison", "taxonomy"])
    derived, stored = (
        run.trials.filter(is_alike).drop(*UNKNOWN, "concept", "fingerprint") for run in (migrated, two_models)
    )
    assert_frame_equal(derived, stored, check_exact=True)
    assert migrated.trials.schema == two_models.trials.schema
    assert migrated.trials.select(UNKNOWN).unique().rows() == [(None,) * len(UNKNOWN)]


def test_a_users_sentences_keep_their_outcomes(toy_model, write, tmp_path):
    best = ontoprobe.fill("It is [MASK].", model=toy_model, top=1)["word"][0]
    table = write(f"text,expected\nIt is [MASK].,☃|{best}\nHe is [MASK].,old\nShe is [MASK].,☃\n", "own.csv")
    results = ontoprobe.run(probes=table, models=toy_model, out=tmp_path / "new")
    assert results.trials["correct"].to_list() == [1, 0, None]
    migrated = as_format_1(results, tmp_path / "old")
    assert_frame_equal(migrated.trials.drop(UNKNOWN), results.trials.drop(UNKNOWN))


def test_a_new_run_that_lost_its_trials_is_refused(two_models, tmp_path):
    folder = shutil.copytree(two_models.folder, tmp_path / "run")
    (folder / "trials.parquet").unlink()
    with pytest.raises(ontoprobe.InputError, match=r"trials\.parquet: This file is missing"):
        ontoprobe.open_run(folder)
