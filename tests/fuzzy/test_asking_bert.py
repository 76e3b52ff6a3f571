"""`fit`, `guess` and `frames suggest`, on the real bert-base-uncased."""

import io

import polars as pl
import pytest
from scipy.stats import spearmanr

import ontoprobe
from ontoprobe.scoring import Scorer


def test_fit_gives_the_very_mu_that_run_reports(write, tmp_path):
    frames = write("""
        concepts: {FRIED-RICE: {is-a: FOOD}}
        events: {EAT: {AGENT: {default: CHILD}, THEME: {default: [BREAD, FRIED-RICE]}}}
    """)
    run = ontoprobe.run(frames=frames, only="events", out=tmp_path / "run").membership.filter(role="THEME")
    table = write(
        "event,role,filler,agent\neat,THEME,bread,child\neat,THEME,fried rice,child\neat,THEME,☃,child",
        "t.csv",
    )
    fitted = ontoprobe.fit(table).table
    expected = [run.filter(concept=name)["emergent"].item() for name in ("BREAD", "FRIED-RICE")]
    assert fitted["emergent"].to_list()[:2] == pytest.approx(expected, abs=1e-4)
    assert fitted["emergent"][2] is None and "cannot spell" in fitted["unscored"][2]


def test_fit_does_not_write_over_a_column_of_the_table(write):
    with pytest.raises(ontoprobe.InputError, match="own fit"):
        ontoprobe.fit(write("event,role,filler,fit\neat,THEME,bread,good", "t.csv"))


def test_fit_counts_what_it_leaves_out_and_keeps_a_users_file(cli, write, toy_model, tmp_path):
    table = write("event,filler,rating,instrumnet\neat,soup,7,\neat,rock,1,\neat,tea,,\neat,☃,2,\n", "t.csv")
    command = ("fit", table, "--role", "theme", "--model", toy_model, "--out")
    for _ in range(2):
        code, _, err = cli(*command, tmp_path / "fitted.xlsx")
        assert code == 0
    for said in ("Unscored rows: 1 (", "having no rating: 1", "only copied: instrumnet"):
        assert said in err
    assert pl.read_excel(tmp_path / "fitted.xlsx")["filler"].to_list() == ["soup", "rock", "tea", "☃"]
    notes = write("my notes", "own.csv")
    assert cli(*command, notes)[0] == 2 and notes.read_text() == "my notes"


def test_guess_counts_the_concepts_that_it_cannot_score(cli, write, toy_model):
    frames = write("concepts: {SNOWMAN-SIGN: {words: [☃]}}")
    code, _, err = cli("guess", "She saw the zzz", "--top", 1, "--frames", frames, "--model", toy_model)
    assert code == 0 and "cannot spell their words: 1 (SNOWMAN-SIGN)" in err


def test_fit_prints_the_same_rows_and_rho_on_real_ratings(cli, shared_data, write):
    lines = (shared_data / "ratings" / "dtfit" / "TypicalityRatings_Triples.tsv").read_text().splitlines()
    code, out, err = cli("fit", write("\n".join([lines[0], *lines[1::20]]), "t.tsv"), "--role", "THEME")
    rows = pl.read_csv(io.StringIO(out))
    rho = spearmanr(rows["emergent"], rows["mean_rat"]).statistic
    assert code == 0 and rows["OBJECT"].to_list() == [line.split("\t")[2] for line in lines[1::20]]
    assert rho > 0.5 and f"ρ = {rho:.3f} on {len(rows)} rows" in err


def test_guess_narrows_with_a_second_sentence():
    sentences = ["She bought the zzz.", "He poured the zzz into a glass and drank it."]
    classes = ontoprobe.guess(sentences, top=1).filter(kind="class")["concept"]
    assert classes[0] == "BEVERAGE"


def test_guess_on_the_papers_sentence_prefers_clothing_and_furnishings():
    text = "She decided she would rethink the new zzz before buying them for the whole house."
    first, *others = ontoprobe.guess(text, top=3).filter(kind="class")["concept"]
    assert first == "CLOTHING" and "FURNISHING" in others


def test_guess_tells_a_typical_filler_from_a_possible_and_an_absurd_one(write):
    frames = write("concepts: {SHEEP: {wordnet: sheep.n.01}, WHEAT: {wordnet: wheat.n.01}}")
    mu = dict(ontoprobe.guess("She sheared the zzz.", frames=frames)["concept", "emergent"].rows())
    assert max(mu.values()) < 0.95 and abs(mu["SHEEP"] - mu["WHEAT"]) > 0.05
    assert mu["SHEEP"] > 0.4 > 0.2 > mu["VEHICLE"]


def test_guess_needs_the_unknown_word():
    with pytest.raises(ontoprobe.InputError, match="does not have the word zzz"):
        ontoprobe.guess("She bought the wug.")


def test_a_draft_passes_check_and_cannot_vouch_for_its_model(tmp_path):
    draft = tmp_path / "sip.yaml"
    ontoprobe.suggest("sip", roles="theme", out=draft)
    assert ontoprobe.check_frames(draft).events == 1
    assert ontoprobe.declared_mu("SIP", "THEME", "BEVERAGE", frames=draft)["declared"].item() == 0.7
    results = ontoprobe.run(frames=draft, only="events", out=tmp_path / "run")
    assert (
        results.membership.filter(pl.col("tier") != "contrast")["suggested"].all()
        and results.agreement.is_empty()
    )
    with pytest.raises(ontoprobe.InputError, match="exists"):
        ontoprobe.suggest("sip", out=draft)


def test_a_verb_that_the_model_does_not_know_gets_no_draft():
    with pytest.raises(ontoprobe.InputError, match="does not know the verb 'embezzle'"):
        ontoprobe.suggest("embezzle")


def test_a_wrong_frame_gets_changes_with_evidence(write):
    frames = write("events: {DRIVE: {THEME: {default: SOUP, sem: FOOD}}}")
    changes = ontoprobe.suggest("drive", roles=["theme"], frames=frames).changes
    assert {("review this default", "SOUP"), ("add to relaxable-to", "VEHICLE")} <= set(
        changes["change", "concept"].rows()
    )
    assert "car " in changes.filter(concept="VEHICLE")["evidence"].item()


def test_a_draft_repeats_no_word_of_its_sentences_and_scores_few_cues(write, monkeypatch):
    asked, fill = [], Scorer.fill

    def noting(scorer, queries):
        return fill(scorer, (asked.append(query) or query for query in queries))

    monkeypatch.setattr(Scorer, "fill", noting)
    frames = write("events: {STIR: {THEME: {default: COFFEE}, INSTRUMENT: {default: SPOON}}}")
    changes = ontoprobe.suggest("stir", roles=["instrument"], frames=frames).changes.filter(role="INSTRUMENT")
    evidence = " ".join(changes["evidence"])
    assert "tea " in evidence and "coffee" not in evidence
    assert 0 < len(asked) < 300  # Each of the three slots has 200 cues.
