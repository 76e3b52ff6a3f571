"""The analogical proportion score of Ushio et al. (2021): its sentences, settings and formulas.

A table `F[order, i, j]` holds the perplexity of the sentence with candidate i's first word (its head) and
candidate j's second word (its tail). Any further axes are questions. A cell that was not scored is NaN, so a
setting that reads one shows it.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from importlib.resources import files
from itertools import permutations, product
from shlex import quote
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ontoprobe import defaults
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.io.documents import Phrases, Spec, read_document
from ontoprobe.scoring import Scorer, Sentence, SentenceMethod
from ontoprobe.studies.analogy.read import AnalogyQuestion, Array

ALL_TEMPLATES = "all"
_SLOT = re.compile(r"\{([abcd])\}")

AnalogyScore = Literal["ppl", "pmi", "mppl"]
Combine = Literal["max", "mean", "min", "first", "second"]

# The stem is a:b and a candidate c:d. An analogy that holds also holds in the positive orders, and no others.
POSITIVE_ORDERS = ("abcd", "acbd", "badc", "bdac", "cdab", "cadb", "dcba", "dbca")
NEGATIVE_ORDERS = tuple(order for order in map("".join, permutations("abcd")) if order not in POSITIVE_ORDERS)
ORDERS = (*POSITIVE_ORDERS, *NEGATIVE_ORDERS)
POOLS = ("max", "mean", "min")

# The keys are the (template text, order) pairs to score. The value is true where each candidate's head must
# meet every candidate's tail, and false where it meets only its own.
NeededSentences = dict[tuple[str, str], bool]

METHOD: SentenceMethod = "original"  # the paper masks one token at a time

_TableCell = tuple[int, int, int]  # order, head, tail


PerplexityTables = Mapping[str, Array]  # a question's table of perplexities for each template text

_DIRECTIONS = ("first", "second")


class _AnalogyTemplates(Spec):
    templates: dict[str, str]
    levels: Phrases


@cache
def _bundled() -> _AnalogyTemplates:
    return read_document(files("ontoprobe.bundled_templates") / "analogies.yaml").parse(_AnalogyTemplates)


@cache
def named_templates() -> dict[str, str]:
    return {name.lower(): text for name, text in _bundled().templates.items()}


def difficulty_levels() -> tuple[str, ...]:
    return _bundled().levels


@cache
def template_texts(template: str) -> tuple[str, ...]:
    """Returns the sentences that `template` stands for. It is a name, `all`, or a user's own sentence."""
    named = named_templates()
    if template.lower() == ALL_TEMPLATES:
        return tuple(named.values())
    if template.lower() in named:
        return (named[template.lower()],)
    if set(_SLOT.findall(template)) != set("abcd"):
        remedy = f"Use {', '.join(named)}, {ALL_TEMPLATES}, or a sentence with {{a}}, {{b}}, {{c}} and {{d}}."
        raise InputError(f"There is no template {template!r}.", did_you_mean(template, named) + remedy)
    return (template,)


def fill(text: str, words: Sequence[str]) -> str:
    """Puts four words into a template's slots in one pass, so that braces in a word stay text."""
    return _SLOT.sub(lambda slot: words["abcd".index(slot[1])], text)


@dataclass(frozen=True, kw_only=True)
class AnalogySetting:
    """A setting is one way to score the candidates. The defaults are the paper's untuned setting."""

    score: AnalogyScore = defaults.ANALOGY_SCORE
    # A template is a name, `all` for the mean of the six, or a sentence with {a}, {b}, {c} and {d}.
    template: str = defaults.ANALOGY_TEMPLATE
    positive: str = defaults.ANALOGY_POSITIVE  # one positive order, or the max, mean or min of all eight
    negative: str = defaults.ANALOGY_NEGATIVE  # one negative order, or the max, mean or min of all sixteen
    beta: float = 0.0  # the weight of the negative orders
    alpha_head: float = 0.0  # mPPL's weight of the head's marginal
    alpha_tail: float = 0.0  # mPPL's weight of the tail's marginal
    alpha: float = 0.0  # PMI's weight of the marginals
    combine: Combine = defaults.ANALOGY_COMBINE  # how PMI joins tail given head with head given tail

    @property
    def is_crossed(self) -> bool:
        """Tells whether the score reads sentences that join one candidate's head to another's tail."""
        return self.score == "pmi" or bool(self.alpha_head or self.alpha_tail)

    @property
    def orders(self) -> tuple[str, ...]:
        positive = POSITIVE_ORDERS if self.positive in POOLS else (self.positive,)
        negative = NEGATIVE_ORDERS if self.negative in POOLS else (self.negative,)
        return (*positive, *negative) if self.beta else positive

    def averaged(self) -> "AnalogySetting":
        """Returns the setting in which all templates and positive orders count alike, with no tuning."""
        return AnalogySetting(score=self.score, template=ALL_TEMPLATES, positive="mean")

    def changes(self) -> dict[str, object]:
        """Returns the fields whose values differ from the untuned setting's."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value != getattr(UNTUNED, name)}

    def as_options(self) -> str:
        """Returns the command-line options that give the same answers."""
        used = {name: value for name, value in self.changes().items() if self.beta or name != "negative"}
        return " ".join(f"{_option(name)} {quote(str(value))}" for name, value in used.items())

    def check(self) -> None:
        """Refuses an unknown value, and one that would have no effect."""
        template_texts(self.template)
        _check_among("score", self.score, get_args(AnalogyScore))
        _check_among("combine", self.combine, get_args(Combine))
        _check_among("positive", self.positive, (*POOLS, *POSITIVE_ORDERS))
        _check_among("negative", self.negative, (*POOLS, *NEGATIVE_ORDERS))
        for_mppl, for_pmi = (self.score == "mppl", "--score mppl"), (self.score == "pmi", "--score pmi")
        conditions = {"alpha_head": for_mppl, "alpha_tail": for_mppl, "alpha": for_pmi, "combine": for_pmi}
        conditions["negative"] = (bool(self.beta), "--beta, such as --beta 0.4")
        for name, value in self.changes().items():
            if isinstance(value, float) and not math.isfinite(value):
                raise InputError(f"{_option(name)} cannot be {value}.", "Give a number, such as 0.2.")
            is_met, lacking = conditions.get(name, (True, ""))
            if not is_met:
                raise InputError(f"{_option(name)} would have no effect.", f"Add {lacking}.")


UNTUNED = AnalogySetting()


def needs_of(settings: Iterable[AnalogySetting]) -> NeededSentences:
    """Returns the sentences that must be scored so that all of `settings` can be applied."""
    needs: NeededSentences = {}
    distinct = {(setting.template, setting.orders, setting.is_crossed) for setting in settings}
    for template, orders, is_crossed in distinct:
        for key in ((text, order) for text in template_texts(template) for order in orders):
            needs[key] = is_crossed or needs.get(key, False)
    return needs


def _check_among(name: str, value: str, known: Sequence[str]) -> None:
    if value not in known:
        raise InputError(f"{_option(name)} cannot be {value!r}.", f"Use one of: {', '.join(known)}.")


def _option(name: str) -> str:
    return "--" + name.replace("_", "-")


def sentences_of(questions: Sequence[AnalogyQuestion], needs: NeededSentences) -> list[str]:
    """Lists the needed sentences, sorted within a question so that a causal model reads a prefix once."""
    by_question = (sorted(text for _, _, text in _cells(question, needs)) for question in questions)
    return list(dict.fromkeys(text for texts in by_question for text in texts))


def can_spell(scorer: Scorer, question: AnalogyQuestion, templates: Sequence[str]) -> bool:
    """Tells whether the vocabulary covers the question, and refuses one too long. It loads no weights."""
    plain = _cells(question, {(template, ORDERS[0]): False for template in templates})
    return bool(scorer.count_tokens(Sentence(text, question.source) for _, _, text in plain).all())


def perplexity_tables(
    scorer: Scorer,
    questions: Sequence[AnalogyQuestion],
    needs: NeededSentences,
    logprobs: Callable[[list[str]], Array],
) -> Iterator[PerplexityTables]:
    """Yields each question's tables of perplexities. Only the sentences in `needs` are scored."""
    texts = sentences_of(questions, needs)
    perplexity = dict(zip(texts, np.exp(-logprobs(texts) / scorer.count_tokens(texts)), strict=True))
    return (_tables(question, needs, perplexity) for question in questions)


def _tables(
    question: AnalogyQuestion, needs: NeededSentences, perplexity: dict[str, float]
) -> PerplexityTables:
    n = len(question.choices)
    tables: defaultdict[str, Array] = defaultdict(lambda: np.full((len(ORDERS), n, n), np.nan))
    for template, cell, text in _cells(question, needs):
        tables[template][cell] = perplexity[text]
    return tables


def _cells(question: AnalogyQuestion, needs: NeededSentences) -> Iterator[tuple[str, _TableCell, str]]:
    """Yields each needed sentence of a question, after its template and its cell in that template's table."""
    choices = range(len(question.choices))
    for (template, order), is_crossed in needs.items():
        row, places = ORDERS.index(order), ["abcd".index(letter) for letter in order]
        for i, j in product(choices, choices) if is_crossed else zip(choices, choices, strict=True):
            words = (*question.stem, question.choices[i][0], question.choices[j][1])
            yield template, (row, i, j), fill(template, [words[place] for place in places])


def costs(table: Array, setting: AnalogySetting) -> Array:
    """Turns a table of perplexities into a cost for each order and candidate. Lower is better."""
    diagonal = np.einsum("oii...->oi...", table)
    rows, columns = table.sum(2), table.sum(1)
    head, tail = _log_share(rows), _log_share(columns)
    if setting.score == "pmi":
        both = (
            np.log(diagonal / rows) - setting.alpha * head,
            np.log(diagonal / columns) - setting.alpha * tail,
        )
        return _pool(np.stack(both), setting.combine, _DIRECTIONS)
    return _log_share(diagonal) - _weighted(setting.alpha_head, head) - _weighted(setting.alpha_tail, tail)


def positive_cost(by_order: Array, how: str) -> Array:
    return _pool(by_order[: len(POSITIVE_ORDERS)], how, POSITIVE_ORDERS)


def negative_cost(by_order: Array, how: str) -> Array:
    return _pool(by_order[len(POSITIVE_ORDERS) :], how, NEGATIVE_ORDERS)


def proportion(positive: Array, negative: Array, beta: float) -> Array:
    """Returns the paper's analogical proportion score from the pooled costs. Higher is better."""
    return _weighted(beta, negative) - positive


def choice_scores(tables: PerplexityTables, setting: AnalogySetting) -> Array:
    """Returns each candidate's proportion score, as a mean over the setting's templates."""
    by_template = [
        proportion(
            positive_cost(by_order, setting.positive), negative_cost(by_order, setting.negative), setting.beta
        )
        for by_order in (costs(tables[text], setting) for text in template_texts(setting.template))
    ]
    return np.asarray(np.mean(by_template, 0))


def credit(scores: Array, is_right: NDArray[np.bool_]) -> Array:
    """Returns the points that a question earns. Candidates, on the first axis, share a tied first place."""
    is_best = scores == scores.max(0)
    with np.errstate(invalid="ignore"):
        return np.asarray((is_best & is_right).any(0) / is_best.sum(0, np.uint8))


def _weighted(weight: float, values: Array) -> Array:
    """Multiplies by the weight. A weight of 0 gives 0 even for NaN, so its sentences need no scores."""
    return weight * values if weight else np.zeros_like(values)


def _log_share(values: Array) -> Array:
    return np.asarray(np.log(values / values.sum(1, keepdims=True)))


def _pool(values: Array, how: str, names: Sequence[str]) -> Array:
    """Reduces the first axis, whose entries are `names`: `how` picks one, or is max, mean or min."""
    return np.asarray(values[names.index(how)] if how in names else getattr(values, how)(0))
