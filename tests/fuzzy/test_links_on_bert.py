"""Relations and a user's own table, on real models."""

import pytest

import ontoprobe


def test_bert_knows_capitals(tmp_path):
    (row,) = ontoprobe.run(link="capital", only="links", out=tmp_path).links.to_dicts()
    assert (row["family"], row["verdict"], row["chance"]) == (
        "relation",
        "linked",
        pytest.approx(0.2, abs=0.02),
    )


def test_the_papers_table_runs_as_it_is_and_its_failures_get_their_kinds(cli, shared_data, tmp_path, write):
    paper = (shared_data.parent / "papers" / "attribute-links.txt").read_text(encoding="utf-8")
    table = write("\n".join(line for line in paper.splitlines() if line.count("\t") == 2), "table.tsv")
    results = ontoprobe.run(probes=table, as_written=True, out=tmp_path / "run")
    (row,) = results.links.to_dicts()
    assert (row["probes"], row["unwinnable"], row["verdict"]) == (19, 4, "undecided")
    kinds = dict(results.failures["text", "kind"].rows())
    assert len(kinds) == round(19 * (1 - row["score"]))
    assert kinds["What's heavier or [MASK], gold or silver ?"] == "antonym-echo"
    assert kinds["To know which is heavier, gold or silver, you need their [MASK]"] == "artefact"
    assert "[MASK] such as gold, silver and copper" not in kinds
    assert (
        "of your 19 sentences" in cli("run", "--probes", table, "--as-written", "--out", tmp_path / "run")[1]
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("text,expected\nNo blank.,word\n", "line 2: .* no blank"),
        ("Sentence;Answer\nA [MASK].;\n", "line 2: No word is expected"),
        ("text,word\nA [MASK].,b\n", "line 1: No column is named expected"),
    ],
)
def test_a_broken_table_gets_its_line(write, tmp_path, text, words):
    with pytest.raises(ontoprobe.InputError, match=words):
        ontoprobe.run(probes=write(text, "table.csv"), out=tmp_path / "run")
