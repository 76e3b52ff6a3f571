"""From questions to sentences, and from their scores to tables of perplexities."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product

import numpy as np

from ontoprobe.scoring import Scorer, Sentence, SentenceMethod
from ontoprobe.studies.analogy.formulas import Array, TemplateScores
from ontoprobe.studies.analogy.questions import AnalogyQuestion
from ontoprobe.studies.analogy.settings import ORDERS, Needs
from ontoprobe.studies.analogy.templates import fill

METHOD: SentenceMethod = "original"  # the paper masks one token at a time

Cell = tuple[int, int, int]  # order, head, tail


def sentences_of(questions: Sequence[AnalogyQuestion], needs: Needs) -> list[str]:
    """Sorted within each question, so that a causal model reads a shared beginning once."""
    each = (sorted(text for _, _, text in _cells(question, needs)) for question in questions)
    return list(dict.fromkeys(text for texts in each for text in texts))


def can_spell(scorer: Scorer, question: AnalogyQuestion, templates: Sequence[str]) -> bool:
    """Refuses a question that is too long for the model. Loads no weights."""
    plain = _cells(question, {(template, ORDERS[0]): False for template in templates})
    return bool(scorer.count_tokens(Sentence(text, question.source) for _, _, text in plain).all())


def perplexity_tables(
    scorer: Scorer, questions: Sequence[AnalogyQuestion], needs: Needs, logprobs: Callable[[list[str]], Array]
) -> Iterator[TemplateScores]:
    """One for each question. Scores just the sentences that are needed."""
    texts = sentences_of(questions, needs)
    perplexity = dict(zip(texts, np.exp(-logprobs(texts) / scorer.count_tokens(texts)), strict=True))
    return (_tables(question, needs, perplexity) for question in questions)


def _tables(question: AnalogyQuestion, needs: Needs, perplexity: dict[str, float]) -> TemplateScores:
    n = len(question.choices)
    tables: defaultdict[str, Array] = defaultdict(lambda: np.full((len(ORDERS), n, n), np.nan))
    for template, cell, text in _cells(question, needs):
        tables[template][cell] = perplexity[text]
    return tables


def _cells(question: AnalogyQuestion, needs: Needs) -> Iterator[tuple[str, Cell, str]]:
    choices = range(len(question.choices))
    for (template, order), is_crossed in needs.items():
        row, places = ORDERS.index(order), ["abcd".index(letter) for letter in order]
        for i, j in product(choices, choices) if is_crossed else zip(choices, choices, strict=True):
            words = (*question.stem, question.choices[i][0], question.choices[j][1])
            yield template, (row, i, j), fill(template, [words[place] for place in places])
