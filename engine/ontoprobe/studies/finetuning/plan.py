"""Settles all that can be settled, or refused, before any weights load."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import ProbeSet, stable_id
from ontoprobe.runs import STUDY
from ontoprobe.scoring.training import METHOD, Recipe, Student
from ontoprobe.studies.bench import seeded_sample
from ontoprobe.studies.corpus import Corpus
from ontoprobe.studies.finetuning.destination import Destination, default_destination
from ontoprobe.studies.finetuning.exams import make_exams
from ontoprobe.studies.finetuning.lessons import LinkLesson, make_lessons
from ontoprobe.studies.finetuning.read import Material, Training, sample_text, teaching
from ontoprobe.studies.finetuning.split import TeachingSplit, split_material

_LONGEST = 64  # tokens; a sentence costs the square of its length

_FEWEST_ENTITIES = 120  # of a concept
_SENTENCES_PER_ENTITY = 100
_MOST_REPLAYED = 20_000  # sentences


@dataclass(frozen=True)
class Course:
    """The lessons of one training, and the folder that gets its model."""

    lessons: Sequence[LinkLesson]
    destination: Destination


@dataclass(frozen=True, kw_only=True)
class TrainingPlan:
    split: TeachingSplit
    recipe: Recipe
    courses: Mapping[str, Course]  # by stage
    exams: Mapping[str, ProbeSet]  # by what is unseen
    unseen_facts: pl.DataFrame  # the rows of the entities that are held out
    replay: Sequence[str]
    text: Mapping[str, int]  # the sentences that are measured, and their tokens
    text_source: str
    left_out: Sequence[Omission]

    @property
    def n_probes(self) -> int:
        return sum(len(exam.probes) for exam in self.exams.values())


def make_plan(
    material: Material,
    student: Student,
    training: Training,
    out: Path | None,
    text: Corpus | None,
    replay: Corpus | None,
) -> TrainingPlan:
    seed = training.seed
    n_entities = max(_FEWEST_ENTITIES, training.sentences // _SENTENCES_PER_ENTITY)
    split, left_out = split_material(material, n_entities, seed)

    def sample(corpus: Corpus, limit: int) -> list[str]:
        text_sample = sample_text(corpus, limit, seed)
        left_out.extend(text_sample.left_out)
        return text_sample.sentences

    drawn = sample(text, training.limit) if text else seeded_sample(teaching().text, training.limit, seed)
    lengths = {sentence: student.count_tokens(sentence) for sentence in drawn}
    longest = min(_LONGEST, student.longest)
    measured = {sentence: n for sentence, n in lengths.items() if 0 < n <= longest}
    unfit = f"over {longest} tokens, or a word that the model cannot spell"
    left_out += [Omission.of("sentence", sentence, unfit) for sentence in drawn if sentence not in measured]
    if not measured:
        remedy = "Give ordinary text, with a sentence a line."
        source = Source(str(text.path)) if text else None
        raise InputError(f"Nothing can be measured: every sentence has {unfit}.", remedy, source)

    offered = sample(replay, _MOST_REPLAYED) if replay else teaching().replay
    taken = {sentence.casefold() for sentence in measured}
    kept = dict.fromkeys(
        sentence
        for sentence in offered
        if sentence.casefold() not in taken
        and not split.held_out.occur_in(sentence)
        and student.count_tokens(sentence)
    )
    barred = "is measured, holds something held out, or cannot be spelled"
    left_out += [
        Omission.of("sentence", sentence, f"from replay: it {barred}")
        for sentence in offered
        if sentence not in kept
    ]
    if not kept:
        remedy = "Give --replay other text than --text."
        source = Source(str(replay.path)) if replay else None
        raise InputError(f"Nothing can be replayed: every sentence {barred}.", remedy, source)

    def course(folder: Path | None, *, shuffled: bool) -> Course:
        lessons = make_lessons(split, training.sentences, seed, shuffled=shuffled)
        student.check(taught.lesson for taught in lessons)
        record = {
            "method": METHOD,
            "source_revision": student.revision,
            "links": [subject.link.name for subject in split.taught],
            "sentences": len(lessons),
            **asdict(training.recipe),
            "sentence_digest": stable_id(*(taught.lesson for taught in lessons)),
            "replay_digest": stable_id(*kept),
        }
        return Course(lessons, Destination(folder, record) if folder else default_destination(record))

    courses = {"after": course(out, shuffled=False)}
    if training.control:
        courses["shuffled"] = course(courses["after"].destination.path / STUDY / "shuffled", shuffled=True)
    unseen = [item for subject in split.unseen_entities for item in subject.items]
    return TrainingPlan(
        split=split,
        recipe=training.recipe,
        courses=courses,
        exams=make_exams(split, training.pairs, seed),
        unseen_facts=material.facts.frame.filter(pl.col("item").is_in(unseen)),
        replay=list(kept),
        text=measured,
        text_source=text.path.name if text else "the bundled, model-written text (--text takes your own)",
        left_out=left_out,
    )
