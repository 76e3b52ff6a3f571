"""The three benchmarks' files, through the command, on a model that runs at once."""

import json

import pytest

import ontoprobe
from ontoprobe.scoring import load_scorer
from ontoprobe.studies.facts import FactsSettings, make_plan, read_benchmark
from ontoprobe.studies.facts.present import published_figures

CAPITALS = {"France": "Paris", "Italy": "Rome", "Argentina": "Buenos Aires"}
TEMPLATES = ["The capital of [X] is [Y].", "[Y] is the capital of [X]."]


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def make(folder, form, facts=CAPITALS.items(), templates=TEMPLATES, names=("P36",)):  # noqa: B008
    rows = [{"sub_label": subject, "obj_label": answer} for subject, answer in facts]
    write_rows(folder / ("trex_lms_vocab" if form == "pararel" else "") / "P36.jsonl", rows)
    if form == "bear":
        write_rows(folder / "metadata_relations.json", [{name: {"templates": templates} for name in names}])
    elif form == "lama":
        write_rows(
            folder / "relations.jsonl", [{"relation": name, "template": templates[0]} for name in names]
        )
    for name in names if form == "pararel" else ():
        write_rows(
            folder / "graphs_json" / f"{name}.jsonl", [{"pattern": template} for template in templates]
        )
    return folder


@pytest.fixture
def study(cli, toy_model, tmp_path):
    def run(path, *options):
        code, out, notes = cli(
            "study", "facts", path, "--model", toy_model, "--out", tmp_path / "run", "--json", *options
        )
        assert code == 0, notes
        return {row["metric"]: row for row in map(json.loads, out.splitlines())}, notes

    return run


@pytest.mark.parametrize(
    ("form", "metric"), [("bear", "accuracy"), ("lama", "mrr"), ("pararel", "consistency")]
)
def test_a_run_goes_on_and_says_what_it_left_out(study, tmp_path, form, metric):
    facts = [*CAPITALS.items(), ("Iceland", "☃")]
    folder = make(tmp_path / "data", form, facts, names=("P36", "P6"))
    next(folder.rglob("trex*"), folder).joinpath("README.md").write_text("About these files.")
    found, notes = study(folder)
    assert (found[metric]["set"], found[metric]["n"], found[metric]["published"]) == (form, 3, None)
    assert found[metric]["note"] == "Unscored facts: 1."
    for said in ("README.md", "(its file of facts is missing): P6", "cannot spell its answer): P36: Iceland"):
        assert said in notes
        assert said.split(": ")[-1] in (tmp_path / "run" / "unscored.csv").read_text()


def test_consistency_of_one_pattern_is_undefined(study, tmp_path):
    found, notes = study(make(tmp_path / "data", "pararel", templates=TEMPLATES[:1] * 2))
    assert (found["consistency"]["value"], found["consistency"]["n"], found["accuracy"]["n"]) == (None, 0, 3)
    assert "undefined" in notes and "Left out 1 pattern (listed before)" in notes


@pytest.mark.parametrize(("form", "ending"), [("lama", "[Y]."), ("pararel", "[Y]"), ("bear", "[Y]")])
def test_a_final_slot_gets_a_full_stop_where_the_benchmark_has_one(tmp_path, form, ending):
    (relation,) = read_benchmark(make(tmp_path, form, templates=["[X] is in [Y]"])).relations
    assert relation.templates == (f"[X] is in {ending}",)


def test_of_two_files_that_could_be_meant_neither_is_picked(tmp_path):
    templates = make(tmp_path, "lama") / "relations.jsonl"
    write_rows(tmp_path / "TREx" / "P36.jsonl", [{"sub_label": "Peru", "obj_label": "Lima"}])
    with pytest.raises(ontoprobe.InputError, match=r"TREx hold facts .* --facts"):
        read_benchmark(tmp_path)
    (tmp_path / "a.jsonl").write_bytes(templates.rename(tmp_path / "b.jsonl").read_bytes())
    with pytest.raises(ontoprobe.InputError, match=r"Both a\.jsonl and b\.jsonl hold templates"):
        read_benchmark(tmp_path)


@pytest.mark.parametrize(("form", "facts"), [("bear", []), ("lama", [("Iceland", "☃")])])
def test_accuracy_of_no_items_is_undefined(study, tmp_path, form, facts):
    found, _ = study(make(tmp_path / "data", form, facts))
    assert {(row["value"], row["n"]) for row in found.values()} == {(None, 0)}


def test_bear_drops_the_other_true_answer_and_does_not_win_a_tie(study, tmp_path):
    both, _ = study(make(tmp_path / "both", "bear", [("Bolivia", "Sucre"), ("Bolivia", "La Paz")]))
    tied, _ = study(make(tmp_path / "tied", "bear", [("France", "Paris"), ("Troy", "PARIS")]))
    assert (both["accuracy"]["value"], tied["accuracy"]["value"]) == (1, 0)


def test_a_larger_sample_scores_only_its_new_facts(toy_model, tmp_path):
    folder = make(tmp_path / "data", "pararel", [(f"Land {n}", ("Paris", "Rome")[n % 2]) for n in range(9)])
    runs = [ontoprobe.study_facts(folder, model=toy_model, out=tmp_path / "run", limit=n) for n in (4, 6, 6)]
    assert [run.manifest.models[0].passes for run in runs] == [8, 4, 0]
    assert runs[1].tables["items"].equals(runs[2].tables["items"])


def test_models_can_be_held_to_the_same_items(toy_model, tmp_path):
    benchmark = read_benchmark(make(tmp_path, "bear", [*CAPITALS.items(), ("Iceland", "☃")]))
    bert, gpt = load_scorer(toy_model), load_scorer("distilbert/distilgpt2")
    assert len(make_plan(benchmark, FactsSettings(), gpt).questions) == 8
    assert (
        make_plan(benchmark, FactsSettings(), gpt, [bert]).questions
        == make_plan(benchmark, FactsSettings(), bert).questions
    )


@pytest.mark.parametrize("form", ["bear", "lama"])
def test_generated_benchmarks_read_back(tmp_path, form):
    made = ontoprobe.generate_file(tmp_path / form, link="capital", format=form)
    benchmark = read_benchmark(tmp_path / form)
    assert (benchmark.form, benchmark.left_out) == (form, ())
    assert {relation.name: len(relation.facts) for relation in benchmark.relations} == made.counts


@pytest.mark.parametrize(
    ("path", "form", "n_relations", "n_facts"),
    [
        ("bear", "bear", 60, 7731),
        ("bear/P6.jsonl", "bear", 1, 60),
        ("lama-relations.jsonl", "lama", 41, 29_411),
        ("pararel", "pararel", 31, 23_097),
        ("pararel/graphs_json/P47.jsonl", "pararel", 1, 649),
        ("pararel/trex_lms_vocab/P47.jsonl", "pararel", 1, 649),
    ],
)
def test_the_authors_files(shared_data, path, form, n_relations, n_facts):
    benchmark = read_benchmark(shared_data / "benchmarks" / path)
    sizes = [len(relation.facts) for relation in benchmark.relations]
    assert (benchmark.form, len(sizes), sum(sizes)) == (form, n_relations, n_facts)
    assert bool(published_figures(benchmark, "google-bert/bert-base-cased")) == (path in ("bear", "pararel"))
    assert not published_figures(benchmark, "google-bert/bert-base-uncased")


def test_samples_of_the_authors_files(shared_data, toy_model):
    scorer, folder = load_scorer(toy_model), shared_data / "benchmarks"
    bear = read_benchmark(folder / "bear")
    small, large = (make_plan(bear, FactsSettings(limit=n), scorer).questions for n in (30, 90))
    assert (len(large), {question.number for question in large}) == (90, {0, 1, 2})
    assert {(question.fact, question.number) for question in small} < {
        (question.fact, question.number) for question in large
    }
    assert len(make_plan(bear, FactsSettings(limit=30, template="all"), scorer).questions) == 90
    assert {
        question.number for question in make_plan(bear, FactsSettings(limit=30, template=2), scorer).questions
    } == {2}
    pararel = read_benchmark(folder / "pararel")
    firsts = [
        question
        for question in make_plan(pararel, FactsSettings(limit=62), scorer).questions
        if question.number == 0
    ]
    assert sorted(question.relation.name for question in firsts) == sorted(
        [relation.name for relation in pararel.relations] * 2
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"sub_label": "Peru"', "P36.jsonl, line 2: This is not valid JSON"),
        ('{"sub_label": "Peru", "sub_label": "Chile"}', "line 2: The field sub_label is given twice"),
        ('{"obj_label": "Lima"}', "line 2: The field sub_label is missing"),
        ('{"sub_label": " ", "obj_label": "Rome"}', "line 2: The field sub_label is not valid"),
        ('{"sub_label": "Peru", "obj_label": "Lima"}', "line 2: 'Lima' is not among"),
        ('{"sub_label": "Peru", "answer_idx": -1}', "line 2: There is no answer -1"),
        ('{"sub_label": "Italy", "obj_label": "Rome", "answer_idx": 0}', "but answer 0 is 'Paris'"),
        (json.dumps({"sub_label": "far " * 600, "answer_idx": 0}), "line 2: 'The capital of far"),
    ],
    ids=range(8),
)
def test_a_bad_row_is_refused_with_its_line(cli, toy_model, tmp_path, line, message):
    relation = {"templates": TEMPLATES, "answer_space_labels": ["Paris", "Rome"]}
    write_rows(tmp_path / "metadata_relations.json", [{"P36": relation}])
    (tmp_path / "P36.jsonl").write_text('{"sub_label": "France", "answer_idx": 0}\n' + line)
    code, _, notes = cli("study", "facts", tmp_path, "--model", toy_model, "--out", tmp_path / "run")
    assert (code, message in notes, (tmp_path / "run").exists()) == (2, True, False), notes


@pytest.mark.parametrize(
    ("form", "templates", "options", "message"),
    [
        ("lama", ["[X] is in [MASK]."], (), "line 1: The template '[X] is in [MASK].' cannot be filled"),
        ("bear", ["☃ [X] is in [Y]."], (), "cannot spell the template"),
        ("bear", TEMPLATES, ("--template", "2"), "from 0 to 1"),
        ("pararel", TEMPLATES, ("--template", "1"), "takes all its templates"),
        ("pararel", TEMPLATES, ("--relation", "P37"), "The relations are P36"),
        ("lama", TEMPLATES, ("--limit", "0"), "leaves nothing"),
        ("lama", TEMPLATES[1:], ("--model", "distilbert/distilgpt2"), "--among answers"),
    ],
)
def test_refusals(cli, toy_model, tmp_path, form, templates, options, message):
    folder = make(tmp_path / "data", form, templates=templates)
    model = () if "--model" in options else ("--model", toy_model)
    code, _, notes = cli("study", "facts", folder, *model, "--out", tmp_path / "run", *options)
    assert (code, message in notes) == (2, True), notes
