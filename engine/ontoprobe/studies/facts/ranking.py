"""Where a true answer ranks. Other true answers are no rivals, and a tie gives the mean rank."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl

from ontoprobe.probes import stable_id
from ontoprobe.runs import Advance, SentenceStore, Shards, model_folder
from ontoprobe.scoring import Answer, Best, Choice, Query, Scorer
from ontoprobe.studies.facts.records import FactQuestion, Outcome
from ontoprobe.studies.store import Remembered

DEPTH = 10_000  # of the vocabulary's ranking; a reciprocal rank below it is under 0.0001
_SAME_TOKEN = 1e-4  # in log-probability
_OUTCOMES = pl.Schema({"rank": pl.Float64(), "best": pl.List(pl.String), "n_choices": pl.Int64()})


class StatementRanker:
    """BEAR: the best whole sentence. The search stops early, so only the winners have a rank."""

    def __init__(self, root: Path, scorer: Scorer) -> None:
        self._store = SentenceStore(root, scorer, "word-l2r")

    def rank(self, questions: Sequence[FactQuestion], advance: Advance) -> list[Outcome]:
        options = [[a for a in one.relation.answers if a not in one.fact.also_true] for one in questions]
        choices = [
            Choice(tuple(map(question.statement, answers)), question.fact.source)
            for question, answers in zip(questions, options, strict=True)
        ]
        return list(map(_won, questions, options, self._store.find_best(choices, advance)))


def _won(question: FactQuestion, answers: Sequence[str], found: Best) -> Outcome:
    best = tuple(answers[n] for n in found.winners)
    return Outcome((1 + len(best)) / 2 if question.fact.answer in best else None, best, len(answers))


class SlotRanker:
    """LAMA and ParaRel: fillers of the slot. It stores ranks, since all the scores would take gigabytes."""

    def __init__(self, root: Path, scorer: Scorer, open_vocabulary: bool) -> None:
        self._scorer = scorer
        self._n_words = sum(map(bool, scorer.vocabulary)) if open_vocabulary else 0
        self._top = min(DEPTH, self._n_words)
        self._stored = Remembered(
            Shards(model_folder(root, scorer.identity), "ranks"), _as_table, _from_table
        )

    def rank(self, questions: Sequence[FactQuestion], advance: Advance) -> list[Outcome]:
        digest = cache(lambda answers: stable_id(*answers))
        keys = [
            stable_id(self._top, one.text, digest(one.relation.answers), one.fact.answer, *one.fact.also_true)
            for one in questions
        ]
        return self._stored.results(keys, questions, self._ask, advance)

    def _ask(self, questions: list[FactQuestion]) -> Iterator[tuple[int, Outcome]]:
        queries = (Query(one.text, one.relation.answers, self._top, one.fact.source) for one in questions)
        for n, scores in enumerate(self._scorer.fill(queries)):
            yield n, slot_outcome(questions[n], scores, self._n_words)


def slot_outcome(question: FactQuestion, scores: Answer, n_words: int) -> Outcome:
    """Rivals are the relation's answers, or `n_words` one-token words and the answers of more pieces."""
    answers, fact = question.relation.answers, question.fact
    true = [answers.index(answer) for answer in (fact.answer, *fact.also_true) if answer in answers]
    is_listed = scores.pieces > (1 if n_words else 0)
    is_listed[true] = True
    is_word = np.ones(len(scores.top_words), bool)
    for n in true:
        if n_words and scores.pieces[n] == 1:
            is_word[_place(answers[n], float(scores.logprobs[n]), scores)] = False
    listed = np.where(is_listed, scores.logprobs, -np.inf)
    words = np.where(is_word, scores.top_logprobs, -np.inf)
    highest = max(listed.max(), words.max(initial=-np.inf))
    best = [answers[n] for n in np.flatnonzero(listed == highest)]
    best += [scores.top_words[n] for n in np.flatnonzero(words == highest)]
    own, rivals = scores.logprobs[true[0]], np.concatenate([np.delete(listed, true), words])
    rank = float(1 + (rivals > own).sum() + (rivals == own).sum() / 2)
    is_too_deep = len(words) < n_words and own < scores.top_logprobs[-1]
    n_true_words = int((scores.pieces[true] == 1).sum()) if n_words else 0
    n_choices = n_words - n_true_words + int(is_listed.sum()) - len(true) + 1
    return Outcome(None if is_too_deep else rank, tuple(best), n_choices)


def _place(answer: str, logprob: float, scores: Answer) -> list[int]:
    """Among the best words, if it is there. A tokenizer may spell it otherwise, as in lower case."""
    near = np.flatnonzero(np.abs(scores.top_logprobs - logprob) < _SAME_TOKEN).tolist()
    near.sort(
        key=lambda n: (scores.top_words[n].lower() != answer.lower(), abs(scores.top_logprobs[n] - logprob))
    )
    return list(near[:1])


def _as_table(outcomes: list[Outcome]) -> pl.DataFrame:
    return pl.DataFrame(
        [(one.rank, list(one.best), one.n_choices) for one in outcomes], _OUTCOMES, orient="row"
    )


def _from_table(shard: pl.DataFrame) -> list[Outcome]:
    return [Outcome(rank, tuple(best), n_choices) for rank, best, n_choices in shard.iter_rows()]
