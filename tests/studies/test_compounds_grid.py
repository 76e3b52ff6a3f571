"""The grid and its statistics, against slow and plain calculations."""

import numpy as np
import pytest
import torch
from scipy.spatial.distance import cosine as distance
from scipy.stats import bootstrap, norm, spearmanr, t
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.preprocessing import StandardScaler
from transformers import AutoModel, AutoTokenizer

from ontoprobe.scoring import load_scorer
from ontoprobe.studies.compounds.cues import CUES
from ontoprobe.studies.compounds.grid import sample_estimates, settings_table
from ontoprobe.studies.compounds.measure import selected_estimates, setting_rhos
from ontoprobe.studies.compounds.read import EVERY_SAMPLE, SentenceSample, draw, parse_compound
from ontoprobe.studies.compounds.regression import PENALTY, Regression, folds, held_out, held_out_rhos
from ontoprobe.studies.correlations import mean_rho, rhos

SENTENCES = [  # before, modifier, head, after
    ("She bought a", "kiwifruit", "smoothie", "at noon ."),
    ("", "kiwifruit", "smoothies", "are unbelievably green , or so my grandmother always says"),
    ("No", "Kiwifruit", "Smoothie", ""),
]


def plain_vectors(model, tokenizer, parts, layers, pool):
    ids = [tokenizer.encode(part, add_special_tokens=False) for part in parts]
    roles = ["cls", *(role for role, part in zip("cmhc", ids, strict=True) for _ in part), "sep"]
    with torch.no_grad():
        states = model(
            torch.tensor([[101, *np.concatenate(ids).astype(int), 102]]), output_hidden_states=True
        )
    wanted = {"modifier": ["m"], "head": ["h"], "compound": ["m", "h"], "context": ["c"], "cls": ["cls"]}
    return {
        name: pool(
            [
                states.hidden_states[n][0, at].numpy()
                for n in layers
                for at, r in enumerate(roles)
                if r in own
            ],
            0,
        )
        for name, own in wanted.items()
    }


def plain_estimate(name, vectors):
    function, arguments = name.rstrip(")").split("(")
    if function == "cos":
        return 1 - distance(*(vectors[vector] for vector in arguments.split(", ")))
    m, h = (1 - distance(vectors[word], vectors[arguments]) for word in ("modifier", "head"))
    return {"ADD": m + h, "MULT": m * h, "COMB": m + h + m * h}[function]


def test_settings_match_a_plain_calculation_and_sentences_run_once(toy_model):
    scorer, compound = load_scorer(toy_model), parse_compound("kiwifruit smoothie")
    sample = SentenceSample(10, "any")
    taken = draw([compound], [" ".join(parts).strip() for parts in SENTENCES], 10, 0)[compound].take(sample)
    found = dict(sample_estimates(scorer, [taken, taken[:2]]))[0]
    assert scorer.usage.passes == len(SENTENCES)

    model, tokenizer = AutoModel.from_pretrained(toy_model), AutoTokenizer.from_pretrained(toy_model)
    settings = settings_table([sample], scorer.n_layers).with_row_index()
    for setting in settings.gather_every(5).iter_rows(named=True):
        layers, pool = (
            range(setting["first_layer"], setting["last_layer"] + 1),
            getattr(np, setting["pooling"]),
        )
        by_sentence = [plain_vectors(model, tokenizer, parts, layers, pool) for parts in SENTENCES]
        if setting["level"] == "type":
            by_sentence = [
                {name: np.mean([vectors[name] for vectors in by_sentence], 0) for name in by_sentence[0]}
            ]
        expected = np.mean([plain_estimate(setting["estimate"], vectors) for vectors in by_sentence])
        assert found[setting["index"]] == pytest.approx(expected, abs=1e-4), setting


def test_the_whole_grid_has_the_published_size():
    assert settings_table(EVERY_SAMPLE, 12).n_unique() == 41_496


def test_correlations_match_scipy_with_ties():
    generator = np.random.default_rng(0)
    estimates, ratings = generator.integers(5, size=(6, 30)).astype(float), generator.integers(4, size=30)
    assert rhos(estimates, ratings) == pytest.approx([spearmanr(row, ratings).statistic for row in estimates])
    assert np.isnan(rhos(np.ones((1, 30)), ratings)[0])


def test_the_interval_of_a_correlation_matches_scipy_with_ties():
    generator = np.random.default_rng(0)
    ratings = generator.integers(4, size=30).astype(float)
    estimates = ratings + generator.integers(5, size=(2, 30))
    found = mean_rho(estimates, ratings)
    expected = bootstrap(
        (np.arange(30),),
        lambda rows: spearmanr(estimates[:, rows], ratings[rows], axis=1).statistic[2, :2].mean(),
        n_resamples=1000,
        method="percentile",
        confidence_level=1 - 2 * norm.cdf(-np.sqrt(30 / 29) * t.ppf(0.975, 29)),
        rng=np.random.default_rng(0),
    )
    assert (found["ci_low"], found["ci_high"]) == pytest.approx(tuple(expected.confidence_interval))


def test_folds_see_through_the_best_of_much_noise_and_find_a_signal():
    generator = np.random.default_rng(0)
    noise, ratings = generator.normal(size=(5000, 100)), generator.normal(size=100)
    assert setting_rhos(noise, ratings).max() > 0.3
    assert rhos(selected_estimates(noise, ratings, 0), ratings).mean() < 0.15
    noise[17] = ratings * 1000
    assert rhos(selected_estimates(noise, ratings, 0), ratings) == pytest.approx(1)


def test_a_fold_never_reads_its_own_ratings():
    generator = np.random.default_rng(1)
    cues, ratings = generator.normal(size=(60, len(CUES))), generator.uniform(0, 5, 60)
    held = np.isin(np.arange(60), next(folds(60, 0))[2])
    changed = np.where(held, 100 - ratings, ratings)
    for predict in (lambda y: held_out(cues, y, CUES, 0)[1], lambda y: selected_estimates(cues.T, y, 0)):
        assert predict(ratings)[0, held] == pytest.approx(predict(changed)[0, held])
        assert predict(ratings)[0, ~held] != pytest.approx(predict(changed)[0, ~held])


def test_plain_weights_predict_as_the_fitted_model_does_and_know_its_error():
    generator = np.random.default_rng(2)
    cues = generator.normal(3, 2, size=(50, len(CUES)))
    ratings = cues[:, 0] + generator.normal(size=50)
    ours, standard = Regression.fit(cues, ratings, CUES), StandardScaler().fit_transform(cues)
    assert ours.predict(cues) == pytest.approx(Ridge(PENALTY).fit(standard, ratings).predict(standard))
    errors = ratings - cross_val_predict(Ridge(PENALTY), standard, ratings, cv=LeaveOneOut())
    assert ours.error == pytest.approx(np.sqrt(np.mean(errors**2)))


def test_subsets_of_cues_score_as_regressions_of_their_own():
    generator = np.random.default_rng(3)
    cues = generator.normal(size=(40, len(CUES)))
    ratings, subsets = cues[:, 0] + generator.normal(size=40), [CUES[:1], CUES[1:5]]
    cues[:, 2], cues[:, 5:] = 1, np.nan  # A cue may not vary, and the cues outside a basis are missing.
    expected = [rhos(held_out(cues, ratings, names, 0)[0], ratings).mean() for names in subsets]
    assert held_out_rhos(cues, ratings, subsets, 0) == pytest.approx(expected)
