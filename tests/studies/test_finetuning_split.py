"""What is held out, checked on the sentences themselves."""

import re
from collections import defaultdict

import pytest

from ontoprobe.errors import InputError
from ontoprobe.facts import load_links, starter_facts
from ontoprobe.frames import load_frames
from ontoprobe.probes import link_templates
from ontoprobe.studies.finetuning.exams import make_exams
from ontoprobe.studies.finetuning.lessons import make_lessons
from ontoprobe.studies.finetuning.read import FAMILIES, Material, teaching
from ontoprobe.studies.finetuning.split import split_material


def split_of(names=None, hold_out=(), seed=0):
    ontology = load_frames(None).ontology
    links = load_links(None, ontology)
    chosen = list(links.own if names is None else names or links.known)
    material = Material(
        *([links.named(n) for n in group] for group in (chosen, hold_out)), starter_facts(), ontology
    )
    return split_material(material, 120, seed)


def names(subjects):
    return [subject.link.name for subject in subjects]


def holding(phrases):
    return re.compile(rf"\b({'|'.join(map(re.escape, phrases))})\b", re.IGNORECASE)


def pattern(template):
    fixed = re.split(r" ?\{\w+\}|<[^>]+>", template)
    return re.compile(".*".join(map(re.escape, fixed)), re.IGNORECASE)


@pytest.fixture(scope="module")
def split():
    return split_of()[0]


@pytest.fixture(scope="module")
def exams(split):
    return make_exams(split, 96, 0)


@pytest.fixture(scope="module")
def lessons(split):
    return make_lessons(split, 2500, 0)


@pytest.fixture(scope="module")
def shuffled(split):
    return make_lessons(split, 2500, 0, shuffled=True)


@pytest.fixture(scope="module")
def taught(lessons, shuffled):
    """Every word that either training sees."""
    return "\n".join(
        " ".join((taught.lesson.text, taught.lesson.answer, *taught.lesson.rivals))
        for taught in lessons + shuffled
    )


def test_no_entity_of_the_unseen_sets_occurs_in_training(exams, taught):
    def labels(name):
        return {label.removeprefix("the ") for probe in exams[name].probes for label in probe.labels}

    unseen = labels("entities") | labels("entities+templates")
    assert len(unseen) > 150
    assert not holding(unseen).search(taught)
    assert len({name.lower() for name in holding(labels("templates")).findall(taught)}) > 150


def test_no_template_of_a_run_occurs_in_training(exams, lessons, shuffled):
    def worded_as_a_run(texts, family):
        # A name could swallow other words, so each stands as one letter.
        templates = [re.sub(r"\{[ab]\}", "N", each.text) for each in getattr(link_templates(), family)]
        return [any(pattern(template).fullmatch(text) for template in templates) for text in texts]

    labels = {label for exam in exams.values() for probe in exam.probes for label in probe.labels}
    name = holding(sorted(labels, key=len, reverse=True))
    for family in FAMILIES:
        asked = [name.sub("N", p.text) for p in exams["templates"].probes if p.family == family]
        trained = {
            name.sub("N", taught.lesson.text) for taught in lessons + shuffled if taught.family == family
        }
        assert all(worded_as_a_run(asked[:40], family))
        assert not any(worded_as_a_run(trained, family))
        taught, run = (
            {each.text for each in getattr(file, family)} for file in (teaching(), link_templates())
        )
        assert not taught & run


def test_no_synonym_occurs_in_training_and_each_probe_has_one(exams, taught):
    words = "wealthy wealthier fortune assets heavy heavier crowded big bigger populous size territory"
    synonym = holding([*words.split(), "specific gravity", "inhabitants", "stature"])
    assert not synonym.search(taught)
    assert all(synonym.search(probe.text) for probe in exams["synonyms"].probes if probe.variant != "prior")


def test_no_word_of_an_unseen_link_occurs_in_training(split, exams, lessons, taught):
    assert names(split.unseen_links) == ["elevation", "depth", "melting-point", "boiling-point", "speed"]
    assert {probe.link for probe in exams["links"].probes} == set(names(split.unseen_links))
    assert {taught.link for taught in lessons} == set(names(split.taught))
    words = (
        "elevation altitude high higher low lower depth deep deeper shallow shallower melting boiling melts"
    )
    assert not holding([*words.split(), "refractory", "fusible", "volatile", "speed", "faster"]).search(
        taught
    )


def test_the_starter_facts_allow_a_verdict_in_every_test(exams):
    for name, exam in exams.items():
        entities = defaultdict(set)
        for probe in exam.probes:
            entities[probe.link, probe.family].update(probe.entities)
        assert min(map(len, entities.values())) >= 20, name


def test_grounded_lessons_follow_from_their_own_numbers(lessons):
    n = 0
    for taught in lessons:
        if taught.family == "grounded" and taught.link in ("age", "height"):
            (name, level), (_, other_level) = taught.lesson.hint.at_phrases[:2]
            own = re.search(rf"{re.escape(name)} (?:was born in|has a height of) (\d+)", taught.lesson.text)[
                1
            ]
            numbers = re.findall(r"(?:born in|height of) (\d+)", taught.lesson.text)
            is_larger = int(own) == max(map(int, numbers))
            assert taught.lesson.answer in (("younger", "taller") if is_larger else ("older", "shorter"))
            assert (level > other_level) == (taught.lesson.answer in ("older", "taller"))
            assert taught.lesson.hint.at_slot == pytest.approx(level - other_level)
            assert dict(taught.lesson.hint.at_phrases)[own] == level
            n += 1
    assert n > 100


def test_shuffled_links_have_another_links_adjectives(lessons, shuffled):
    def answers(course):
        found = defaultdict(set)
        for taught in course:
            if taught.family == "grounded":
                found[taught.link].add(taught.lesson.answer)
        return found

    true, false = answers(lessons), answers(shuffled)
    assert true["net-worth"] == {"richer", "poorer"}
    assert all(false[link] != true[link] and false[link] in true.values() for link in true)


def test_the_seed_decides_the_split(split):
    assert split_of()[0].held_out_names == split.held_out_names != split_of(seed=1)[0].held_out_names


def test_with_the_whole_library_some_links_are_withheld_and_relations_are_listed():
    split, left_out = split_of(())
    assert split.unseen_links
    assert not set(names(split.unseen_links)) & set(names(split.taught))
    assert any(omission.item == "capital" and "relation" in omission.reason for omission in left_out)
    text = "\n".join(f"{taught.lesson.text} {taught.lesson.answer}" for taught in make_lessons(split, 500, 0))
    assert not holding([subject.link.attribute[0] for subject in split.unseen_links]).search(text)


def test_a_lone_link_is_taught_against_other_cues():
    split, _ = split_of(["length"], ["age"])
    lessons = [taught.lesson for taught in make_lessons(split, 400, 0) if taught.family == "attribute"]
    assert {lesson.answer for lesson in lessons} == {"length", ""}
    assert all(lesson.rivals == ("length",) for lesson in lessons if not lesson.answer)
    assert not any(re.search("older|younger", lesson.text) for lesson in lessons)


@pytest.mark.parametrize(
    ("links", "hold_out", "cause"),
    [
        (["area"], ["population"], "training uses 'large'"),
        (["area"], ["capital"], "it is a relation"),
        (["capital"], [], "no link to teach"),
        (["area"], ["area"], "no link to teach"),
    ],
)
def test_a_split_that_would_test_nothing_is_refused(links, hold_out, cause):
    with pytest.raises(InputError, match=cause):
        split_of(links, hold_out)


def test_nothing_is_said_to_be_left_out_of_a_link_that_was_never_used():
    split, left_out = split_of(["length"])
    assert {omission.item.partition(":")[0] for omission in left_out} <= {
        "length",
        *names(split.unseen_links),
    }
