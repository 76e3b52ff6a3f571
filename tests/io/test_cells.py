import datetime

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontoprobe.errors import InputError
from ontoprobe.io.tables import Date, Table, parse_date


def column(*cells, separator=","):
    frame = pl.DataFrame({"x": cells})
    return Table("t.csv", frame, pl.Series(range(2, len(cells) + 2)), separator, frame)


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["7.874", "-3", "+.5", "1e-3", "1.234E5", "−2"], [7.874, -3, 0.5, 0.001, 123400, -2]),
        (["1,85", "7,874"], [1.85, 7.874]),
        (["0,125", "1234,567"], [0.125, 1234.567]),
        (["2,850", "2,102,650", "7.874"], [2850, 2102650, 7.874]),
        (["2.850", "1.234,5", "7,874"], [2850, 1234.5, 7.874]),
        (["1 234,5", "1\u202f234", "1'234.5", "12,34,567"], [1234.5, 1234, 1234.5, 1234567]),
        (["", "NA", "NaN"], [None, None, None]),
    ],
)
def test_numbers(cells, numbers):
    assert column(*cells).numbers("x") == numbers


@pytest.mark.parametrize(
    ("cells", "separator"),
    [
        (["5", "1,234"], ","),
        (["1.85", "1,234"], ","),
        (["1,85", "1,234", "1,000,000"], ","),
        (["1,85", "1.234"], "\t"),
        (["5", "1.234"], ";"),
    ],
)
def test_a_number_with_two_readings_is_refused(cells, separator):
    with pytest.raises(InputError, match=rf"line 3: In column x, '{cells[1]}' may mean 1234 or 1.234. Write"):
        column(*cells, separator=separator).numbers("x")


@pytest.mark.parametrize("cell", ["inf", "1e999", "12 km", "1,2,3", "1 2", "5%", "."])
def test_what_is_no_number_is_refused(cell):
    with pytest.raises(InputError, match=r"line 2.*not a number"):
        column(cell).numbers("x")


@pytest.mark.parametrize(
    ("cells", "dates"),
    [
        (
            ["1815-12-10T00:00:00Z", "1815/12/10", "18151210", "12/10/1815 0:00", "1/30/1815"],
            ["1815-12-10"] * 4,
        ),
        (
            ["10 December 1815", "Dec 10th, 1815", "10-Dec-1815", "10.12.1815", "30.1.1815"],
            ["1815-12-10"] * 4,
        ),
        (
            ["December 1815", "1815-12", "1815", "+00000001815-00-00T00:00:00Z"],
            ["1815-12"] * 2 + ["1815"] * 2,
        ),
        (["44 BCE", "-0043-03-15", "0079-08-24", "1700-02-29"], ["-0043", "-0043-03-15", "0079-08-24"]),
    ],
)
def test_dates(cells, dates):
    assert [str(date) for date in column(*cells).dates("x")][: len(dates)] == dates


@pytest.mark.parametrize("others", [[], ["13/01/2024", "01/13/2024"]])
def test_a_date_with_two_readings_is_refused(others):
    with pytest.raises(InputError, match=r"line 2.*'01/02/2024' may mean 2024-02-01 or 2024-01-02"):
        column("01/02/2024", *others).dates("x")


@pytest.mark.parametrize(
    "cell", ["1/2/24", "10-Dec-15", "Dec 10", "2024-13-01", "2024-02-30", "44947", "soon", "\uff11"]
)
def test_what_is_no_full_date_is_refused(cell):
    with pytest.raises(InputError, match="not a date"):
        column(cell).dates("x")


@settings(derandomize=True, database=None)
@given(st.dates(max_value=datetime.date(9998, 1, 1)))
def test_a_day_lies_within_its_month_and_year_and_before_the_next(day):
    date, following = parse_date(str(day)), parse_date(str(day + datetime.timedelta(1)))
    (first, last), month, year = date.span(), Date(day.year, day.month).span(), Date(day.year).span()
    assert day.year == year[0] <= month[0] <= first == last <= month[1] <= year[1] < day.year + 1
    assert last < following.span()[0]
