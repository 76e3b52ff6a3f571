import math

import numpy as np
import pytest

from ontoprobe.errors import InputError, Source
from ontoprobe.scoring import Choice, Query, Sentence

CITIES = ("Paris", "Ouagadougou", "Rabat", "Kuala Lumpur", "Lima", "Addis Ababa", "Oslo", "Antananarivo")


def test_a_sentence_that_cannot_be_spelled_has_no_score(tiny):
    assert [math.isnan(score) for score in tiny("bert").score_sentences(["A ☃ melts.", "Ice melts."])] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "message"), [("", "is empty"), (" ", "is empty"), ("a " * 600, "limit is 512")]
)
def test_a_refused_sentence_is_named(text, message, tiny):
    sentences = [Sentence(text, Source("corpus.txt", 3))]
    for attempt in (tiny("roberta").check, lambda items: list(tiny("roberta").score_sentences(items))):
        with pytest.raises(InputError, match=f"corpus.txt, line 3: .*{message}"):
            attempt(sentences)


def test_an_unknown_method_is_refused(tiny):
    with pytest.raises(InputError, match="word-l2r or original"):
        list(tiny("bert").score_sentences(["Hello."], "l2r"))


def test_pruning_keeps_the_answers_and_saves_passes(bert):
    countries = ("Burkina Faso", "Norway", "Madagascar")
    choices = [Choice(tuple(f"The capital of {land} is {city}." for city in CITIES)) for land in countries]
    start = bert.usage.passes
    scores = [list(bert.score_sentences(choice.sentences)) for choice in choices]
    middle = bert.usage.passes
    outcomes = list(bert.find_best(choices))
    assert [best.winners for best in outcomes] == [(np.argmax(row),) for row in scores]
    assert [best.logprob for best in outcomes] == pytest.approx([max(row) for row in scores], abs=1e-3)
    assert bert.usage.passes - middle < (middle - start) / 2


@pytest.mark.parametrize("method", ["word-l2r", "original"])
def test_pruning_is_exact_on_random_choices(method, tiny):
    random, words = np.random.default_rng(0), ["the", "toothbrush", "of", "Lima", "unremarkable"]
    choices = [
        Choice(
            tuple(" ".join(random.choice(words, random.integers(2, 4))) for _ in range(random.integers(1, 9)))
        )
        for _ in range(40)
    ]
    for choice, best in zip(choices, tiny("bert").find_best(choices, method), strict=True):
        scores = np.array(list(tiny("bert").score_sentences(choice.sentences, method)))
        assert best.winners == tuple(np.flatnonzero(scores > scores.max() - 1e-4))


def test_ties_and_unspellable_sentences_are_reported(tiny):
    tied, none = tiny("bert").find_best([Choice(("It is Lima.", "It is ☃.", "it is lima.")), Choice(("☃",))])
    assert (tied.winners, tied.unscored) == ((0, 2), (1,))
    assert (none.winners, none.unscored) == ((), (0,))
    with pytest.raises(InputError, match="no sentences"):
        list(tiny("bert").find_best([Choice(())]))


def test_activations_tie_tokens_to_characters(tiny):
    plain, masked = tiny("bert").hidden_states(["A toothbrush.", Query("A [MASK] fell.")], [1])
    assert plain.spans == ((0, 0), (0, 1), (2, 7), (7, 12), (12, 13), (0, 0))
    assert (plain.slot, plain.values.shape) == (None, (1, 6, 32))
    assert masked.tokens[masked.slot] == "[MASK]"
    assert masked.spans == ((0, 0), (0, 1), (2, 3), (4, 8), (8, 9), (0, 0))


def test_layers_that_do_not_exist_are_refused(tiny):
    with pytest.raises(InputError, match="from 0 to 2"):
        tiny("bert").hidden_states(["Hello."], [3])
    with pytest.raises(InputError, match="from 1 to 2"):
        tiny("bert").attention(["Hello."], [0])
