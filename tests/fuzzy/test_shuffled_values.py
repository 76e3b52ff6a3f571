"""With values dealt out at random, BERT's likings for names and templates must not pass for a link."""

import random
from dataclasses import replace

import polars as pl

import ontoprobe
from ontoprobe.facts import load_links, starter_facts
from ontoprobe.frames import load_frames
from ontoprobe.fuzzy import judge_links, judge_trials, trial_table
from ontoprobe.probes import link_probes
from ontoprobe.runs import ScoreStore
from ontoprobe.scoring import Query, load_scorer


def shuffled(values, rng):
    return rng.sample(values, len(values))


def with_values(probe, values):
    """The same comparison, with the answer that is right if its entities have these values."""
    subject, standard = probe.entities
    order = "more" if values[subject] > values[standard] else "less"
    if order == probe.order:
        return probe
    return replace(probe, order=order, expected=probe.opposite, opposite=probe.expected)


def test_shuffled_values_are_rarely_linked(tmp_path):
    """Each of 5 shuffles gets its own probes. 19 more shuffles ask the same sentences, and cost no passes."""
    ontology = load_frames().ontology
    links = [load_links(None, ontology).named("population")]
    facts = starter_facts()
    countries = facts.frame.filter(pl.col("class") == "Q6256", property="P1082")
    store, rng, results = ScoreStore(tmp_path, load_scorer()), random.Random(0), []
    items, values = countries["item"].to_list(), countries["value"].to_list()
    for _ in range(5):
        table = countries.with_columns(value=pl.Series(shuffled(values, rng)))
        probe_set = link_probes(
            links, replace(facts, frame=table, lines=facts.lines[: len(table)]), ontology, n_pairs=60, seed=0
        )
        probes = [probe for probe in probe_set.probes if probe.family == "comparison"]
        answers = store.fill([Query(probe.text, probe.candidates) for probe in probes], lambda *_: None)
        deals = [dict(zip(items, map(float, table["value"]), strict=True))]
        assert [with_values(probe, deals[0]) for probe in probes] == probes
        deals += [dict(zip(items, shuffled(range(len(items)), rng), strict=True)) for _ in range(19)]
        for deal in deals:
            trials = trial_table(judge_trials([with_values(probe, deal) for probe in probes], answers), ())
            results += judge_links([("population", "comparison")], trials, ontoprobe.Settings())
    assert min(result.entities for result in results) >= 20  # With fewer, every verdict would be `undecided`.
    assert len({result.score for result in results}) > 10
    assert sum(result.verdict == "linked" for result in results) <= 5
    assert "linked" not in [result.verdict for result in results[::20]]
