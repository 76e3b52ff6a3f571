"""Pages and exports hold no local path."""

import base64
import gzip
import json
import re
import shutil
from pathlib import Path

import polars as pl
import pytest

import ontoprobe
from ontoprobe.charts import Chart
from ontoprobe.runs import InputRecord, Manifest, Measure, ModelRecord, StudyResults, measures_table

FIRST = Path(__file__).parents[1] / "stored" / "format-1"
HUB_NAME = "distilbert/distilbert-base-uncased"


def as_local(folder, model, digit="a"):
    """The first version's stored run, as if its model and inputs had been in a private folder."""
    shutil.copytree(FIRST, folder)
    manifest = json.loads((folder / "run.json").read_text())
    manifest["models"][0] |= {"name": model, "revision": digit * 64}
    manifest["inputs"]["facts"]["file"] = "/home/secret/data/facts.csv"
    (folder / "run.json").write_text(json.dumps(manifest))
    for table in folder.glob("*.csv"):
        table.write_text(table.read_text().replace(HUB_NAME, model))
    with (folder / "unscored.csv").open("a") as unscored:
        unscored.write(f"{model},age,,no dates in /home/secret/data/facts.csv\n")
    items = pl.read_parquet(folder / "items.parquet")
    items.with_columns(model=pl.lit(model)).write_parquet(folder / "items.parquet")
    return folder


def data_of(page):
    return gzip.decompress(base64.b64decode(re.search('<script id="data"[^>]*>([^<]*)', page)[1])).decode()


@pytest.mark.parametrize("model", ["/home/secret/my models/bert/", "secret/bert", r"C:\Users\secret\bert"])
def test_a_page_names_a_local_model_by_its_folder(tmp_path, model):
    run = ontoprobe.open_run(as_local(tmp_path / "secret" / "run", model))
    assert "<title>ontoprobe: bert</title>" in run.page and "no dates in facts.csv" in data_of(run.page)
    assert "secret" not in run.page + data_of(run.page) + repr(run)
    assert set(run.links["model"]) == {model}


def test_an_export_tells_namesakes_apart_without_their_parents(tmp_path):
    runs = [as_local(tmp_path / digit, f"/home/secret/{digit}/bert", digit) for digit in "ab"]
    files = ontoprobe.export_run(runs, tmp_path / "paper", formats=["csv", "tex", "graphml", "dot", "ttl"])
    assert not [file for file in files if "secret" in file.name + file.read_text(encoding="utf-8")]
    assert "secret" not in str([vars(figure) for figure in ontoprobe.figures(runs).values()])
    links = pl.read_csv(tmp_path / "paper" / "tables" / "links.csv")
    assert set(links["model"]) == {"bert (aaaaaaaa)", "bert (bbbbbbbb)"}


def test_a_studys_notes_settings_tables_and_figures_lose_their_paths(tmp_path):
    name, file = "/home/secret/bert", "/mnt/secret/sets/pairs.csv"
    model = ModelRecord(name=name, revision="a" * 64, precision="exact", arithmetic="float32", device="cpu")
    settings = {"vectors": "~/secret/glove.txt", "relation": "and/or"}
    inputs = {"set": InputRecord(file, "0")}
    measure = Measure(set="pairs", metric="accuracy", value=1, n=1, note=f"{file}, line 2")
    study = StudyResults(
        folder=tmp_path,
        manifest=Manifest(study="x", models=(model,), seed=0, settings=settings, inputs=inputs, n_probes=1),
        title="Pairs",
        notes=(f"{name} read /mnt/secret/sets/more/b.csv and /people/person/place_of_birth.",),
        charts=(Chart("c", f"Of {name}.", {"marks": [], "title": name}),),
        tables={"measures": measures_table(name, [measure])},
    )
    page = ontoprobe.make_report(study).read_text(encoding="utf-8")
    assert "bert read b.csv and /people/person/place_of_birth." in page and "and/or" in page
    files = ontoprobe.export_run(study, tmp_path / "paper", formats=["csv", "svg"])
    assert "secret" not in page + "".join(file.read_text(encoding="utf-8") for file in files)


def test_a_drafted_frame_names_its_model_by_its_folder(toy_model, monkeypatch):
    monkeypatch.setattr("ontoprobe.authoring.suggesting.draft_yaml", lambda *parts: parts[-1])
    assert ontoprobe.suggest("stir", roles="agent", model=toy_model).yaml == Path(toy_model).name
