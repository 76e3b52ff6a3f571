"""Priors cost only the passes that an answer rests on."""

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

import ontoprobe
from ontoprobe.callbacks import no_progress
from ontoprobe.fuzzy.background import log_mean
from ontoprobe.probes import background_sentences, frameless_candidate, frameless_probes
from ontoprobe.runs import score_slots
from ontoprobe.scoring import load_scorer


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOPROBE_CACHE", str(tmp_path))
    return tmp_path


def test_the_top_of_a_guess_is_that_of_the_whole_table_and_takes_fewer_priors(toy_model, cache):
    def n_stored():
        return sum(pl.read_parquet(file)["pieces"].explode().gt(1).sum() for file in cache.rglob("answers-*"))

    top = ontoprobe.guess("She stirred the zzz.", model=toy_model, top=3)
    n_for_top = n_stored()
    whole = ontoprobe.guess("She stirred the zzz.", model=toy_model)
    assert_frame_equal(top, whole.filter(pl.int_range(pl.len()).over("kind") < 3))
    assert n_for_top < n_stored()


def test_fits_of_one_token_words_take_each_background_sentence_once(toy_model):
    scorer = load_scorer(toy_model)
    probes = frameless_probes("AGENT", ["The [MASK] ate."], [frameless_candidate("DOG", ["dog"])])
    (plain,) = score_slots(scorer, probes, ontoprobe.Settings(), no_progress, with_scale=False)
    assert scorer.usage.passes == 1 + len({text for row in background_sentences("AGENT") for text in row})
    (scaled,) = score_slots(scorer, probes, ontoprobe.Settings(), no_progress)
    assert plain.fits(0.5) == scaled.fits(0.5)


def test_a_very_long_phrase_has_a_finite_prior():
    assert log_mean(np.array([[-900.0], [-900.0]])) == pytest.approx([-900])
