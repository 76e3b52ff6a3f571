import json
import re
import shutil
import xml.etree.ElementTree as ET
from dataclasses import replace

import networkx as nx
import polars as pl
import pyoxigraph
import pytest
from playwright.sync_api import expect
from polars.testing import assert_frame_equal

import ontoprobe
from ontoprobe.report.export import TableCaption, table_captions
from ontoprobe.report.export.tables import latex_table
from ontoprobe.runs import SCHEMAS

ODD = 'A&B-<i>"50%"\\N'
FRAMES = f"""
concepts:
  '{ODD}': {{is-a: FOOD, words: ["=1+1", pudding]}}
events:
  STIR:
    verbs: [stir]
    THEME: {{default: [SOUP, '{ODD}'], sem: FOOD, not: ARTIFACT}}
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory, toy_model):
    folder = tmp_path_factory.mktemp("export")
    (folder / "frames.yaml").write_text(FRAMES)
    sampling = ontoprobe.Sampling(words=3, pairs=12)
    return ontoprobe.run(
        frames=folder / "frames.yaml", link="age", models=toy_model, sampling=sampling, out=folder / "run"
    )


def test_a_finished_run_opens_as_it_was(run):
    opened = ontoprobe.open_run(run.folder)
    for name in SCHEMAS:
        assert_frame_equal(getattr(opened, name), getattr(run, name), check_exact=True)


def test_report_redraws_the_same_page_without_a_model(run, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("ontoprobe.scoring.loading.open_scorer", None)
    code, output, _ = cli("report", run.folder, "--out", tmp_path / "again.html", "--json")
    assert (code, json.loads(output)) == (0, {"file": str(tmp_path / "again.html")})
    assert (tmp_path / "again.html").read_text() == (run.folder / "report.html").read_text()


def test_every_kind_of_figure_is_drawn_in_every_format(run, tmp_path):
    kinds = {name.split("-")[0]: chart for name, chart in ontoprobe.figures(run).items()}
    assert kinds.keys() >= {"graph", "curve", "shares", "links", "failures"}
    for chart in kinds.values():
        svg, pdf, png = ontoprobe.export_run(run, tmp_path, match=f"figures/{chart.name}.")
        assert 50 < float(ET.parse(svg).getroot().get("height")) < 3000
        assert (pdf.read_bytes()[:4], png.read_bytes()[:4]) == (b"%PDF", b"\x89PNG")
    assert "SOUP" in "".join(ET.fromstring(kinds["graph"]._repr_svg_()).itertext())


def test_an_exported_figure_has_its_caption_n_and_legend(run, tmp_path):
    (svg,) = ontoprobe.export_run(run, tmp_path, formats="svg", match="figures/links")
    drawn = " ".join(" ".join(ET.parse(svg).getroot().itertext()).split())
    trials = run.links.filter(pl.col("probes") > 0)["trials"]
    assert f"n = {trials.min()} to {trials.max()} trials" in drawn
    for words in (
        "Right choices by link and family: toy-model",
        "A tick is linked",
        "the bar is 20% of the way",
        "below chance",
        "grounded: the",
    ):
        assert words in drawn
    assert "relation: " not in drawn
    assert drawn.endswith(ontoprobe.figures(run)["links"].caption.partition(". ")[2])


def test_an_exported_table_has_its_caption_n_and_legend(run, tmp_path):
    settings = run.manifest.settings | {"alpha": 0.1, "bar": 0.3}
    loose = replace(run, manifest=replace(run.manifest, settings=settings))
    (tex,) = ontoprobe.export_run(loose, tmp_path, formats="tex", match="verdicts")
    notes = " ".join(re.findall(r"\\(?:small|footnotesize) (.*)\} \\\\", tex.read_text()))
    for words in (
        "Right choices by link",
        "From toy-model",
        "+ is linked",
        r"the bar is 30\% of the way",
        r"together at 90\%",
        "quality: the",
    ):
        assert words in notes
    assert f"age & quality & 50 & {run.links.filter(family='quality')['trials'].item()} & " in tex.read_text()

    tables = {path.stem: path for path in ontoprobe.export_run(run, tmp_path, formats="csv")}
    captions = pl.read_csv(tables.pop("captions"))
    assert set(captions["table"]) == set(tables)
    assert "emergent: the degree" in captions.filter(table="membership")["legend"].item()


def test_every_table_of_a_run_has_a_caption_of_its_own():
    captions = table_captions({name: schema.to_frame() for name, schema in SCHEMAS.items()}, "run", "")
    assert [name for name, said in captions.items() if said.caption.startswith("The table of")] == []


def test_graphs_hold_the_tree_the_numbers_and_the_violations(run, tmp_path):
    graphml, dot = ontoprobe.export_run(run.folder, tmp_path, formats=["GraphML", "dot"])
    graph = nx.read_graphml(graphml)
    assert dict(graph.nodes(data="emergent")) == dict(run.membership["concept", "emergent"].rows())
    edges = {(a, b, kind) for a, b, kind in graph.edges(data="kind")}
    assert (ODD.upper(), "FOOD", "is-a") in edges
    assert len(run.violations) and edges >= set(run.violations["concept", "outranked", "kind"].rows())
    assert f"n = {len(graph)} concepts" in graph.graph["caption"] and "Each node is a" in dot.read_text()
    assert dot.read_text().count("->") == graph.number_of_edges()
    assert r'"A&amp;B-<I>\"50%\"\\N (default)\ndeclared' in dot.read_text()


@pytest.mark.parametrize(
    ("kind", "status", "style"),
    [("other-sense", "clear", "dashed"), ("uneven", "weak", "dashed"), ("uneven", "observation", "bold")],
)
def test_dot_dashes_the_findings_that_the_page_does(run, tmp_path, kind, status, style):
    violations = run.violations.head(1).with_columns(kind=pl.lit(kind), status=pl.lit(status))
    (dot,) = ontoprobe.export_run(replace(run, violations=violations), tmp_path, formats="dot")
    assert f"style={style}" in dot.read_text()


def test_mu_can_be_queried_as_rdf(run, tmp_path):
    (turtle,) = ontoprobe.export_run(run, tmp_path, formats="ttl")
    store = pyoxigraph.Store()
    store.load(path=turtle)
    query = """PREFIX mu: <urn:ontoprobe:mu#> SELECT ?mu
        { ?m mu:concept <urn:ontoprobe:concept#SOUP>;
          mu:event <urn:ontoprobe:event#STIR>; mu:emergent ?mu }"""
    ((mu,),) = store.query(query)
    assert float(mu.value) == pytest.approx(run.membership.filter(concept="SOUP")["emergent"].item())


def test_tables_of_two_runs_tell_the_same_model_apart(run, tmp_path):
    twin = shutil.copytree(run.folder, tmp_path / "twin")
    files = {path.name: path for path in ontoprobe.export_run([run, twin], tmp_path / "out", formats="csv")}
    assert files.keys() >= {"membership.csv", "items.csv", "trials.csv", "differences.csv"}
    assert pl.read_csv(files["links.csv"])["model"].n_unique() == 2
    assert "'=1+1" in files["items.csv"].read_text()
    assert set(ontoprobe.compare([run, twin]).filter(pl.col("n") > 0)["difference"]) == {0}


def test_latex_keeps_text_as_text_and_small_numbers_above_zero():
    table = pl.DataFrame({"a_b": ["[MASK] & 5% of μ | \\x", None], "p": [0.00002, -1.23456], "n": [3, None]})
    assert latex_table(table, TableCaption("Of a_b.", ("95% & more.",))).decode().splitlines()[1:-1] == [
        r"\begin{tabular}{lrr}",
        r"\multicolumn{3}{@{}l}{\small Of a\_b.} \\",
        r"\toprule",
        r"a\_b & p & n \\",
        r"\midrule",
        r"{[}MASK{]} \& 5\% of \ensuremath{\mu} \textbar{} {\textbackslash}x & $2.0 \times 10^{-5}$ & 3 \\",
        r" & $-1.235$ &  \\",
        r"\bottomrule",
        r"\multicolumn{3}{@{}l}{\footnotesize 95\% \& more.} \\",
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--out", "links.csv"], "A report is an HTML file"),
        (["--export", "x", "--format", "latex"], "There is no format 'latex'"),
        (["--export", "x", "--format", "dot", "--match", "nothing"], "Names are like graphs/"),
        (["--format", "svg"], "Add --export"),
        (["elsewhere"], "elsewhere: There is no run here"),
    ],
)
def test_a_bad_request_writes_nothing(run, cli, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    code, _, notes = cli("report", run.folder, *arguments)
    assert code == 2 and words in notes and not list(tmp_path.iterdir())


def test_an_unfinished_or_edited_run_is_refused(run, tmp_path):
    copy = shutil.copytree(run.folder, tmp_path / "copy")
    (copy / "links.csv").write_text((copy / "links.csv").read_text().replace("score,", "points,"))
    with pytest.raises(ontoprobe.InputError, match=r"links\.csv: .* no longer as it was written"):
        ontoprobe.open_run(copy)
    (copy / "run.json").write_text(
        (copy / "run.json").read_text().replace('"finished": true', '"finished": false')
    )
    with pytest.raises(ontoprobe.InputError, match="did not finish"):
        ontoprobe.open_run(copy)


def test_results_show_their_report_in_a_notebook(run, visit, tmp_path):
    notebook = tmp_path / "notebook.html"
    notebook.write_text(
        f'<!doctype html><meta charset="utf-8">{ontoprobe.open_run(run.folder)._repr_html_()}'
    )
    report = visit(notebook.as_uri()).frame_locator("iframe")
    report.get_by_role("link", name="Attribute links").click()
    expect(report.locator("#links")).to_be_focused(timeout=30_000)
    expect(report.locator("[data-figure=graph]")).to_contain_text("SOUP")
    assert run._repr_html_() == ontoprobe.open_run(run.folder)._repr_html_()
