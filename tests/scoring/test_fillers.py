import copy

import numpy as np
import pytest
from tokenizers import Tokenizer, pre_tokenizers
from transformers import PreTrainedTokenizerFast

from ontoprobe.errors import InputError, Source
from ontoprobe.masks import escape_masks
from ontoprobe.scoring import Query, load_scorer
from ontoprobe.scoring.spelling import Speller

WORDS = (
    "cat",
    "Paris",
    "toothbrush",
    "fried rice",
    "U.S.",
    "1984",
    "naïve",
    "☃",
    "中国",
    "$5",
    "rock'n'roll",
)


def ask(scorer, text, words=(), top=0):
    return next(scorer.fill([Query(text, words, top)]))


@pytest.mark.parametrize(
    "text",
    [
        "[MASK]",
        "Two [MASK]s sat there.",
        'He said "[MASK]", and left.',
        "It is the [MASK]'s own (or [sic] not).",
        "An un[MASK] thing",
        "A well-[MASK]-like\tthing  here ",
        "First line.\n[MASK]\nLast line",
        "他在[MASK]工作。",
    ],
)
def test_candidates_are_tokenised_as_in_the_filled_sentence(tokenizer_kind, text, tiny, plain):
    expected = [plain(tokenizer_kind).filler(text, word) for word in WORDS]
    assert ask(tiny(tokenizer_kind), text, WORDS).logprobs == pytest.approx(expected, abs=1e-3, nan_ok=True)


@pytest.mark.parametrize(
    "text", ["We had [MASK].", "[MASK] is good.", 'He said "[MASK]" twice.', "Well.\n[MASK] is good."]
)
def test_top_words_score_as_they_do_as_candidates(tokenizer_kind, text, tiny):
    top = ask(tiny(tokenizer_kind), text, top=40)
    plain_words = [i for i, word in enumerate(top.top_words) if word.isalpha()]
    again = ask(tiny(tokenizer_kind), text, tuple(top.top_words[i] for i in plain_words))
    assert len(plain_words) > 20
    assert again.logprobs == pytest.approx(top.top_logprobs[plain_words], abs=1e-4)


def test_the_vocabulary_has_plain_words_once_each(tokenizer_kind, tiny):
    words = [word for word in tiny(tokenizer_kind).vocabulary if word]
    assert {"soup", "("} <= set(words)
    assert len(set(words)) == len(words)
    marks = ("##s", "Ġs", "▁", " ", "[unused", "[MASK", "<mask", "[CLS", "<s>", "|||I", "madeupword")
    assert not [word for word in words if word.startswith(marks)]


@pytest.mark.parametrize(
    "text", ["Two [MASK]s sat.", "the tall[MASK] tree", "Un[MASK]ed men left.", "他在[MASK]工作。"]
)
def test_a_word_has_one_score_where_letters_touch_the_slot(tokenizer_kind, text, tiny):
    top = ask(tiny(tokenizer_kind), text, top=5)
    again = ask(tiny(tokenizer_kind), text, top.top_words)
    assert top.top_words
    assert again.logprobs == pytest.approx(top.top_logprobs, abs=1e-4)


def test_candidates_are_scored_as_whole_words_where_letters_touch_the_slot():
    """`onions` is one token and `carrots` two, so a visible `s` would all but name the carrot."""
    bert = load_scorer("distilbert/distilbert-base-uncased")
    glued = ask(bert, "She chopped the [MASK]s.", ("onion", "carrot"), top=5)
    whole = ask(bert, "She chopped the [MASK].", ("onions", "carrots"))
    assert glued.logprobs == pytest.approx(whole.logprobs, abs=1e-4)
    assert np.exp(glued.logprobs) == pytest.approx([0.075, 0.0003], rel=0.2)
    assert "onion" in glued.top_words
    mean = bert.mean_distribution(["She chopped the [MASK]s."])
    assert mean[bert.token_ids(["onion", "onions"])] == pytest.approx([0.075, 0], rel=0.02)


def test_a_causal_model_scores_the_whole_word_too(tiny):
    glued = ask(tiny("gpt2"), "the tall[MASK] tree", ("er", "ish"))
    assert glued.logprobs == pytest.approx(
        ask(tiny("gpt2"), "the [MASK] tree", ("taller", "tallish")).logprobs
    )


@pytest.mark.parametrize(
    "text", ["", "  We  had\tsoup ,\n and \n\nrice ", "It's 3.5 (or $4), naïve 中国 ☃!", "a <mask> b  [SEP]"]
)
def test_ids_looked_up_by_word_are_the_tokenizers(tokenizer_kind, text, tiny):
    encoder = tiny(tokenizer_kind)._encoder
    speller, expected = (
        Speller(encoder),
        encoder.opening + encoder.ids(f"{text} fish {text}") + encoder.closing,
    )
    head, surroundings, tail = speller.cut(f"{text} ", f" {text}")
    assert sum((head, *speller.spell(["fish"], surroundings)[0], tail), ()) == expected


def test_the_mean_distribution_maps_both_token_forms_to_one_word(tiny):
    scorer, texts = tiny("roberta"), ["[MASK] is big.", "I like [MASK].", "I like [MASK]."]
    mean = scorer.mean_distribution(texts)
    expected = np.mean([np.exp(ask(scorer, text, ("Paris",)).logprobs[0]) for text in texts])
    assert mean[scorer.vocabulary.index("Paris")] == pytest.approx(expected, rel=1e-4)
    assert mean.sum() == pytest.approx(1, abs=1e-4)


def test_every_piece_counts(bert):
    words = ("tooth", "toothbrush", "toothpick", "fried rice")
    answer = ask(bert, "She picked up the [MASK].", words)
    assert answer.pieces.tolist() == bert.count_pieces(words).tolist() == [1, 2, 3, 2]
    assert len(set(answer.logprobs)) == 4


def test_the_best_token_is_reported_when_it_is_no_word(bert):
    answer = ask(bert, "She cleaned her teeth with a tooth [MASK].", top=3)
    assert answer.stray.startswith("##")
    assert ask(bert, "She brushed her [MASK].", top=3).stray == ""


def test_any_spelling_of_the_slot_works(tiny):
    scores = {
        ask(tiny("roberta"), f"We had {slot}.", ("soup",)).logprobs[0]
        for slot in ("[MASK]", "<mask>", "[mask]")
    }
    assert len(scores) == 1


def test_special_strings_in_data_stay_text(tokenizer_kind, tiny, plain):
    label = "The [MASK] <mask> [SEP] </s> <pad> Hour"
    [states] = tiny(tokenizer_kind).hidden_states([Query(f"{escape_masks(label)} is a [MASK].")], [0])
    special = [
        i
        for i, token in enumerate(states.tokens)
        if token in plain(tokenizer_kind).tokenizer.all_special_tokens
    ]
    assert special == [0, states.slot, len(states.tokens) - 1]
    assert (tiny(tokenizer_kind).count_pieces(["[MASK]", "<mask>"]) > 1).all()


def test_a_word_that_cannot_be_spelled_has_no_score(tiny):
    answer = ask(tiny("bert"), "We had [MASK].", ("☃", "soup", "hot ☃"))
    assert np.isnan(answer.logprobs).tolist() == [True, False, True]
    assert answer.pieces.tolist() == [0, 1, 0]
    assert np.isnan(ask(tiny("bert"), "We had [MASK].", ("☃",)).logprobs).all()


@pytest.mark.parametrize(
    ("name", "text", "words", "top", "message"),
    [
        ("bert", "We had soup.", ("a",), 0, "no blank"),
        ("bert", "[MASK] had [MASK].", (), 5, "2 blanks"),
        ("bert", "We had [MASK].", ("soup", ""), 0, "is empty"),
        ("roberta", "We had [MASK].", (" ",), 0, "is empty"),
        ("bert", "We had [MASK].", ("\u200b",), 0, "is empty"),
        ("bert", "We had [MASK]s.", ("",), 0, "is empty"),
        ("bert", "We had [MASK].", (), -1, "0 or more"),
        ("roberta", "the " * 510 + "[MASK]", (), 1, "513 tokens.*limit is 512"),
        ("bert", "the " * 509 + "[MASK]", ("soup", "toothbrush"), 0, "513 tokens.*limit is 512"),
        ("modernbert", "the " * 8190 + "[MASK]", (), 1, "limit is 8192"),
        ("gpt2", "We had [MASK]" + " and" * 1021, (), 5, "1025 tokens.*limit is 1024"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_line_and_need_no_weights(name, text, words, top, message, folder):
    scorer = load_scorer(folder(name))
    with pytest.raises(InputError, match=rf"probes.csv, line 7: .*{message}"):
        scorer.check([Query(text, words, top, Source("probes.csv", 7))])
    assert "network" not in vars(scorer._runner)


def test_a_tokenizer_that_does_not_split_at_spaces(plain, tmp_path):
    reference = copy.copy(plain("roberta"))
    backend = Tokenizer.from_str(reference.tokenizer.backend_tokenizer.to_str())
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    reference.tokenizer = PreTrainedTokenizerFast(tokenizer_object=backend, mask_token="<mask>")
    reference.tokenizer.save_pretrained(tmp_path)
    reference.model.save_pretrained(tmp_path)
    scorer, text = load_scorer(str(tmp_path)), "We had [MASK] for lunch."
    expected = [reference.filler(text, word) for word in WORDS]
    assert ask(scorer, text, WORDS).logprobs == pytest.approx(expected, abs=1e-3)
    with pytest.raises(InputError, match="Use the method original"):
        list(scorer.score_sentences(["We had soup."]))
