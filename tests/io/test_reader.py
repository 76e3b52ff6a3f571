import pytest

from ontoprobe.errors import InputError
from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.tables import read_table

CLEAN = "word,mean_rating\ncafé,1.5\nfried rice,2\n"


def read(tmp_path, content, **columns):
    path = tmp_path / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, **{"required": ["word", "mean_rating"]} | columns)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " | "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("word,mean_rating", ' WORD , "Mean Rating"'),
        CLEAN.replace("mean_rating", "meanRating"),
        CLEAN.replace("\n", "\n\n,\n"),
        CLEAN.replace("\n", ",,\n"),
        'Ratings; "word" list, 2024\n\n' + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        ',word,mean_rating\n0,café,1.5\n1,"fried rice",2',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, saved):
    table = read(tmp_path, saved)
    assert table.frame.columns == ["word", "mean_rating"]
    assert table.frame["word"].to_list() == ["café", "fried rice"]
    assert table.numbers("mean_rating") == [1.5, 2]


def test_lines_count_titles_empty_rows_and_line_breaks_in_cells(tmp_path):
    table = read(tmp_path, 'Title\nword,mean_rating\n\n"two\nlines",1\nlast,2\n')
    assert table.lines.to_list() == [4, 6]
    assert table.source(1).line == 6


def test_other_columns_are_kept_and_absent_ones_are_empty(tmp_path):
    table = read(tmp_path, "word,Other Role\nsoup\n", required=["word"], optional=["note"])
    assert table.frame.to_dicts() == [{"word": "soup", "other_role": "", "note": ""}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "table.csv: The file is empty"),
        ("Title\nword;rating\na;1", "line 2: No column is named mean_rating"),
        ("word,mean_rating,Word\n", "line 1: Two columns are named word"),
        ("word,mean_rating\na,1\nb,1,5\n", "line 3: The row has 3 cells.*double quotes"),
        ("word,mean_rating,\na,1,5\n", "line 2: The row has 3 cells"),
        ('word,mean_rating\n"a,1\nb,2\n', "line 2: The row cannot be split"),
        ("word,mean_rating\n" + "a" * 200_000 + ",1", "line 2: .*field limit"),
        ("word,mean_rating" + ",x" * 300, "over 200 columns"),
        ("word,mean_rating" + "," * 150 + "\na" * 300_000, "over 30 million cells"),
        (CLEAN.encode("cp1252"), 'line 2: This is not UTF-8.*"CSV UTF-8"'),
        (CLEAN.encode("utf-16"), "line 1: This is not UTF-8"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_broken_table_names_the_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize(
    "content",
    [
        "word,mean_rating,notes\na,1\nb,6,9\n",
        "word,mean_rating,group\na,1,old\nb,6,9\n",
        "word,mean_rating,group\na,1,\nb,6,9,\n",
        "word,mean_rating,,group\na,1\nb,6,9\n",
    ],
)
def test_a_decimal_comma_that_spills_is_noticed(tmp_path, content):
    with pytest.raises(InputError, match="line 3: 6,9 looks like one number"):
        read(tmp_path, content).numbers("mean_rating")


@pytest.mark.parametrize("end", ["\n", ",\n"])
def test_two_columns_of_whole_numbers_are_no_spill(tmp_path, end):
    assert read(tmp_path, f"word,mean_rating,n\na,1,20{end}b,6,9{end}").numbers("mean_rating") == [1, 6]


def test_a_missing_file_and_an_oversized_one_are_refused(tmp_path):
    path = tmp_path / "table.csv"
    with pytest.raises(InputError, match="cannot be read: No such file"):
        read_table(path, required=["word"])
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 100 MB"):
        read_table(path, required=["word"])


def test_a_tab_separated_cell_may_open_with_a_quotation(tmp_path):
    path = tmp_path / "table.tsv"
    path.write_text('a\tb\n"Go," she said\t"a ""b"""\n')
    assert read_table(path, required=["a", "b"]).frame.rows() == [('"Go," she said', 'a "b"')]
