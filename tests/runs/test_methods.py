"""The methods paragraph says what the folder's own run did, and cites only what its BibTeX file holds."""

import re
from pathlib import Path

import polars as pl
import yaml

import ontoprobe
from ontoprobe.io.cache import checksum
from ontoprobe.runs.methods.citations import references

PAIRS = pl.DataFrame({"good": ["A cat sits."], "bad": ["A cat sit."]})


def methods_of(results):
    text, latex, bibtex = (
        (results.folder / f"methods.{end}").read_text("utf-8") for end in ("txt", "tex", "bib")
    )
    cited = {key for keys in re.findall(r"\\citep\{(.*?)\}", latex) for key in keys.split(",")}
    assert cited == set(re.findall(r"^@\w+\{(\w+),", bibtex, re.MULTILINE))
    assert latex.isascii() and bibtex.isascii() and bibtex.count("{") == bibtex.count("}")
    assert "None" not in text
    return text, latex


def test_a_study_names_its_own_model_method_and_input_and_no_folder(tmp_path, toy_model):
    PAIRS.write_csv(table := tmp_path / "my_pairs 100%.csv")
    text, latex = methods_of(ontoprobe.study_pairs(table, model=toy_model, out=tmp_path / "run"))
    assert f"the masked language model {Path(toy_model).name} (digest" in text
    assert "(Salazar et al., 2020; Kauf and Ivanova, 2023)" in text
    assert f"my_pairs 100%.csv (SHA-256 {checksum(table)[:12]})" in text
    assert r"my{\_}pairs 100{\%}.csv" in latex
    assert "BLiMP" not in text and "/" not in text

    other = ontoprobe.study_pairs(PAIRS, model="distilbert/distilgpt2", per_token=True, out=tmp_path / "run")
    text, _ = methods_of(other)
    assert "the causal language model distilbert/distilgpt2 (revision" in text
    assert "mean score per token" in text and "a data frame" in text
    assert "Salazar" not in text


def test_a_run_describes_only_what_it_probed_with_its_own_settings(tmp_path, toy_model):
    options = {
        "models": toy_model,
        "out": tmp_path,
        "sampling": ontoprobe.Sampling(words=2, pairs=12, seed=5),
    }
    settings = ontoprobe.Settings(prior_weight=0.25, bar=0.3)
    text, _ = methods_of(ontoprobe.run(only="links", link="length", settings=settings, **options))
    assert "the link length" in text and "more than 30% of the way" in text and "seed 5" in text
    assert "A link failure was diagnosed" in text
    assert "bundled, model-written facts" in text and "frames" not in text


def test_a_run_of_properties_alone_says_how_they_were_judged(write, tmp_path, toy_model):
    frames = write("concepts:\n  BIRD: {ABILITY: {default: FLY}}\n  EAGLE: {is-a: BIRD}\n")
    settings = ontoprobe.Settings(max_chance=0.025)
    text, _ = methods_of(
        ontoprobe.run(frames=frames, only="events", models=toy_model, settings=settings, out=tmp_path / "run")
    )
    assert "1 property of 2 concepts" in text and "inherit" in text and "event" not in text
    assert "degree of membership" in text and "at most 2.5% of the time" in text


def test_a_paragraph_that_its_user_edited_is_kept(tmp_path, toy_model):
    ontoprobe.study_pairs(PAIRS, model=toy_model, out=tmp_path)
    (tmp_path / "methods.tex").write_text("My own words.")
    ontoprobe.study_pairs(PAIRS, model=toy_model, out=tmp_path)
    assert (tmp_path / "methods.kept.tex").read_text() == "My own words."


def test_the_references_agree_with_the_citation_file():
    listed = yaml.safe_load((Path(__file__).parents[2] / "CITATION.cff").read_text("utf-8"))["references"]
    cited = {reference.title: reference for reference in references().values()}
    shared = [work for work in listed if work["title"] in cited]
    assert len(shared) >= 13
    for work in shared:
        authors = [f"{author['family-names']}, {author['given-names']}" for author in work["authors"]]
        assert (cited[work["title"]].authors, cited[work["title"]].year) == (authors, work["year"])


def test_a_run_of_events_names_the_reverse_direction_only_if_it_was_used(write, tmp_path, toy_model):
    frames = write("events:\n  STIR:\n    verbs: [stir]\n    THEME: {default: SOUP, sem: FOOD}\n")
    options = {"frames": frames, "only": "events", "models": toy_model, "out": tmp_path / "run"}
    text, latex = methods_of(ontoprobe.run(sampling=ontoprobe.Sampling(words=2), **options))
    assert "1 role of 1 event in the given frames" in text and "We added 0.8 times the reverse" in text
    assert "link" not in text and r"\mu" in latex and "order held without the reverse direction and" in text
    settings = ontoprobe.Settings(reverse_weight=0, prior_weight=0.25)
    text, _ = methods_of(ontoprobe.run(sampling=ontoprobe.Sampling(words=2), settings=settings, **options))
    assert "less 0.25 times" in text and "reverse" not in text
