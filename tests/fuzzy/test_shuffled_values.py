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


def test_shuffled_values_are_rarely_linked(tmp_path):
    ontology = load_frames().ontology
    links = [load_links(None, ontology).named("population")]
    facts = starter_facts()
    countries = facts.frame.filter(pl.col("class") == "Q6256", property="P1082")
    store = ScoreStore(tmp_path, load_scorer())

    def verdict(table):
        probe_set = link_probes(
            links, replace(facts, frame=table, lines=facts.lines[: len(table)]), ontology, n_pairs=60, seed=0
        )
        probes = [probe for probe in probe_set.probes if probe.family == "comparison"]
        answers = store.fill([Query(probe.text, probe.candidates) for probe in probes], lambda *_: None)
        results = judge_links(
            [("population", "comparison")],
            trial_table(judge_trials(probes, answers), ()),
            ontoprobe.Settings(),
        )
        return next(result for result in results if result.family == "comparison")

    values = countries["value"].to_list()
    shuffled = [
        verdict(countries.with_columns(value=pl.Series(random.Random(seed).sample(values, len(values)))))
        for seed in range(100)
    ]
    assert min(result.entities for result in shuffled) >= 20  # or no verdict but `undecided` could be given
    assert sum(result.verdict == "linked" for result in shuffled) <= 5
