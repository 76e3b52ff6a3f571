"""Each kind of file as people save and type it gives the clean file's result, or a message with the cause."""

import csv
import json
from dataclasses import replace
from unicodedata import normalize

import pytest
import xlsxwriter

import ontoprobe
from ontoprobe.facts import load_links, read_facts
from ontoprobe.frames import load_frames
from ontoprobe.io.documents import read_lines
from ontoprobe.probes import read_probes, read_ratings

FRAMES = """\
membership: {sem: 0.8, relaxable-to: 0.25}
concepts:
  MISO: {is-a: SOUP, words: [café soup]}
events:
  EAT:
    THEME: {default: MISO, sem: [FOOD, BEVERAGE]}
    LOCATION: {sem: BUILDING, preposition: at, sentences: ["She ate at the [MASK] 🙂"]}
"""
LINKS = """\
links:
  elevation:
    concepts: [MOUNTAIN, CITY]
    property: P2044
    unit: m
    gap: 0.25
    attribute: [elevation, altitude]
    more: high
    less: low
    stated: rises to {value} m
relations:
  mouth: {concepts: RIVER, property: P403, templates: ["[X] flows into [Y]."]}
"""
FACTS = """\
item,label,class,property,value,unit,date
Q174,São Paulo,Q515,P2046,1521.11,square kilometre,2019-12-31
Q1048,Julius Caesar,Q5,P570,-0043-03-15,,2020-03
"""
RESULTS = "item,itemLabel,height,unitLabel,date\nwd:Q1,Zoë Low,1.85,metre,2019-12-31\n"
RATINGS = "event,role,filler,rating\neat,THEME,crème brûlée,6.5\neat,THEME,fried rice,2\n"
SENTENCE_TABLE = "text,expected,link\nThe café sells [MASK],coffee|tea,food\nWe had [MASK],soup,food\n"
SENTENCES = "The café sells [MASK].\nWe had [MASK].\n"
PROBE = {"id": "1", "text": "The café sells [MASK].", "family": "table", "link": "own", "template": "1"}
PROBE |= {"trial": "1", "entities": [], "labels": [], "candidates": ["tea"], "expected": ["tea"]}
PROBES = json.dumps(PROBE, ensure_ascii=False) + "\n"


def frames_in(path):
    frames = load_frames(path)
    return frames.scale, frames.own_concepts, frames.events


def links_in(path):
    return [replace(link, source=None) for link in load_links(path, load_frames().ontology).own.values()]


def results_in(path):
    return ontoprobe.import_facts(path, classes="Q5", properties="P2048").frame.rows()


FILES = {
    "frames.yaml": (FRAMES, frames_in),
    "links.yaml": (LINKS, links_in),
    "facts.csv": (FACTS, lambda path: read_facts(path).frame.rows()),
    "results.csv": (RESULTS, results_in),
    "ratings.csv": (RATINGS, lambda path: [replace(row, source=None) for row in read_ratings(path).fillers]),
    "sentences.csv": (SENTENCE_TABLE, lambda path: read_probes(path)[0]),
    "probes.jsonl": (PROBES, lambda path: read_probes(path)[0]),
    "sentences.txt": (SENTENCES, lambda path: [line for line, _ in read_lines(path) if line]),
}
TABLES = [name for name in FILES if name.endswith(".csv")]

ANY_FILE = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "spaces at line ends": lambda text: text.replace("\n", "  \n"),
    "no last line end": str.rstrip,
    "detached accents": lambda text: normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
}
WITH_A_HEADER = {
    "title": lambda text: "Kitchen study, second draft\n\n" + text,
    "code fence": lambda text: f"```text\n{text}```\n",
}
IN_A_TABLE = {
    "tabs": lambda text: text.replace(",", "\t"),
    "semicolons and decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "capitals in the header": lambda text: text.partition("\n")[0].upper() + text[text.index("\n") :],
}


@pytest.fixture
def read(tmp_path):
    def result(name, change=str):
        text, reader = FILES[name]
        (tmp_path / name).write_bytes(change(text).encode())
        return reader(tmp_path / name)

    return result


@pytest.mark.parametrize(
    ("name", "change"),
    [
        *((name, change) for name in FILES for change in ANY_FILE),
        *((name, change) for name in (*TABLES, "frames.yaml", "links.yaml") for change in WITH_A_HEADER),
        *((name, change) for name in TABLES for change in IN_A_TABLE),
    ],
)
def test_however_it_was_saved(read, name, change):
    assert read(name, (ANY_FILE | WITH_A_HEADER | IN_A_TABLE)[change]) == read(name)


@pytest.mark.parametrize("name", TABLES)
def test_any_table_may_be_a_workbook(read, tmp_path, name):
    text, reader = FILES[name]
    with xlsxwriter.Workbook(tmp_path / "saved.xlsx", {"strings_to_numbers": True}) as workbook:
        sheet = workbook.add_worksheet()
        for n, row in enumerate(csv.reader(text.splitlines())):
            sheet.write_row(n, 0, row)
    (tmp_path / "saved.xlsx").rename(tmp_path / name)  # the name decides nothing, but is a fact's source
    assert reader(tmp_path / name) == read(name)


def test_an_answer_may_hold_a_comma(read):
    probes = read("sentences.csv", lambda text: text.replace("soup", '"1,000; Washington, D.C."')).probes
    assert probes[1].expected == ("1,000", "Washington, D.C.")


def test_a_final_slot_gets_its_full_stop_unless_it_is_kept_as_written(write):
    table = write(SENTENCE_TABLE, "own.csv")
    assert read_probes(table)[0].probes[1].text == "We had [MASK]."
    assert read_probes(table, as_written=True)[0].probes[1].text == "We had [MASK]"


def test_valid_text_may_hold_the_replacement_character(read):
    assert read("sentences.txt", lambda text: text.replace("é", "\ufffd"))[0] == "The caf\ufffd sells [MASK]."


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_bad_byte_far_down_gets_its_own_line(tmp_path, end):
    (tmp_path / "long.txt").write_bytes((b"soup" + end) * 5000 + b"\xe9clair")
    with pytest.raises(ontoprobe.InputError, match="line 5001: This is not UTF-8"):
        list(read_lines(tmp_path / "long.txt"))


@pytest.mark.parametrize(
    "adjective", ["electronegative", "superparamagnetic", "umami", "al dente", "densely populated", "grand"]
)
def test_rare_and_technical_english_is_english(read, adjective):
    link, _ = read("links.yaml", lambda text: text.replace("more: high", f"more: {adjective}"))
    assert link.more == (adjective,)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("frames.yaml", " {sem: 0.8, relaxable-to: 0.25}", "\n  sem: 0,8\n  relaxable-to: 0,250"),
        ("frames.yaml", "[FOOD, BEVERAGE]", "food; beverage"),
        ("frames.yaml", "[FOOD, BEVERAGE]", "FOOD | \uff22EVERAGE"),
        ("frames.yaml", "preposition: at", "Preposition: At"),
        ("frames.yaml", "🙂", json.dumps("🙂")[1:-1]),
        ("frames.yaml", "is-a: SOUP", '"is-a": "SOUP", "wordnet": null'),
        ("frames.yaml", "default: MISO, ", "<<: {default: MISO, sem: TOOL}, "),
        ("links.yaml", "0.25", "0,25"),
        ("links.yaml", "unit: m", "Unit: M"),
        ("links.yaml", "unit: m", "unit: Meters"),
        ("links.yaml", "P2044", "wdt:p2044"),
        ("links.yaml", "high", "High"),
        ("links.yaml", "[elevation, altitude]", "elevation; altitude"),
        ("links.yaml", "{value}", "{Value}"),
        ("links.yaml", "[X] flows into [Y]", "[x] flows into [y]"),
        ("facts.csv", "1521.11", '"1.521,11"'),
        ("facts.csv", "2019-12-31", "31.12.2019"),
        ("facts.csv", "2019-12-31", '"Tuesday, December 31, 2019"'),
        ("facts.csv", "2020-03", "03/2020"),
        ("facts.csv", "2020-03", "March 2020 AD"),
        ("facts.csv", "-0043-03-15", "15 March 44 BC"),
        ("facts.csv", "-0043-03-15", "−0043-03-15"),
        ("results.csv", "2019-12-31", "12/31/2019"),
        ("sentences.csv", "coffee|tea", "coffee; tea"),
        ("sentences.csv", "[MASK]", "[MASK]."),
        ("probes.jsonl", "[MASK].", "[MASK]"),
        ("sentences.csv", "soup,food", "soup,Food"),
    ],
)
def test_however_it_was_typed(read, name, old, new):
    assert old in FILES[name][0]
    assert read(name, lambda text: text.replace(old, new)) == read(name)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("frames.yaml", "  MISO:", "\tMISO:", "line 3: .* indented with a tab"),
        ("links.yaml", "0.25", "1,250", r"line 6: .* may mean 1250 or 1\.250"),
        ("facts.csv", "1521.11", '"1,521"', r"line 2: .* may mean 1521 or 1\.521"),
        (
            "facts.csv",
            "1521.11,square kilometre,2019-12-31",
            "1521,11,",
            "line 2: .* quotes around the value",
        ),
        ("facts.csv", "2019-12-31", "01/02/2019", "line 2: .* may mean 2019-02-01 or 2019-01-02"),
        ("facts.csv", "2019-12-31", "2019-02-29", "line 2: .* not a date"),
        ("facts.csv", "-0043-03-15", "15 March -100", "line 3: .* or a date"),
        ("facts.csv", "Caesar", "Caesar\0", "line 3: This is not UTF-8"),
        ("facts.csv", "item,", "PK\3\4", "This is a damaged workbook"),
        ("ratings.csv", "6.5", '"6,500"', r"line 2: .* may mean 6500 or 6\.5"),
        ("sentences.csv", "soup,food", "1,000", "line 3: 1,000 looks like one number"),
        ("links.yaml", "more: high", "more: lang", "line 2: 'lang' is not English"),
        ("links.yaml", "rises to {value} m", "ist {value} m hoch", "line 2: .* is not English"),
        ("links.yaml", "flows into", "mündet in", "line 12: .* is not English"),
        ("links.yaml", "flows into", "se jette dans", "line 12: .* is not English"),
        ("links.yaml", "more: high", "more: высокий", "line 2: .* is not English"),
        ("probes.jsonl", '{"id"', '[\n{"id"', "line 1: .* one JSON object a line"),
        ("probes.jsonl", '"trial"', '"gap": NaN, "trial"', "line 1: .* not a finite number"),
        ("sentences.txt", "We", "We" * 6_000_000, "line 2: The line has over 10,000,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_has_two_readings_or_none_is_named(read, name, old, new, message):
    with pytest.raises(ontoprobe.InputError, match=message):
        read(name, lambda text: text.replace(old, new))
