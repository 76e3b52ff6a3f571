import pytest

from ontoprobe import InputError
from ontoprobe.studies.datasets import locate

from ..servers.mirror import COPIES


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("ONTOPROBE_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("study", "name"), COPIES)
def test_a_named_set_is_the_pinned_files(mirror, shared_data, study, name):
    folder = locate(study, name, print)
    assert folder.name == name and contents(folder) == contents(shared_data / COPIES[study, name])


def test_lama_joins_two_repositories(mirror):
    notes = []
    folder = locate("facts", "lama", notes.append)
    assert (folder / "relations.jsonl").is_file() and (folder / "P19.jsonl").is_file()
    assert all(
        "Petroni" in note and "third party's copy" in note and "non-commercial" in note for note in notes
    )


def test_a_set_is_fetched_once_and_its_licence_is_shown(mirror):
    notes = []
    assert locate("analogy", "U2", notes.append) == locate("analogy", "u2", notes.append)
    assert len(mirror.asked) == 2 and all("d2f223e8249dff60" in address for address in mirror.asked)
    assert all(note.endswith("Licence in that repository: none stated.") for note in notes)


def test_a_changed_copy_is_fetched_again(mirror, shared_data):
    (locate("analogy", "u2", print) / "test.jsonl").write_text("{}")
    assert contents(locate("analogy", "u2", print)) == contents(shared_data / "analogy/u2")


def test_a_cache_that_cannot_be_written_or_holds_other_files_changes_nothing(
    mirror, shared_data, monkeypatch, tmp_path
):
    stray = locate("analogy", "u2", print) / "mine.jsonl"
    stray.write_text("{}")
    assert contents(locate("analogy", "u2", print)) == contents(shared_data / "analogy/u2")
    assert len(mirror.asked) == 2 and stray.exists()
    monkeypatch.setenv("ONTOPROBE_CACHE", str(stray))  # nothing can be written below a file
    assert contents(locate("analogy", "u2", print)) == contents(shared_data / "analogy/u2")


def test_a_wrong_or_missing_file_is_refused_and_not_kept(mirror, tmp_path):
    mirror.files = dict.fromkeys(mirror.files, b"something else")
    with pytest.raises(InputError, match="checksum differs"):
        locate("analogy", "u2", print)
    mirror.files = {}
    with pytest.raises(InputError, match="404"):
        locate("analogy", "u2", print)
    assert not contents(tmp_path / "cache")


def test_a_path_wins_and_a_misspelt_name_gets_the_list(mirror, tmp_path):
    (tmp_path / "u2").mkdir()
    assert locate("analogy", "u2", print).resolve() == tmp_path / "u2"
    with pytest.raises(InputError, match=r"Did you mean google\? .* u2, u4, bats, google"):
        locate("analogy", "gogle", print)
    assert not mirror.asked
