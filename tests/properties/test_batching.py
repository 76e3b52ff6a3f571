"""A score depends on its own input alone: not on the order, the batch's size or its neighbours."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontoprobe.scoring import Choice, Query, load_scorer

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)

WORDS = ["we", "had", "soup", "toothbrush", "fried rice", "unbelievably", ",", "☃"]

phrases = st.lists(st.sampled_from(WORDS[:-1]), max_size=7).map(" ".join)
sentences = phrases.map("{} today.".format)
queries = st.builds(
    Query,
    st.builds("{} [MASK] {}".format, phrases, phrases),
    st.lists(st.sampled_from(WORDS), unique=True, max_size=4).map(tuple),
    st.integers(0, 3),
)
batch_sizes = st.sampled_from([1, 16, 64, 4096])  # in tokens


@pytest.fixture(scope="module")
def scorer_with(toy_model):
    @cache
    def build(batch_tokens):
        scorer = load_scorer(toy_model)
        scorer._runner.budget = replace(scorer._runner.budget, batch_tokens=batch_tokens)
        return scorer

    return build


def with_repeats(items):
    """Repeats share passes."""
    return st.lists(items, min_size=1, max_size=8).flatmap(lambda some: st.permutations(some + some[:2]))


@seeded
@given(with_repeats(queries), batch_sizes)
def test_fillers(scorer_with, asked, batch_tokens):
    for query, answer in zip(asked, scorer_with(batch_tokens).fill(asked), strict=True):
        (top,) = scorer_with(1).fill([replace(query, words=())])
        alone = [next(scorer_with(1).fill([Query(query.text, (word,))])).logprobs[0] for word in query.words]
        assert answer.logprobs == pytest.approx(alone, abs=1e-3, nan_ok=True)
        assert answer.top_logprobs == pytest.approx(top.top_logprobs, abs=1e-3)


@seeded
@given(with_repeats(sentences), batch_sizes, st.sampled_from(["word-l2r", "original"]))
def test_sentences_and_the_best_of_them(scorer_with, texts, batch_tokens, method):
    alone = [next(scorer_with(4096).score_sentences([text], method)) for text in texts]
    assert list(scorer_with(batch_tokens).score_sentences(texts, method)) == pytest.approx(alone, abs=1e-3)
    choices = [Choice(tuple(texts[n:])) for n in range(len(texts))]
    best_scores = [best.logprob for best in scorer_with(batch_tokens).find_best(choices, method)]
    assert best_scores == pytest.approx([max(alone[n:]) for n in range(len(texts))], abs=1e-3)
