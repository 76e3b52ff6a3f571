"""A study's report in a browser, and its folder."""

import json
from pathlib import Path

import pytest

import ontoprobe

SCRIPT = "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def questions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    choices = [["up", "down"], ["cat", "dog"]]
    for name, words in (("test", (SCRIPT, "hot")), ("valid", ("day",))):
        rows = [{"stem": [word, "cold"], "choice": choices, "answer": 0, "prefix": word} for word in words]
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder


@pytest.fixture(scope="module")
def study(questions, toy_model, tmp_path_factory):
    return ontoprobe.study_analogy(questions, model=toy_model, out=tmp_path_factory.mktemp("study"))


def measure_rows(page):
    return [row.locator("td").all_inner_texts() for row in page.locator(".measures tbody tr").all()]


def test_the_page_shows_the_measures_and_figures_and_fetches_nothing(study, visit):
    address = (study.folder / "report.html").as_uri()
    page = visit(address)
    assert [url for url in page.requests if not url.startswith("data:")] == [address]
    assert [(row[0], row[1], row[3]) for row in measure_rows(page)] == [
        (row["set"], row["metric"], f"{row['value']:.3f}") for row in study.measures.to_dicts()
    ]
    widths = page.eval_on_selector_all("figure img", "images => images.map(image => image.naturalWidth)")
    assert len(widths) == len(study.charts) == 2 and min(widths) > 400


def test_markup_in_an_item_stays_text(study, visit):
    page = visit((study.folder / "report.html").as_uri())
    page.get_by_text("items.csv").click()
    assert page.get_by_role("cell", name=f"{SCRIPT}:cold").first.is_visible()
    assert page.locator("script").count() == 0


def test_a_phone_needs_no_sideways_scrolling(study, visit):
    page = visit((study.folder / "report.html").as_uri(), width=390)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_two_studies_stand_side_by_side(study, questions, toy_model, rival_model, cli, visit, tmp_path):
    rival = ontoprobe.study_analogy(questions, model=rival_model, out=tmp_path / "rival")
    assert cli("report", study.folder, rival.folder, "--out", tmp_path / "both.html")[0] == 0
    page = visit((tmp_path / "both.html").as_uri())
    assert [(row[2], row[4]) for row in measure_rows(page)[:2]] == [
        (Path(model).name, f"{run.measures['value'][0]:.3f}")
        for model, run in ((toy_model, study), (rival_model, rival))
    ]
    assert page.locator("figure img").count() == 4
    (items,) = ontoprobe.export_run([study, rival], tmp_path / "files", formats="csv", match="items")
    assert items.read_text("utf-8-sig").startswith("model,set,")


def test_an_earlier_run_leaves_no_table_behind(questions, toy_model, tmp_path):
    ontoprobe.study_analogy(questions, model=toy_model, out=tmp_path, tune=True)
    assert len(list(tmp_path.rglob("settings.*"))) == 2
    ontoprobe.study_analogy(questions, model=toy_model, out=tmp_path)
    assert not list(tmp_path.rglob("settings.*"))
    assert "settings.csv" not in (tmp_path / "report.html").read_text("utf-8")


def test_the_folder_of_another_study_is_refused(study, toy_model, write):
    table = write("context_aff,context_neg,target_aff,target_neg\nIt is,It is not,hot,cold\n", "neg.csv")
    page = (study.folder / "report.html").read_bytes()
    with pytest.raises(ontoprobe.InputError, match="holds the study analogy"):
        ontoprobe.study_diagnostics(table, model=toy_model, out=study.folder)
    assert (study.folder / "report.html").read_bytes() == page


def test_a_figure_is_saved_with_its_heading(study, visit):
    page = visit((study.folder / "report.html").as_uri())
    with page.expect_download() as saving:
        page.get_by_role("link", name=f"Save {study.charts[0].name} as SVG").press("Enter")
    assert saving.value.suggested_filename == f"{study.charts[0].name}.svg"
    assert study.title in saving.value.path().read_text("utf-8")
