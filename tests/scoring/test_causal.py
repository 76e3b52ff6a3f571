"""What only a causal model needs: the word's end, the rest of the sentence, and the open vocabulary."""

import numpy as np
import pytest
import torch
from transformers import AutoModelForCausalLM

import ontoprobe
from ontoprobe.runs import ScoreStore
from ontoprobe.scoring import Query, load_scorer
from ontoprobe.scoring.distributions import N_LEADING
from ontoprobe.scoring.passes import WORD_END, Pass, Request

from .conftest import GPT2, Plain, load_tokenizer

TEETH = "He squeezed the paste onto his [MASK]"


@pytest.fixture(scope="module")
def gpt2():
    return load_scorer(GPT2)


def ask(scorer, *arguments, **options):
    [answer] = scorer.fill([Query(*arguments, **options)])
    return answer


def test_a_word_does_not_collect_the_longer_words_that_it_starts(gpt2):
    text, words = "The fiercest dinosaur was the [MASK]", ("Tyrann", "dinosaur", "Tyrannosaurus")
    reference = Plain(AutoModelForCausalLM.from_pretrained(GPT2), load_tokenizer(GPT2), is_causal=True)
    whole, begun = ask(gpt2, text, words).logprobs, ask(gpt2, text, words, word_end=False).logprobs
    assert whole == pytest.approx([reference.filler(text, word) for word in words], abs=1e-3)
    assert begun[0] > begun[2] > whole[2] > whole[0]
    assert whole[1] == pytest.approx(begun[1], abs=0.2)


@pytest.mark.parametrize("text", [TEETH, f"{TEETH} ", 'He said "[MASK]', "[MASK]", "He ate the [MASK]s"])
def test_the_top_words_are_the_best_candidates(text, gpt2):
    next_tokens = ask(gpt2, text, top=40, word_end=False)
    scores = ask(gpt2, text, next_tokens.top_words).logprobs
    best = ask(gpt2, text, top=8)
    assert best.top_words == tuple(next_tokens.top_words[n] for n in np.argsort(-scores)[:8])
    assert best.top_logprobs == pytest.approx(np.sort(scores)[::-1][:8], abs=1e-3)


def test_the_rest_of_the_sentence_counts_and_the_output_says_so():
    with pytest.warns(UserWarning, match="the filler and the closing punctuation together"):
        closed = ontoprobe.fill("She brushed her [MASK].", top=3, model=GPT2)
    assert closed["word"][0] == "teeth"
    with pytest.warns(UserWarning, match="the filler and the rest of the sentence together"):
        ranked = ontoprobe.fill("The [MASK] barked at the cat", candidates=["man", "dog"], model=GPT2)
    assert ranked["word"].to_list() == ["dog", "man"]


def test_only_the_leading_words_of_a_distribution_get_their_ends(gpt2):
    next_tokens = ask(gpt2, TEETH, top=N_LEADING + 5, word_end=False)
    expected = [*ask(gpt2, TEETH, next_tokens.top_words[:N_LEADING]).logprobs, *next_tokens.top_logprobs[-5:]]
    distribution = gpt2.mean_distribution([TEETH, TEETH])
    assert np.log(distribution[gpt2.token_ids(next_tokens.top_words)]) == pytest.approx(expected, abs=1e-3)


def test_the_rest_shares_out_a_distribution_anew(tiny):
    scorer, text = tiny("llama"), "I like [MASK] a lot"
    best, distribution = ask(scorer, text, top=3), scorer.mean_distribution([text])
    assert distribution.sum() == pytest.approx(1, abs=1e-4)
    assert np.ptp(np.log(distribution[scorer.token_ids(best.top_words)]) - best.top_logprobs) < 1e-3


def test_a_thousand_candidates_share_their_prefix(folder):
    scorer = load_scorer(folder("llama"))
    words = tuple(word for word in scorer.vocabulary if word.isalpha())[:1000]
    ask(scorer, "one two three " * 10 + "[MASK]", words)
    assert scorer.usage.tokens < 1200


def test_a_querys_states_end_before_its_slot(tiny):
    asked, said = tiny("llama").hidden_states([Query("Lima is in [MASK] today."), "Lima is in"])
    assert (asked.tokens, asked.slot) == (said.tokens, len(said.tokens) - 1)
    np.testing.assert_array_equal(asked.values, said.values)


def test_ranks_entropy_and_the_best_tokens_of_any_kind(tiny, plain):
    ids, reference = [50256, 40, 588], plain("llama")
    expected = reference.predict(ids, -1)
    best = expected.topk(3).indices.tolist()
    request = Request([Pass(tuple(ids), 2)], [best[2], best[0], WORD_END], [3], 3, None, ranked=True)
    [reading] = tiny("llama")._runner.read([request])
    assert (reading.top_ids, reading.ranks[:2].tolist()) == (best, [3, 1])
    assert reading.logprobs[2] == pytest.approx(reference.word_end(ids), abs=1e-3)
    entropy = torch.distributions.Categorical(logits=expected).entropy().item()
    assert reading.entropies == pytest.approx([entropy] * 3, rel=1e-4)


def test_stored_scores_without_the_words_end_are_not_taken_for_those_with_it(tiny, tmp_path):
    store, queries = ScoreStore(tmp_path, tiny("llama")), [Query(TEETH, ("tooth",), word_end=False)]
    [begun] = store.fill(queries, print)
    whole, again = store.fill([Query(TEETH, ("tooth",)), *queries], print)
    assert (store.n_new, store.n_reused) == (2, 1)
    assert whole.logprobs[0] < again.logprobs[0] == begun.logprobs[0]
