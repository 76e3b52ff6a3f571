"""Which facts are asked in which templates. All of it is settled before a model's weights load."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from ontoprobe.errors import InputError
from ontoprobe.runs import shown_name
from ontoprobe.scoring import Query, Scorer, Sentence
from ontoprobe.studies.bench import seeded_sample
from ontoprobe.studies.facts.records import TITLES, Benchmark, BenchmarkRelation, Fact, FactQuestion
from ontoprobe.studies.left_out import LeftOut

Among = Literal["vocabulary", "answers"]
Templates = int | Literal["all", "draw"]


@dataclass(frozen=True, kw_only=True)
class Design:
    limit: int | None = None
    seed: int = 0
    template: int | str | None = None
    among: Among | None = None


@dataclass(frozen=True, kw_only=True)
class FactsPlan:
    benchmark: Benchmark
    questions: Sequence[FactQuestion]
    n_facts: int  # in the benchmark
    n_sampled: int
    seed: int
    template: Templates
    among: Among
    left_out: tuple[LeftOut, ...]


def make_plan(
    benchmark: Benchmark, design: Design, scorer: Scorer, others: Sequence[Scorer] = ()
) -> FactsPlan:
    """What one of the `others` cannot spell is left out too, so that all meet the same items."""
    among = _among(benchmark, design.among, scorer)
    facts = _sample(benchmark, design.limit, design.seed)
    n_facts = sum(len(relation.facts) for relation in benchmark.relations)
    template = _template(benchmark, design.template, is_sample=len(facts) < n_facts)
    answers = [answer for relation in benchmark.relations for answer in relation.answers]
    labels = list(dict.fromkeys([*answers, *(fact.subject for fact in facts)]))
    pieces = [dict(zip(labels, one.count_pieces(labels).tolist(), strict=True)) for one in (*others, scorer)]
    reasons = {
        label: f"{shown_name(one.identity)} cannot spell its {{}}"
        for one, counts in zip((*others, scorer), pieces, strict=True)
        for label in labels
        if not counts[label]
    }
    left_out, relations, questions = list(benchmark.left_out), {}, []
    for whole in benchmark.relations:
        relations[whole.name] = replace(whole, answers=tuple(a for a in whole.answers if a not in reasons))
        left_out += [
            LeftOut("answer", f"{whole.name}: {answer}", reasons[answer].replace("{}", "label"))
            for answer in whole.answers
            if answer in reasons
        ]
    for fact in facts:
        relation = relations[fact.relation]
        if fact.answer in reasons or fact.subject in reasons:
            part, label = ("answer", fact.answer) if fact.answer in reasons else ("subject", fact.subject)
            name = f"{fact.relation}: {fact.subject}, {fact.answer}"
            left_out.append(LeftOut("fact", name, reasons[label].replace("{}", part)))
        else:
            questions += [
                FactQuestion(fact, relation, n) for n in _numbers(fact, relation, template, design.seed)
            ]
    _check_longest(questions, pieces[-1], scorer, whole_sentences=benchmark.form == "bear")
    return FactsPlan(
        benchmark=benchmark,
        questions=questions,
        n_facts=n_facts,
        n_sampled=len(facts),
        seed=design.seed,
        template=template,
        among=among,
        left_out=tuple(left_out),
    )


def _among(benchmark: Benchmark, given: Among | None, scorer: Scorer) -> Among:
    if given not in (None, *get_args(Among)):
        raise InputError(f"Answers cannot be ranked among {given!r}.", "Use vocabulary or answers.")
    if benchmark.form != "lama":
        if given == "vocabulary":
            cause = f"{TITLES[benchmark.form]} ranks among a relation's answers."
            raise InputError(cause, "Leave out --among.")
        return "answers"
    if scorer.is_causal and given != "answers":
        cause = "LAMA ranks the whole vocabulary in a slot, and a causal model cannot leave a slot open."
        raise InputError(cause, "Give --among answers, or use a masked model.")
    return given or "vocabulary"


def _template(benchmark: Benchmark, given: int | str | None, is_sample: bool) -> Templates:
    if given is None:
        return "draw" if is_sample and benchmark.form == "bear" else "all"
    choice = str(given).lower()
    if choice == "all":
        return "all"
    if benchmark.form != "bear":
        raise InputError(f"{TITLES[benchmark.form]} takes all its templates.", "Leave out --template.")
    if choice == "draw":
        return "draw"
    fewest = min((len(relation.templates) for relation in benchmark.relations), default=1)
    if not choice.isdecimal() or int(choice) >= fewest:
        cause = f"Not every relation has a template {given}."
        raise InputError(cause, f"Give all, draw, or a number from 0 to {fewest - 1}.")
    return int(choice)


def _numbers(fact: Fact, relation: BenchmarkRelation, template: Templates, seed: int) -> Sequence[int]:
    if template == "all":
        return range(len(relation.templates))
    if template == "draw":  # by the fact itself, so that a larger sample keeps the draw
        return [random.Random(f"{seed} {fact.relation} {fact.subject}").randrange(len(relation.templates))]
    return [template]


def _sample(benchmark: Benchmark, limit: int | None, seed: int) -> list[Fact]:
    """BEAR's figure is a mean of facts. The others' are means of relations, so each gets an equal part."""
    relations = benchmark.relations
    plain = seeded_sample([fact for relation in relations for fact in relation.facts], limit, seed)
    if benchmark.form == "bear":
        return plain
    order = random.Random(seed).sample(relations, len(relations))
    turns = sorted((turn, n) for n, relation in enumerate(order) for turn in range(len(relation.facts)))
    quota = Counter(order[n].name for _, n in turns[: len(plain)])
    asked = (relation for relation in relations if quota[relation.name])
    return [fact for one in asked for fact in seeded_sample(one.facts, quota[one.name], seed)]


def _check_longest(
    questions: Sequence[FactQuestion], pieces: dict[str, int], scorer: Scorer, whole_sentences: bool
) -> None:
    """Each template with its longest subject and answer stands for all its other sentences."""
    by_length = sorted(questions, key=lambda question: pieces[question.fact.subject])
    for question in {(one.relation.name, one.number): one for one in by_length}.values():
        answer, source = max(question.relation.answers, key=pieces.__getitem__), question.fact.source
        if not scorer.count_pieces([question.statement(answer)])[0]:
            cause = f"{scorer.identity.name} cannot spell the template {question.template!r}."
            raise InputError(cause, f"Reword it in the templates of {question.relation.name}.")
        whole = Sentence(question.statement(answer), source)
        scorer.check([whole if whole_sentences else Query(question.text, (answer,), source=source)])
