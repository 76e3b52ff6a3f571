import bz2
import gzip
import json

import pytest
import rdflib

import ontoprobe
from ontoprobe import InputError
from ontoprobe.facts.queries import declare
from ontoprobe.facts.times import from_json, from_rdf

WD = "http://www.wikidata.org/entity/"
GREGORIAN, JULIAN = f"{WD}Q1985727", f"{WD}Q1985786"


def parsed_whole(path):
    if path.suffix == ".json":
        document = json.loads(path.read_bytes())
        return list(document.get("entities", {"": document}).values())
    with {".gz": gzip, ".bz2": bz2}[path.suffix].open(path) as lines:
        return [json.loads(line.rstrip(b",\n")) for line in lines if line.startswith(b"{")]


def best_values(entity):
    for name, statements in entity["claims"].items():
        ranks = {statement["rank"] for statement in statements}
        for statement in statements:
            data = statement["mainsnak"].get("datavalue", {"type": None})
            narrowing = {"P518", "P1011", "P3005", "P1001", "P642"} if name not in ("P31", "P279") else set()
            narrowing |= {"P582"} if data["type"] == "quantity" else set()
            is_best = statement["rank"] == ("preferred" if "preferred" in ranks else "normal")
            if is_best and narrowing.isdisjoint(statement.get("qualifiers", ())):
                yield name, data


@pytest.mark.parametrize(
    "name",
    [
        *(f"{item}.json" for item in ("Q1", "Q42", "Q45", "Q513", "Q2112", "wbgetentities-Q32063953")),
        "dump-filter-entities.ndjson.gz",
        "opentapioca-sample_wikidata_items.json.bz2",
    ],
)
def test_real_entities_give_their_best_ranked_values(shared_data, name):
    path = shared_data / "wikidata" / "entities" / name
    entities = [entity for entity in parsed_whole(path) if "P31" in entity["claims"]]
    plain, dates = set(), set()
    for entity in entities:
        for stated, data in best_values(entity):
            if data["type"] == "quantity":
                unit = data["value"]["unit"].removeprefix(WD)
                plain.add(
                    (entity["id"], stated, float(data["value"]["amount"]), None if unit == "1" else unit)
                )
            elif data["type"] == "wikibase-entityid" and data["value"]["entity-type"] == "item":
                plain.add((entity["id"], stated, f"Q{data['value']['numeric-id']}", None))
            elif data["type"] == "time":
                dates.add((entity["id"], stated, data["value"]["precision"]))
    frame = ontoprobe.import_facts(path).frame
    rows = frame.filter(frame["precision"].is_null())["item", "property", "value", "unit"].rows()
    assert {(*row[:2], row[2] if row[2][0] == "Q" else float(row[2]), row[3]) for row in rows} == plain
    assert set(frame["item", "property", "precision"].drop_nulls().rows()) == dates
    assert set(frame["item", "label", "popularity"].rows()) == {
        (entity["id"], entity["labels"]["en"]["value"], len(entity["sitelinks"])) for entity in entities
    }


@pytest.mark.parametrize(
    ("name", "stated", "expected"),
    [
        ("entities/Q42.json", "P569", ("1952-03-11", None, 11)),
        ("rdf/Q42.ttl", "P569", ("1952-03-11", None, 11)),
        ("entities/Q42.json", "P2048", ("1.96", "Q11573", None)),
        ("rdf/Q42.ttl", "P2048", ("1.96", "Q11573", None)),
        ("entities/Q513.json", "P2044", ("8848.86", "Q11573", None)),
        ("rdf/Q513-munged.ttl", "P2044", ("8848", "Q11573", None)),
        ("rdf/Q24628793.ttl", "P577", ("2010-03-15", None, 11)),
        ("entities/Q1.json", "P580", ("-13798000000-00", None, 3)),
        ("entities/Q45.json", "P571", ("1143-10-12", None, 11)),  # 5 October in the Julian calendar
        ("entities/Q2112.json", "P571", ("1214", None, 9)),
    ],
)
def test_single_real_values(shared_data, name, stated, expected):
    frame = ontoprobe.import_facts(shared_data / "wikidata" / name, properties=stated).frame
    assert set(frame["value", "unit", "precision"].rows()) == {expected}


@pytest.mark.parametrize(("name", "sitelinks"), [("Q42", 122), ("Q513-munged", 200), ("Q24628793", 0)])
def test_real_rdf_gives_the_items_and_numbers_of_its_truthy_triples(shared_data, name, sitelinks):
    path, item = shared_data / "wikidata" / "rdf" / f"{name}.ttl", name.split("-")[0]
    expected = {
        (stated.rpartition("/")[2], value.removeprefix(WD) if value.startswith(WD) else float(value))
        for stated, value in rdflib.Graph().parse(path).predicate_objects(rdflib.URIRef(WD + item))
        if "/prop/direct/" in stated
        and (value.startswith(f"{WD}Q") or getattr(value, "datatype", None) == rdflib.XSD.decimal)
    }
    frame = ontoprobe.import_facts(path).frame
    rows = frame.filter(frame["precision"].is_null())["property", "value"].rows()
    assert {(stated, value if value[0] == "Q" else float(value)) for stated, value in rows} == expected
    assert set(frame["item", "popularity"].rows()) == {(item, sitelinks)}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("wbgetentities-bogus.json", "report of an error: Could not find such an entity"),
        ("sample-dump-20150815.json.gz", r"No facts.*no label \(51\).*not an item \(46\).*no class \(4\)"),
    ],
)
def test_real_files_without_facts_say_why(shared_data, name, message):
    with pytest.raises(InputError, match=message):
        ontoprobe.import_facts(shared_data / "wikidata" / "entities" / name)


@pytest.mark.parametrize(
    ("in_json", "calendar", "precision", "in_rdf", "expected"),
    [
        ("-0044-03-15", JULIAN, 11, "-0043-03-13", "-0043-03-13"),
        ("+1582-10-05", JULIAN, 11, "1582-10-15", "1582-10-15"),
        ("+1642-12-25", JULIAN, 11, "1643-01-04", "1643-01-04"),
        ("+1700-02-29", JULIAN, 11, "1700-03-11", "1700-03-11"),
        ("+1700-02-31", JULIAN, 11, "1700-03-13", "1700-03-13"),
        ("-5000-06-15", JULIAN, 11, "-4999-06-15", "-4999-06-15"),
        ("+1642-12-00", JULIAN, 10, "1642-12-01", "1642-12"),
        ("-0001-00-00", JULIAN, 9, "0000-01-01", "0000"),
        ("-0500-00-00", JULIAN, 7, "-0500-01-01", "-0500"),
        ("+00000001917-12-06", GREGORIAN, 11, "1917-12-06", "1917-12-06"),
        ("+1900-02-31", GREGORIAN, 11, "1900-02-28", "1900-02-28"),
    ],
)
def test_json_and_rdf_agree_on_dates(in_json, calendar, precision, in_rdf, expected):
    found = from_json(f"{in_json}T00:00:00Z", precision, calendar)
    assert found == from_rdf(f"{in_rdf}T00:00:00Z", precision)
    assert str(found[0]) == expected


@pytest.mark.parametrize(
    ("in_json", "calendar", "precision"),
    [("+0000-00-00", JULIAN, 7), ("+0000-00-00", JULIAN, 9), ("+5784-01-01", f"{WD}Q44722", 11)],
)
def test_what_wikibase_gives_no_time_in_rdf_is_no_date(in_json, calendar, precision):
    assert from_json(f"{in_json}T00:00:00Z", precision, calendar) is None


def snak(value):
    return (
        {"snaktype": "value", "datavalue": {"value": value}}
        if isinstance(value, dict)
        else {"snaktype": value}
    )


def said(value, rank="normal", **more):
    return {"mainsnak": snak(value), "rank": rank, **more}


def item(number):
    return {"entity-type": "item", "numeric-id": number}


def entity(number, labels, kind=6256, **claims):
    named = {language: {"value": text} for language, text in labels.items()}
    return {"id": f"Q{number}", "labels": named or [], "claims": {"P31": [said(item(kind))], **claims}}


CENSUS = {"P585": [snak({"time": "+2011-00-00T00:00:00Z", "precision": 9, "calendarmodel": GREGORIAN})]}
ENTITIES = [
    entity(
        1,
        {"mul": "Any", "de": "Land"},
        P36=[said(item(20)), said(item(9), "deprecated"), said("somevalue"), said("novalue")],
        P1082=[said({"amount": "+5", "unit": "1"}, "preferred", qualifiers=CENSUS), said({"amount": "+4"})],
    ),
    entity(2, {"mul": "Ville", "en": "Town"}, kind=515) | {"redirects": {"from": "Q20", "to": "Q2"}},
    entity(3, {}),
    {"id": "Q4", "missing": ""},
]
LINES = [json.dumps(entity) for entity in ENTITIES]


@pytest.mark.parametrize(
    "text",
    [
        "[\n" + ",\n".join(LINES) + "\n]\n",
        "\ufeff" + "\r\n".join(LINES),
        json.dumps(ENTITIES),
        json.dumps(ENTITIES, indent=2),
        json.dumps({"entities": {entity["id"]: entity for entity in ENTITIES}}, indent=2),
    ],
    ids=["dump", "lines", "array", "indented", "reply"],
)
def test_ranks_labels_redirects_and_missing_values(write, text):
    result = ontoprobe.import_facts(write(text, "dump.json"), classes="Q6256", properties=["P36", "P1082"])
    assert result.frame["label", "value", "unit", "date", "value_label"].rows() == [
        ("Any", "Q2", None, None, "Town"),
        ("Any", "5", None, "2011", None),
    ]
    assert result.reasons == {
        "deprecated statement": 1,
        "unknown value": 1,
        "no value": 1,
        "statement below a preferred one": 1,
        "item of another class": 1,
        "item with no label": 1,
        "entity that does not exist": 1,
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.json",
            f"[\n{LINES[0]},\n{LINES[1][:50]}".encode(),
            "line 3: This is not a whole Wikibase entity",
        ),
        ("a.json.gz", gzip.compress("\n".join(LINES).encode())[:-20], "cannot be unpacked"),
        ("a.json.bz2", b"not packed", "cannot be unpacked"),
        ("a.json", b"", "empty"),
        ("a.ttl", b"<a:a> <a:b> <a:c> .\n<a:a> oops", "line 2: This is not Turtle"),
        ("a.nt", f"<{WD}Q1> <a:b> <a:c> .".encode(), "no Wikibase statements"),
        ("a.ttl.gz", gzip.compress(b"<a:a> <a:b> <a:c> .\n" * 10**5)[:-20], "cannot be unpacked"),
    ],
    ids=range(7),
)
def test_a_damaged_file_leaves_the_output_as_it_was(tmp_path, write, name, content, message):
    (tmp_path / name).write_bytes(content)
    out = write("old", "facts.csv")
    with pytest.raises(InputError, match=message):
        ontoprobe.import_facts(tmp_path / name, out=out, force=True)
    assert out.read_text() == "old"


@pytest.mark.parametrize("amount", ["+5972370000000000000000000", f"+0.{'0' * 30}91093837", "-0.5"])
def test_rdf_keeps_amounts_of_any_size_and_follows_redirects(write, amount):
    text = f"""
        {declare(["wd", "p", "ps", "psv", "wikibase", "rdfs", "owl"])}
        wd:Q1 rdfs:label "Thing"@mul ; p:P31 [ a wikibase:BestRank ; ps:P31 wd:Q20 ] ;
          p:P2067 [ a wikibase:BestRank ; psv:P2067 [ wikibase:quantityAmount {amount} ;
                                                      wikibase:quantityUnit wd:Q11570 ] ] .
        wd:Q20 owl:sameAs wd:Q2 . wd:Q2 rdfs:label "Kind"@en .
        """
    mass, kind = ontoprobe.import_facts(write(text, "a.ttl")).frame["class", "value", "value_label"].rows()
    assert float(mass[1]) == float(amount) and kind == ("Q2", "Q2", "Kind")


def test_a_missing_extra_is_named(monkeypatch, write):
    monkeypatch.setattr("ontoprobe.extras.find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "ontoprobe\[rdf\]"'):
        ontoprobe.import_facts(write("", "a.ttl"))
