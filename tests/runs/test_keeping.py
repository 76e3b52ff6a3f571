"""What a second run keeps, and what a stored run is checked for."""

from functools import partial
from pathlib import Path

import pytest

import ontoprobe

LATEST = Path("runs/latest")


@pytest.fixture
def run(toy_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    small = ontoprobe.Sampling(pairs=6)
    return partial(ontoprobe.run, models=toy_model, only="links", link="length", sampling=small)


def kept():
    return sorted(set(Path("runs").iterdir()) - {LATEST})


def test_a_run_of_other_inputs_keeps_the_first_and_a_repeat_keeps_nothing(run):
    notes = []
    run()
    first = run(link=["length"])
    assert not kept()
    second = run(link=["length", "age"], notify=notes.append)
    (folder,) = kept()
    assert "toy-model" in folder.name and str(folder) in notes[0]
    assert second.folder == LATEST and second.manifest.models[0].reused_sentences
    assert ontoprobe.open_run(folder).items.equals(first.items)
    with pytest.raises(ontoprobe.InputError, match="Another run has taken"):
        ontoprobe.make_report(first)
    assert run(out=folder).manifest.models[0].new_sentences == 0
    run(out=LATEST)
    assert kept() == [folder]


def test_a_run_that_is_stopped_and_resumed_keeps_one_copy(run):
    def interrupt(stage, done, total):
        raise KeyboardInterrupt

    first = run()
    with pytest.raises(KeyboardInterrupt):
        run(link="age", progress=interrupt)
    run(link="age")
    (folder,) = kept()
    assert ontoprobe.open_run(folder).links.equals(first.links)


def test_a_probe_set_that_was_edited_in_the_folder_is_run_and_never_lost(run):
    run()
    probes = LATEST / "probes.jsonl"
    edited = b"".join(probes.read_bytes().splitlines(keepends=True)[:-1])
    probes.write_bytes(edited)
    for _ in range(2):
        run(probes=probes, link=(), sampling=None)
    assert len(kept()) == 1 and probes.read_bytes() == edited
    run(out=LATEST)
    assert (LATEST / "probes.kept.jsonl").read_bytes() == edited != probes.read_bytes()


def test_an_edited_page_is_kept_and_a_redrawn_one_is_not(run):
    run()
    ontoprobe.make_report(LATEST)
    run()
    assert not list(LATEST.glob("*.kept*"))
    (LATEST / "report.html").write_text("mine")
    ontoprobe.make_report(LATEST)
    assert (LATEST / "report.kept.html").read_text() == "mine"


def test_a_changed_table_is_named_and_the_same_command_mends_it(run):
    first = run()
    for name in ("failures.csv", "items.parquet"):
        data = (LATEST / name).read_bytes()
        (LATEST / name).write_bytes(b"".join(data.splitlines(keepends=True)[:-1]))
        with pytest.raises(ontoprobe.InputError, match=f"{name}: .*cut short.*again"):
            ontoprobe.make_report(LATEST)
        run()
    assert ontoprobe.open_run(LATEST).failures.equals(first.failures)


def test_a_cache_that_is_cut_short_or_cannot_be_written_changes_nothing(run, write, tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOPROBE_CACHE", str(tmp_path / "cache"))
    page = run().page
    (bundle,) = (tmp_path / "cache" / "page").iterdir()
    bundle.write_bytes(bundle.read_bytes()[:100_000])
    assert abs(len(ontoprobe.open_run(LATEST).page) - len(page)) < 1000
    monkeypatch.setenv("ONTOPROBE_CACHE", str(bundle / "cache"))
    frames = write("events: {EAT: {THEME: {default: BREAD, not: DOG}}}")
    assert len(run(frames=frames, only="events", link=(), sampling=ontoprobe.Sampling(words=1)).membership)
