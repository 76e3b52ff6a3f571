"""Passes that cannot change a figure are not made. These tests count tokens, and never time them."""

from dataclasses import replace

import numpy as np
import pytest

from ontoprobe.callbacks import no_progress
from ontoprobe.fuzzy import Settings, best_first
from ontoprobe.probes import frameless_candidate, frameless_probes, frameless_wording
from ontoprobe.runs import FitRanking, rank_slots, score_slots
from ontoprobe.scoring import ModelOptions
from ontoprobe.scoring.runner import Runner

WORDS = ["soup", "tea", "coffee", "pot", "sauce", "car", "idea", "lentil", "gazpacho", "room", "egg", "☃"]


def probes_for(role, words=WORDS, verb="stir", others=None):
    candidates = (frameless_candidate(word, [word]) for word in words)
    return frameless_probes(role, frameless_wording(verb, role, others or {}), candidates)


@pytest.fixture(scope="module")
def scorer(toy_model):
    return ModelOptions(toy_model).open()


@pytest.fixture
def passes(monkeypatch, tmp_path):
    """Every pass that the model makes, from an empty cache."""
    made, predict = [], Runner._predict
    monkeypatch.setenv("ONTOPROBE_CACHE", str(tmp_path))
    monkeypatch.setattr(
        Runner, "_predict", lambda self, new, *rest: made.extend(new) or predict(self, new, *rest)
    )
    return made


def test_slots_and_anchors_of_several_scales_make_no_pass_twice(scorer, passes):
    probes = [*probes_for("THEME"), *probes_for("THEME", others={"AGENT": "cook"})]
    scored = score_slots(scorer, probes, Settings(reverse_weight=0), no_progress)
    for scores, names_porter in zip(scored, (False, True), strict=True):
        assert len(scores.anchors) == 10 and ("porter" in scores.anchors[0].probes[0].text) == names_porter
    assert len(passes) == len(set(passes))


@pytest.mark.parametrize(
    ("model", "role", "reverse_weight"),
    [("toy_model", "THEME", 0.8), ("toy_model", "THEME", 0.0), ("toy_causal_model", "AGENT", 0.8)],
)
def test_a_ranking_gives_the_order_of_the_full_fits(request, model, role, reverse_weight):
    scorer, settings = (
        ModelOptions(request.getfixturevalue(model)).open(),
        Settings(reverse_weight=reverse_weight),
    )
    (scores,) = score_slots(scorer, probes_for(role), settings, no_progress, with_scale=False)
    (ranking,) = rank_slots(scorer, probes_for(role), settings, no_progress)
    order = best_first(range(len(WORDS)), scores.fits(settings.prior_weight))
    assert ranking.leaders(order[1::2], 3, among=5) == order[1:5:2]
    assert [ranking.place(row) for row in order] == list(range(len(WORDS)))


def test_a_ranking_leaves_most_cues_unscored_and_never_errs(scorer):
    """The scores are drawn as widely as BERT's lie, since a toy model finds every cue's word unlikely."""
    probes = probes_for("THEME", ["soup"] * 100)
    (blank,) = score_slots(scorer, probes, Settings(reverse_weight=0), no_progress, with_scale=False)
    rng, asked = np.random.default_rng(0), []
    for _ in range(30):
        scores = replace(blank, logprobs=rng.normal(-7, 1.5, (100, 1)).repeat(6, 1), settings=Settings())
        cues, wanted = -rng.gamma(4, 1, (100, 2)), set(np.argsort(-scores.logprobs[:, 0])[:20:2])
        order = best_first(range(100), replace(scores, cue_gains=cues).fits(0.5))
        ranking = FitRanking(
            scores, 2, lambda pairs, cues=cues: asked.extend(pairs) or [*map(cues.item, pairs)]
        )
        assert ranking.leaders(wanted, 3, among=10) == [row for row in order[:10] if row in wanted][:3]
    assert len(asked) < 30 * 200 / 2
