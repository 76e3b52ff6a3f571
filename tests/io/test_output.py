"""What a named file may replace, and the formats that it is written in."""

import os
import shutil
import sys
import zipfile

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from ontoprobe.errors import InputError
from ontoprobe.io.cache import read_cached, write_cached
from ontoprobe.io.output import Output
from ontoprobe.io.tables import write_table

TABLE = pl.DataFrame({"text": ["007", "a, b", "μ"], "fit": [0.1234567890123456, 1e-20, None]})


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOPROBE_CACHE", str(tmp_path / "cache"))


def put(path, text, kind="table", *, force=False, costly=False):
    with Output(path, kind, force).writing(costly=costly) as draft:
        draft.write_text(text)


def test_only_an_unedited_output_of_the_same_kind_is_replaced(tmp_path):
    put(path := tmp_path / "out.csv", "first")
    put(path, "second")
    with pytest.raises(InputError, match="--force"):
        put(path, "third", "figure")
    path.write_text("mine")
    with pytest.raises(InputError, match=r"out\.csv: .*your edits"):
        put(path, "third")
    assert path.read_text() == "mine"
    put(path, "third", force=True)
    assert path.read_text() == "third"


def test_either_record_is_enough(tmp_path, monkeypatch):
    put(path := tmp_path / "out.csv", "first")
    put(copy := shutil.copyfile(path, tmp_path / "copy.csv"), "second")
    if not (sys.platform == "linux" and os.listxattr(copy)):
        pytest.skip("needs extended attributes")
    monkeypatch.setenv("ONTOPROBE_CACHE", str(path / "cache"))
    put(path, "second")
    assert path.read_text() == copy.read_text() == "second"


def test_with_no_record_the_same_content_passes_and_a_costly_result_is_kept_too(tmp_path):
    (path := tmp_path / "out.csv").write_text("item,1")
    Output(path, "table").check(start=b"item,")
    with pytest.raises(InputError):
        Output(path, "table").check(start=b"label,")
    with pytest.raises(InputError, match=r"result is in out\.new\.csv"):
        put(path, "item,2", costly=True)
    put(path, "item,1")
    assert (path.read_text(), (tmp_path / "out.new.csv").read_text()) == ("item,1", "item,2")


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("t.XLSX", pl.read_excel),
        ("t.parquet", pl.read_parquet),
        ("t.jsonl", pl.read_ndjson),
        ("t.tsv", lambda path: pl.read_csv(path, separator="\t")),
        ("t.txt", pl.read_csv),
    ],
)
def test_a_table_is_what_its_name_says(tmp_path, name, read):
    write_table(TABLE, tmp_path / name)
    assert_frame_equal(read(tmp_path / name), TABLE, check_exact=True)


def test_a_workbooks_text_is_no_formula_or_link(tmp_path):
    table = pl.DataFrame({"text": ["=1+1", "{=A1}", "https://example.org"]})
    write_table(table, path := tmp_path / "t.xlsx")
    sheet = zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml")
    assert b"<f" not in sheet and b"hyperlink" not in sheet and pl.read_excel(path).equals(table)


@pytest.mark.parametrize(
    ("table", "name"),
    [(TABLE, "t.xls"), (TABLE, "t.csv.gz"), (pl.DataFrame({"a": ["x" * 40_000]}), "t.xlsx")],
)
def test_what_a_format_cannot_hold_is_refused(tmp_path, table, name):
    with pytest.raises(InputError, match=r"\.csv"):
        write_table(table, tmp_path / name)
    assert not (tmp_path / name).exists()


def test_a_cached_file_that_changed_counts_as_absent(tmp_path):
    write_cached(path := tmp_path / "reply", b"height\n196")
    assert read_cached(path) == b"height\n196"
    path.write_bytes(path.read_bytes()[:-1] + b"7")
    write_cached(path / "below", b"")
    assert read_cached(path) is None and read_cached(path / "below") is None
