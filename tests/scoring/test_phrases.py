"""Several slots and fillers of several tokens, against trying every filler of a small vocabulary."""

from itertools import product

import pytest
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForMaskedLM, PreTrainedTokenizerFast

from ontoprobe.errors import InputError
from ontoprobe.scoring import PhraseQuery, Query, load_scorer

WORDS = ["a", "word", "cat", "dog", "saw", "the", "red", "big", "net", "worth", "pony", "ponytail"]
PIECES = ["##s", "##tail", "##y"]


@pytest.fixture(scope="module", params=["bert", "gpt2"])
def small(request, tmp_path_factory):
    """A random model of twenty tokens."""
    tokens = ["[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", *WORDS, *PIECES]
    backend = Tokenizer(models.WordPiece({token: n for n, token in enumerate(tokens)}, unk_token="[UNK]"))
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.BertPreTokenizer(), decoders.WordPiece()
    is_masked = request.param == "bert"
    if is_masked:
        backend.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    special = (
        {"mask_token": "[MASK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
        if is_masked
        else {"bos_token": "[CLS]"}
    )
    folder = tmp_path_factory.mktemp("small")
    PreTrainedTokenizerFast(tokenizer_object=backend, unk_token="[UNK]", **special).save_pretrained(folder)
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "initializer_range": 0.5}
    config = AutoConfig.for_model(
        request.param, vocab_size=len(tokens), bos_token_id=1, eos_token_id=2, **shape
    )
    torch.manual_seed(0)
    (AutoModelForMaskedLM if is_masked else AutoModelForCausalLM).from_config(config).save_pretrained(folder)
    return load_scorer(str(folder))


def find(scorer, *arguments, **options):
    [found] = scorer.find_phrases([PhraseQuery(*arguments, **options)])
    return found


@pytest.mark.parametrize("text", ["the [MASK] saw a dog.", "the dog saw a [MASK]"])
def test_the_search_finds_what_scoring_every_filler_as_a_candidate_finds(text, small):
    later = [f" {word}" for word in WORDS] + [piece[2:] for piece in PIECES]
    every = tuple(dict.fromkeys(map("".join, product(WORDS, ["", *later], ["", *later]))))
    [answer] = small.fill([Query(text, every)])
    scores = {
        word: score for word, score, n in zip(every, answer.logprobs, answer.pieces, strict=True) if n > 1
    }
    best = sorted(scores, key=scores.get, reverse=True)[:20]

    found = find(small, text, top=20, n_tokens=range(2, 4), beam=4096)
    assert found.is_exact
    assert [phrase.fillers[0] for phrase in found.phrases] == best
    assert [phrase.logprob for phrase in found.phrases] == pytest.approx(
        [scores[word] for word in best], abs=1e-3
    )


def test_a_search_that_misses_a_filler_never_calls_itself_exact(small):
    text, options = "the [MASK] saw the [MASK] [MASK].", {"top": 2}
    every = find(small, text, tuple(product(WORDS, repeat=3))).phrases
    best = [phrase.fillers for phrase in sorted(every, key=lambda phrase: -phrase.logprob)[:2]]
    searches = [find(small, text, beam=beam, **options) for beam in (1, 3, 8, 30, 2000)]
    assert (searches[0].is_exact, searches[-1].is_exact) == (False, True)
    for found in searches:
        assert not found.is_exact or [phrase.fillers for phrase in found.phrases] == best


@pytest.mark.parametrize("name", ["bert", "roberta", "gpt2"])
def test_candidates_for_two_slots_are_filled_from_left_to_right(name, plain, tiny):
    model, fillers = plain(name), ("zebrawood", "net worth")
    encoded = model.encode("Her zebrawood has a net worth.")
    ids, spans = encoded["input_ids"], encoded["offset_mapping"]
    slots = [i for i, (_, end) in enumerate(spans) if 4 < end <= 13 or 20 < end <= 29]
    if model.is_causal:
        expected = model.from_token(ids, slots[0])
    else:
        expected = sum(model.predict(ids, i, slots[n:])[ids[i]].item() for n, i in enumerate(slots))
    [phrase] = find(tiny(name), "Her [MASK] has a [MASK].", (fillers,)).phrases
    assert phrase == (fillers, pytest.approx(expected, abs=1e-3), len(slots))


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (PhraseQuery("Two [MASK]s and a [MASK]."), "touches letters"),
        (PhraseQuery("A [MASK] and a [MASK].", (("cat",),)), "does not fit the blanks"),
        (PhraseQuery("A [MASK] and a [MASK].", n_tokens=range(1, 6)), "over 8 tokens"),
    ],
)
def test_what_cannot_be_searched_is_refused(query, message, tiny):
    with pytest.raises(InputError, match=message):
        tiny("bert").check([query])
