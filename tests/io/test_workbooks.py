from datetime import date
from zipfile import ZipFile

import polars as pl
import pytest
import xlsxwriter

from ontoprobe.errors import InputError
from ontoprobe.io.tables import Date, read_table, write_table

HEADER = ["Word", "Mean rating"]


def saved(tmp_path, **sheets):
    path = tmp_path / "table.xlsx"
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yy"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for n, row in enumerate(rows):
                sheet.write_row(n, 0, row)
    return path


def read(path):
    return read_table(path, required=["word", "mean_rating"])


def test_cells_keep_their_values_and_rows_their_numbers(tmp_path):
    rows = [[], ["My ratings"], [None, *HEADER, "Day"], [None, "007", 1.234, date(2024, 2, 1)], []]
    table = read(saved(tmp_path, Data=[*rows, [None, 1984, 1.5e-12]]))
    assert table.frame["word"].to_list() == ["007", "1984"]
    assert table.numbers("mean_rating") == [1.234, 1.5e-12]
    assert table.dates("day") == [Date(2024, 2, 1), None]
    assert table.lines.to_list() == [4, 6]


def test_text_with_a_point_among_numbers_has_two_readings(tmp_path):
    with pytest.raises(InputError, match=r"line 3: .* may mean 1200 or 1\.2"):
        read(saved(tmp_path, Data=[HEADER, ["a", 250], ["b", "1.200"]])).numbers("mean_rating")


def test_an_error_in_a_cell_is_read_as_it_is_in_csv(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "table.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write_formula("B2", "=NA()", value="#N/A")  # This one means a missing value.
        sheet.write_formula("B3", "=1/0", value="#DIV/0!")
    with pytest.raises(InputError, match=r"line 3: In column mean_rating, '#DIV/0!' is not a number"):
        read(tmp_path / "table.xlsx").numbers("mean_rating")


def test_the_sheet_with_the_table_is_found_behind_notes(tmp_path):
    path = saved(tmp_path, Notes=[["Each word was rated twice."]], Empty=[], Data=[HEADER, ["soup", 2]])
    assert read(path).frame.rows() == [("soup", "2")]


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"A": [HEADER, ["a", 1]], "B": [HEADER, ["b", 2]]}, "The sheets 'A' and 'B' may each hold rows"),
        ({"A": [HEADER, ["a", 1]], "B": [["b", 2]]}, "The sheets 'A' and 'B' may each hold rows"),
        ({"A": [HEADER, ["a", 1], ["b", 2, 5]]}, "line 3: The row has a cell in a column with no name"),
        ({"A": [[], ["word", "score"]]}, "line 2: No column is named mean_rating"),
        ({"A": []}, "The file is empty"),
    ],
)
def test_a_workbook_with_two_readings_or_none_is_refused(tmp_path, sheets, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, **sheets))


def test_one_far_cell_is_refused_before_room_is_made_for_all(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write(1_000_000, 50, "stray")
    with pytest.raises(InputError, match="over 30 million cells"):
        read(tmp_path / "far.xlsx")


def test_another_archive_is_named(tmp_path):
    with ZipFile(tmp_path / "table.zip", "w") as archive:
        archive.writestr("table.csv", "word,mean_rating\n")
    with pytest.raises(InputError, match=r"This is an archive.*\.xlsx"):
        read(tmp_path / "table.zip")


def test_a_written_workbook_is_read_again(tmp_path):
    words, ratings = ["=1+1", "-ing", "1,000"], [0.123456789012, None, -3e-11]
    write_table(pl.DataFrame({"word": words, "mean_rating": ratings}), tmp_path / "out.xlsx")
    table = read(tmp_path / "out.xlsx")
    assert (table.frame["word"].to_list(), table.numbers("mean_rating")) == (words, ratings)
