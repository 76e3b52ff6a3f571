"""The formulas and the search, against a slow implementation that shares no code with them."""

import math
import random
import zlib
from dataclasses import replace
from functools import cache
from itertools import permutations
from statistics import fmean

import numpy as np
import pytest

from ontoprobe import InputError
from ontoprobe.studies.analogy.proportion import (
    UNTUNED,
    AnalogySetting,
    choice_scores,
    credit,
    needs_of,
    perplexity_tables,
    sentences_of,
)
from ontoprobe.studies.analogy.read import AnalogyQuestion
from ontoprobe.studies.analogy.tuning import SettingGrid, median_index

TEMPLATES = {
    "to-as": "%s is to %s as %s is to %s",
    "to-what": "%s is to %s what %s is to %s",
    "rel-same": "The relation between %s and %s is the same as the relation between %s and %s",
    "what-to": "what %s is to %s, %s is to %s",
    "she-as": "She explained to him that %s is to %s as %s is to %s.",
    "as-what": "As I explained earlier, what %s is to %s is essentially the same as what %s is to %s.",
}
POSITIVE = ["abcd", "acbd", "badc", "bdac", "cdab", "cadb", "dcba", "dbca"]
NEGATIVE = sorted({"".join(order) for order in permutations("abcd")} - set(POSITIVE))
POOLS = {"max": max, "min": min, "mean": fmean}
QUESTIONS = [
    AnalogyQuestion((f"a{q}", f"b{q}"), tuple((f"c{q}{n}", f"d{q}{n}") for n in range(size)), q % size)
    for q, size in enumerate([3, 2, 4, 3, 2])
] + [AnalogyQuestion(("a", "b"), (("c", "d"), ("e", "f"), ("c", "d")), 0)]


def logprob(text):
    return -zlib.crc32(text.encode()) / 2**26


class WordCounter:
    def count_tokens(self, texts):
        return np.array([len(text.split()) for text in texts])


def tables(questions, needs):
    return list(
        perplexity_tables(WordCounter(), questions, needs, lambda texts: np.array([*map(logprob, texts)]))
    )


@cache
def perplexity(question, template, order, i, j):
    words = dict(zip("abcd", (*question.stem, question.choices[i][0], question.choices[j][1]), strict=True))
    text = TEMPLATES[template] % tuple(words[letter] for letter in order)
    return math.exp(-logprob(text) / len(text.split()))


def slow_cost(question, setting, order, i):
    span = range(len(question.choices))
    f = [[perplexity(question, setting.template, order, h, t) for t in span] for h in span]
    row, column, total = sum(f[i]), sum(line[i] for line in f), sum(map(sum, f))
    if setting.score == "pmi":
        first = math.log(f[i][i] / row) - setting.alpha * math.log(row / total)
        second = math.log(f[i][i] / column) - setting.alpha * math.log(column / total)
        return {**POOLS, "first": lambda _: first, "second": lambda _: second}[setting.combine](
            [first, second]
        )
    plain = math.log(f[i][i] / sum(f[k][k] for k in span))
    return plain - setting.alpha_head * math.log(row / total) - setting.alpha_tail * math.log(column / total)


def slow_scores(question, setting):
    def side(how, orders, i):
        if how in POOLS:
            return POOLS[how]([slow_cost(question, setting, order, i) for order in orders])
        return slow_cost(question, setting, how, i)

    return [
        setting.beta * side(setting.negative, NEGATIVE, i) - side(setting.positive, POSITIVE, i)
        for i in range(len(question.choices))
    ]


def slow_accuracy(setting):
    scored = ((question.answer, slow_scores(question, setting)) for question in QUESTIONS)
    return fmean((scores[right] == max(scores)) / scores.count(max(scores)) for right, scores in scored)


@pytest.mark.parametrize(("score", "size"), [("ppl", 5940), ("mppl", 148_500), ("pmi", 148_500)])
def test_the_search_agrees_with_the_slow_way(score, size, monkeypatch):
    monkeypatch.setattr("ontoprobe.studies.analogy.tuning._QUESTIONS_AT_ONCE", 2)
    grid = SettingGrid(score)
    found = grid.accuracies(QUESTIONS, tables(QUESTIONS, grid.needs))
    assert len(found) == len(grid) == size
    for index in [int(found.argmax()), 0, size - 1, *random.Random(0).sample(range(size), 300)]:
        assert found[index] == pytest.approx(slow_accuracy(grid.setting(index)))


@pytest.mark.parametrize("score", ["ppl", "mppl", "pmi"])
def test_one_setting_scores_alike_from_just_its_own_sentences(score):
    grid, question = SettingGrid(score), QUESTIONS[0]
    for setting in map(grid.setting, random.Random(1).sample(range(len(grid)), 60)):
        (found,) = tables([question], needs_of([setting]))
        assert choice_scores(found, setting) == pytest.approx(slow_scores(question, setting))


def test_the_grid_has_the_papers_values():
    grid = SettingGrid("mppl")
    settings = [grid.setting(index) for index in range(0, len(grid), 7)]
    assert {setting.template for setting in settings} == set(TEMPLATES)
    assert {setting.positive for setting in settings} == {*POOLS, *POSITIVE}
    assert {setting.negative for setting in settings} == {*POOLS, *NEGATIVE[:12]}
    assert {setting.beta for setting in settings} == {0, 0.2, 0.4, 0.6, 0.8, 1}
    assert len({(setting.alpha_head, setting.alpha_tail) for setting in settings}) == 25
    assert {setting.alpha_head for setting in settings} == {-0.4, -0.2, 0, 0.2, 0.4}


def test_the_average_weighs_templates_and_positive_orders_alike():
    average, question = UNTUNED.averaged(), QUESTIONS[2]
    (found,) = tables([question], needs_of([average]))
    parts = [replace(UNTUNED, template=name, positive=order) for name in TEMPLATES for order in POSITIVE]
    expected = np.mean([slow_scores(question, part) for part in parts], 0)
    assert choice_scores(found, average) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("setting", "n_sentences"),
    [
        (UNTUNED, 4),
        (AnalogySetting(score="mppl"), 4),
        (AnalogySetting(score="mppl", alpha_tail=0.2), 16),
        (AnalogySetting(score="pmi"), 16),
        (AnalogySetting(positive="max"), 4 * 8),
        (AnalogySetting(beta=0.2, negative="abdc"), 4 * 2),
        (AnalogySetting(beta=0.2), 4 * 17),
        (UNTUNED.averaged(), 4 * 8 * 6),
    ],
)
def test_only_needed_sentences_are_scored(setting, n_sentences):
    assert len(sentences_of([QUESTIONS[2]], needs_of([setting]))) == n_sentences


def test_a_setting_whose_sentences_were_not_scored_has_no_accuracy():
    grid = SettingGrid("ppl")
    found = grid.accuracies(QUESTIONS, tables(QUESTIONS, needs_of([UNTUNED])))
    known = {replace(grid.setting(int(n)), negative="mean") for n in np.flatnonzero(~np.isnan(found))}
    assert known == {UNTUNED}


def test_tied_candidates_share_the_point():
    scores = np.array([2.0, 1.0, 2.0])
    assert [credit(scores, np.arange(3) == right) for right in range(3)] == [0.5, 0, 0.5]


def test_the_median_of_an_even_number_is_the_higher():
    assert median_index(np.array([0.4, 0.1, 0.3, 0.2])) == 2


def test_braces_in_a_word_stay_text():
    question = AnalogyQuestion(("{b}", "{0}"), (("\\1", "d"), ("e", "f")))
    needs = needs_of([AnalogySetting(template="{a} {b} {x} {c} {d}")])
    assert sentences_of([question], needs) == ["{b} {0} {x} \\1 d", "{b} {0} {x} e f"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"template": "she-us"}, "Did you mean she-as"),
        ({"template": "{a} {b} {c}"}, "a sentence with {a}"),
        ({"positive": "abdc"}, "--positive cannot be 'abdc'"),
        ({"negative": "abcd", "beta": 1.0}, "--negative cannot be 'abcd'"),
        ({"negative": "max"}, "no effect. Add --beta"),
        ({"alpha": 0.2, "score": "mppl"}, "no effect. Add --score pmi"),
        ({"alpha_head": 0.2}, "no effect. Add --score mppl"),
        ({"beta": math.nan}, "--beta cannot be nan"),
    ],
)
def test_a_senseless_setting_is_refused(changes, message):
    with pytest.raises(InputError) as error:
        AnalogySetting(**changes).check()
    assert message in str(error.value)
