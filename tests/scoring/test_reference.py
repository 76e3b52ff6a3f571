"""Published values, on the real models."""

import numpy as np
import pytest
from transformers import pipeline

from ontoprobe.scoring import Query, load_scorer

BRUSHED = "She quickly got dressed and brushed her [MASK]"
RETHINK = "She decided she would rethink the new [MASK] before buying them for the whole house."


@pytest.mark.parametrize(
    ("text", "best", "ranks"),
    [
        (f"{BRUSHED}.", {"teeth": 0.8915, "hair": 0.1073, "face": 0.0002}, {}),
        (
            f"{BRUSHED} with a comb.",
            {"hair": 0.8704, "teeth": 0.1059, "face": 0.0210},
            {"ponytail": 12, "dress": 27},
        ),
        (
            f"{BRUSHED} with a toothbrush.",
            {"teeth": 0.9922, "hair": 0.0052, "face": 0.0019},
            {"ponytail": 31, "dress": 98},
        ),
        (RETHINK, {"clothes": 0.1630, "designs": 0.1320}, {"curtains": 22}),
    ],
)
def test_bert_base(text, best, ranks, bert):
    [answer] = bert.fill([Query(text, tuple(best), top=100)])
    assert answer.top_words[: len(best)] == tuple(best)
    assert np.exp(answer.logprobs) == pytest.approx(list(best.values()), abs=1e-4)
    # The published ranks count continuation pieces too.
    distribution = bert.mean_distribution([text])
    assert {
        word: (distribution >= distribution[bert.vocabulary.index(word)]).sum() for word in ranks
    } == ranks


def test_bert_large_gives_the_top_five_of_beloucif_and_biemann():
    table = {
        "What's heavier or [MASK], gold or silver ?": "lighter heavier stronger thinner weaker",
        "What's heavier and [MASK], gold or silver ?": "stronger lighter heavier darker longer",
        "What's heavier, and thus has a higher [MASK], gold or silver?": "value grade weight price quality",
        "We need the [MASK], to determine which is heavier, gold or silver": "balance test gold same ratio",
        "Which is bigger, and thus has a larger [MASK], Brazil or Argentina?": (
            "population territory area market influence"
        ),
        "Which is larger, and thus has a higher [MASK], Brazil or Argentina?": (
            "population influence density territory advantage"
        ),
    }
    answers = load_scorer("google-bert/bert-large-uncased").fill(Query(text, top=5) for text in table)
    assert [" ".join(answer.top_words) for answer in answers] == list(table.values())


@pytest.mark.parametrize(
    "name", ["FacebookAI/roberta-base", "answerdotai/ModernBERT-base", "distilbert/distilbert-base-uncased"]
)
def test_real_weights_agree_with_fill_mask(name):
    scorer, peer = load_scorer(name), pipeline("fill-mask", name, dtype="float32", device="cpu")
    for text in ("For lunch we had [MASK].", "[MASK] is the capital of France."):
        predictions = peer(text.replace("[MASK]", peer.tokenizer.mask_token), top_k=3)
        words = tuple(prediction["token_str"].strip() for prediction in predictions)
        [answer] = scorer.fill([Query(text, words, top=3)])
        assert answer.top_words == words
        assert answer.logprobs == pytest.approx(
            np.log([prediction["score"] for prediction in predictions]), abs=1e-3
        )
