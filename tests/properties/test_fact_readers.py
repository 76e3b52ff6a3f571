import csv
import datetime
import gzip
import io
import json
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ontoprobe
from ontoprobe.facts import LinkQuantity, measure_entities, read_facts
from ontoprobe.io.tables import Date, write_table

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

HEADER = ["item", "label", "class", "property", "value", "unit", "precision", "date", "popularity"]
ENTITY = "http://www.wikidata.org/entity/"
MEASURES = [LinkQuantity("P1", None, unit) for unit in ("m", "", "money", "date")] + [
    LinkQuantity("P1", "P2", "")
]

labels = st.text("aé中 '\",;|=+-@\\", min_size=1, max_size=6).map(lambda text: " ".join(text.split()) or "a")
amounts = st.decimals(-(10**7), 10**7, places=3) | st.integers(-(10**7), 10**7).map(Decimal)
days = st.dates(datetime.date(1000, 1, 1))
odd_cells = st.sampled_from(
    [
        *("", "NA", "Q1", "q2", "P1", "P2", "Q5", "0", "-1", "9", "11", "1,234", "1.5", "1e308", "1e-320"),
        *("m", "km", "°C", "USD", "Q11573", "1/0", "m/", "dB", "_:b", "|", "1900-02-29", "01/02/2024"),
        *("0000", "99999999999-01", "44 BC", "May 1900", "-0000-00-00", "٣", "²", "Q٣", "'=1"),
    ]
) | st.text(max_size=3)


def as_csv(rows, separator=",", line_end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue()


@settings(seeded, max_examples=120)
@given(
    st.lists(st.tuples(amounts, days), min_size=1, max_size=4),
    st.sampled_from([(".", ""), (".", ","), (",", ""), (",", "."), (",", " "), (".", "'")]),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%d/%m/%Y", "%d %B %Y", "%b %d, %Y", "%Y%m%d"]),
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n"]),
)
def test_a_spelling_is_read_rightly_or_called_ambiguous(saved, facts, marks, date_form, separator, line_end):
    spell = str.maketrans({".": marks[0], ",": marks[1]})
    rows = [
        ["Q1", "A", "Q5", "P1", f"{amount:,f}".translate(spell), "m", "", day.strftime(date_form), ""]
        for amount, day in facts
    ]
    try:
        frame = read_facts(saved(as_csv([HEADER, *rows], separator, line_end), "facts.csv")).frame
    except ontoprobe.InputError as error:
        assert "may mean" in error.cause
    else:
        # The one reading that is assumed: with nothing to say otherwise, 1.234 has a decimal point.
        if marks[1] != "." or separator == ";":
            assert list(map(float, frame["value"])) == [float(amount) for amount, _ in facts]
        assert frame["date"].to_list() == [str(day) for _, day in facts]


@settings(seeded, max_examples=60)
@given(st.lists(st.tuples(labels, amounts | days, st.integers(-20_000, 20_000)), min_size=1, max_size=4))
def test_a_table_that_was_read_is_written_and_read_back_the_same(saved, facts):
    rows = [
        [f"Q{n}", f" {label}", "Q5|TOWN", "P1", value, "", "", Date(year), n]
        for n, (label, value, year) in enumerate(facts, 1)
    ]
    first = read_facts(path := saved(as_csv([HEADER, *rows]), "facts.csv")).frame
    write_table(first, path)
    assert read_facts(path).frame.equals(first)


@settings(seeded, max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 8), odd_cells), min_size=1, max_size=3))
def test_any_cells_give_measures_or_a_message(saved, changes):
    rows = [
        ["Q1", "A", "Q5", "P1", "2", "", "", "", ""],
        ["Q1", "A", "Q5", "P2", "4", "", "", "", ""],
        ["Q2", "B", "Q5", "P1", "1900", "m", "", "2020", "3"],
    ]
    for row, column, cell in changes:
        rows[row][column] = cell
    path = saved(as_csv([HEADER, *rows]), "facts.csv")
    for measure in MEASURES:
        try:
            measured = measure_entities(read_facts(path), measure, ["Q5"])
        except ontoprobe.InputError as error:
            assert error.source.file == str(path) and error.source.line
        else:
            assert all(-1e309 < e.low <= e.median <= e.high < 1e309 for e in measured.entities)


def entity(n, label, amount):
    value = {"amount": f"{amount:+f}", "unit": f"{ENTITY}Q11573"}

    def claim(value):
        return [{"rank": "normal", "mainsnak": {"snaktype": "value", "datavalue": {"value": value}}}]

    claims = {"P31": claim({"entity-type": "item", "id": "Q5"}), "P1": claim(value)}
    return {"id": f"Q{n}", "labels": {"en": {"value": label}}, "claims": claims}


def downloads(facts):
    """The same facts in each format that Wikidata offers."""
    rows = [
        {"item": f"{ENTITY}Q{n}", "itemLabel": label, "value": f"{amount:f}", "unit": f"{ENTITY}Q11573"}
        for n, (label, amount) in enumerate(facts, 1)
    ]
    bindings = [{name: {"type": "literal", "value": cell} for name, cell in row.items()} for row in rows]
    entities = [entity(n, *fact) for n, fact in enumerate(facts, 1)]
    return {
        "plain.json": json.dumps(rows),
        "verbose.json": json.dumps({"head": {"vars": list(rows[0])}, "results": {"bindings": bindings}}),
        "reply.json": json.dumps({"entities": {entity["id"]: entity for entity in entities}}, indent=1),
        "dump.json.gz": gzip.compress(("[\n" + ",\n".join(map(json.dumps, entities)) + "\n]").encode()),
    }


def imported(path):
    return ontoprobe.import_facts(path, classes="Q5", properties="P1")


@settings(seeded, max_examples=25)
@given(st.lists(st.tuples(labels, amounts), min_size=1, max_size=3))
def test_every_download_gives_the_same_facts(saved, facts):
    for name, content in downloads(facts).items():
        rows = imported(saved(content, name)).frame.select("label", "value").rows()
        assert [(label, float(value)) for label, value in rows] == [(a, float(b)) for a, b in facts]


@pytest.mark.parametrize("name", ["plain.json", "verbose.json", "reply.json"])
@settings(seeded, max_examples=60)
@given(st.data())
def test_a_damaged_download_is_read_or_refused(saved, name, data):
    parts = downloads([("A", Decimal(2)), ("B", Decimal(3))])[name].split('"')
    for _ in range(data.draw(st.integers(1, 2))):
        at = 2 * data.draw(st.integers(0, len(parts) // 2 - 1)) + 1  # a key or a value
        parts[at] = json.dumps(data.draw(odd_cells | st.just("\ud800")))[1:-1]
    path = saved('"'.join(parts), name)
    try:
        result = imported(path)
        assert len(result.frame) == result.facts > 0
    except ontoprobe.InputError as error:
        assert error.source.file == str(path)
