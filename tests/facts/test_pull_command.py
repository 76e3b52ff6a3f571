import json

import polars as pl

import ontoprobe


def test_pulled_facts_have_the_right_values_and_make_probes(cli, oxigraph_endpoint, real_rows, tmp_path):
    out = tmp_path / "facts.csv"
    code, _, _ = cli(
        "kb", "pull", "Length", "height", "--endpoint", oxigraph_endpoint, "--limit", 40, "--out", out
    )
    pulled = pl.read_csv(out, infer_schema=False)
    known = {
        (row["item"], row["property"], float(row["value"]), row["unit"]) for row in real_rows if row["unit"]
    }
    found = {
        (item, name, float(value), unit)
        for item, name, value, unit in pulled["item", "property", "value", "unit"].rows()
    }
    assert code == 0 and pulled["item"].n_unique() == 80
    assert found - known == {("Q42", "P2048", 1.96, "Q11573")}  # from the real Turtle file
    assert {probe.link for probe in ontoprobe.generate(facts=out, only="links").probes} == {
        "length",
        "height",
    }


def test_an_unknown_link_is_refused(cli, oxigraph_endpoint, tmp_path):
    code, _, err = cli(
        "kb", "pull", "lenght", "--endpoint", oxigraph_endpoint, "--out", tmp_path / "facts.csv"
    )
    assert code == 2 and "Did you mean length?" in err


def test_a_class_takes_the_place_of_the_links_own(cli, oxigraph_endpoint, tmp_path):
    out = tmp_path / "facts.csv"
    code, printed, err = cli(
        "kb",
        "pull",
        "population",
        "--class",
        "q9002",
        "--endpoint",
        oxigraph_endpoint,
        "--out",
        out,
        "--json",
    )
    assert code == 0 and json.loads(printed)["facts"] == 2
    assert pl.read_csv(out)["label", "class"].rows() == [("Town 0", "Q9002"), ("Town 2", "Q9002")]
    assert "To probe population on Q9002" in err


def test_a_failed_pull_leaves_the_output_as_it_was(cli, scripted, write):
    out = write("old", "facts.csv")
    scripted.answer = lambda handler, query: (403, "", {})
    code, _, _ = cli("kb", "pull", "length", "--endpoint", scripted.url, "--out", out)
    assert (code, out.read_text()) == (2, "old")


def test_a_relation_is_pulled_with_its_values_labels(oxigraph_endpoint):
    frame = ontoprobe.pull("capital", classes="Q9003", endpoint=oxigraph_endpoint).frame
    assert frame["property", "value", "value_label"].row(0) == ("P36", "Q9000000010", "Town 0")
