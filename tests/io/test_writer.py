import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontoprobe.errors import InputError
from ontoprobe.io.drafts import replacing
from ontoprobe.io.tables import read_table, write_table


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    texts = ["=1+1", "@a", "-0043-03-15", "-2.5", "", None]
    write_table(pl.DataFrame({"text": texts, "number": [-1.5] * 6}), tmp_path / "out.csv")
    written = (tmp_path / "out.csv").read_text().splitlines()
    assert written[1:] == [f"{cell},-1.5" for cell in ("'=1+1", "'@a", "'-0043-03-15", "-2.5", "", "")]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("'\"=+-@,;|\n\t 1aé").map(str.strip), min_size=1))
def test_reading_gives_back_what_was_written(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    write_table(pl.DataFrame({"text": texts}).with_row_index(), path)
    assert read_table(path, required=["text"]).frame["text"].to_list() == texts


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")
    with pytest.raises(InputError, match=r"out\.csv: .*No space"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


def test_a_new_file_gets_its_folders_and_ordinary_permissions(tmp_path):
    path, ordinary = tmp_path / "a" / "b" / "out.csv", tmp_path / "ordinary"
    ordinary.touch()
    with replacing(path) as draft:
        draft.write_text("new")
    assert path.read_text() == "new"
    assert path.stat().st_mode == ordinary.stat().st_mode


def test_a_workbook_keeps_every_digit_of_a_long_id(tmp_path):
    write_table(pl.DataFrame({"id": [2**62 + 1], "n": [3]}), tmp_path / "out.xlsx")
    assert pl.read_excel(tmp_path / "out.xlsx").rows() == [(str(2**62 + 1), 3)]
