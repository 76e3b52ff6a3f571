"""Ranks, agreement and intervals, on scores whose right result can be worked out by hand."""

import numpy as np
import pytest

from ontoprobe.errors import Source
from ontoprobe.scoring import Answer
from ontoprobe.stats import stratified_share
from ontoprobe.studies.facts.measure import AnswerRank, agreement, article_fits, fact_values, slot_outcome
from ontoprobe.studies.facts.read import BenchmarkRelation, Fact, FactQuestion

ANSWERS = ("French", "Dutch", "Greek", "Old Norse")


def question(answer="French", also_true=(), templates=("[X] speaks [Y].",), number=0, subject="Belgium"):
    fact = Fact("P37", subject, answer, also_true, Source(answer, 1))
    return FactQuestion(fact, BenchmarkRelation("P37", "", templates, ANSWERS, (fact,)), number)


def scores(logprobs, **top):
    values = np.array(list(top.values()), np.float32)
    return Answer(np.array(logprobs, np.float32), np.array([1, 1, 1, 2], np.int16), tuple(top), values)


def test_two_true_answers_do_not_count_against_each_other():
    found = scores([-2, -1, -3, -4])
    assert slot_outcome(question("French"), found, 0) == AnswerRank(2, ("Dutch",), 4)
    assert slot_outcome(question("French", ("Dutch",)), found, 0) == AnswerRank(1, ("Dutch",), 3)
    assert slot_outcome(question("Dutch", ("French",)), found, 0).rank == 1


def test_tied_scores_take_the_mean_rank():
    tied = slot_outcome(question(), scores([-1, -1, -1, -4]), 0)
    assert (tied.rank, tied.best) == (2, ("French", "Dutch", "Greek"))
    values = fact_values("lama", [question()], [tied])
    assert dict(values.select("metric", "value").rows()) == {"p@1": 0, "p@10": 1, "mrr": 0.5}


def test_in_the_vocabulary_an_answer_is_not_its_own_rival_however_it_is_spelled():
    found = scores([-3, -1, -5, -2.5], dutch=-1, it=-2, french=-3, greek=-5)
    assert slot_outcome(question(), found, 4) == AnswerRank(4, ("dutch",), 5)  # dutch, it, Old Norse
    assert slot_outcome(question("French", ("Dutch",)), found, 4) == AnswerRank(3, ("Dutch",), 4)
    assert slot_outcome(question("Old Norse"), found, 4) == AnswerRank(3, ("dutch",), 5)


def test_an_answer_below_the_ranked_words_has_no_rank():
    deep = slot_outcome(question(), scores([-9, -1, -5, -12], dutch=-1, it=-2), 30_000)
    assert deep.rank is None
    assert fact_values("lama", [question()], [deep])["value"].to_list() == [0, 0, 0]


@pytest.mark.parametrize(
    ("bests", "share"),
    [
        ([("a",), ("a",), ("b",)], 1 / 3),
        ([("a",), ("a",), ("b",), ("b",)], 2 / 6),
        ([("a", "b"), ("a", "b")], 1 / 2),  # a model that cannot tell is not consistent
        ([("a",)], None),
    ],
)
def test_agreement(bests, share):
    assert agreement(bests) == pytest.approx(share)


def test_a_pattern_whose_article_rules_out_the_answer_is_no_paraphrase():
    assert article_fits("[X] is an [Y]-born person.", "Italy")
    assert not article_fits("[X] is a [Y] citizen.", "Italy")
    assert article_fits("[X] played Angela [Y].", "Italy")
    templates = ("[X] speaks [Y].", "[X] is a [Y] land.", "[X] is an [Y] land.")
    asked = [question(templates=templates, number=n) for n in range(3)]
    outcomes = [
        AnswerRank(1, ("French",), 4),
        AnswerRank(1, ("French",), 4),
        AnswerRank(2, ("Old Norse",), 4),
    ]
    found = dict(fact_values("pararel", asked, outcomes).select("metric", "value").rows())
    assert found == {
        "consistency": 1,
        "accuracy": 1,
        "consistent_accuracy": 0,
        "consistency_all_patterns": 1 / 3,
    }


def test_a_label_that_looks_like_a_placeholder_stays_text():
    odd = question(subject="the [Y] [MASK] Hour")
    assert odd.text == r"the [Y] \[MASK] Hour speaks [MASK]."
    assert odd.statement("[X]") == "The [Y] [MASK] Hour speaks [X]."


def test_relations_weigh_the_same_whatever_their_size():
    assert stratified_share([[1, 1, 1, 1, 1, 0], [0, 0]]).value == pytest.approx(5 / 12)
    assert stratified_share([[1, 1], [1]]).low < 0.6
