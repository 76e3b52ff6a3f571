import csv
import json
import re

import pytest

import ontoprobe
from ontoprobe import Columns, InputError
from ontoprobe.facts import LinkQuantity, measure_entities, read_facts

WD = "http://www.wikidata.org/entity/"
XSD = "http://www.w3.org/2001/XMLSchema#"


def tail(address):
    return address.rpartition("/")[2]


@pytest.mark.parametrize(
    ("name", "item", "value", "unit", "date"),
    [
        ("Personalities_netWorth", "person", "value", "currency", None),
        ("Personalities_yearOfBirth", "person", "birthYear", None, None),
        ("astronomy_mass", "entity", "value", "unitLabel", None),
        ("city_population", "entity", "value", None, "timestamp"),
        ("city_populationInYear", "entity", "value", None, "year"),
        ("elements_meltingPoint", "entity", "value", "unitLabel", None),
        ("mountain_height", "entity", "value", "unitLabel", None),
        ("players_height", "player", "value", "unitLabel", None),
        ("river_length", "entity", "value", "unitLabel", None),
    ],
)
def test_a_real_export_needs_only_its_class(shared_data, name, item, value, unit, date):
    path = shared_data / "wikidata" / "exports" / f"{name}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        expected = {
            (
                tail(row[item]),
                " ".join(row[f"{item}Label"].split()),
                tail(row["property"]),
                float(row[value]),
                tail(row[unit]) if unit else None,
                row[date][:10].zfill(4) if date and row[date] else None,
                int(row["sitelinks"]),
            )
            for row in csv.DictReader(file)
            if row[value] and row[f"{item}Label"] != tail(row[item])
        }
    frame = ontoprobe.import_facts(path, classes="Q5").frame
    found = frame.with_columns(frame["value"].cast(float))
    assert set(found["item", "label", "property", "value", "unit", "date", "popularity"].rows()) == expected
    assert set(frame["precision"]) == {9 if value == "birthYear" else None}


def test_amounts_repeated_under_currencies_measure_nobody(shared_data, tmp_path):
    path = shared_data / "wikidata" / "exports" / "Personalities_netWorth.csv"
    ontoprobe.import_facts(path, classes="Q5", out=tmp_path / "facts.csv")
    measured = measure_entities(
        read_facts(tmp_path / "facts.csv"), LinkQuantity("P2218", None, "money"), ["Q5"]
    )
    assert not measured.entities
    assert {omission.reason for omission in measured.left_out} == {"one amount under several currencies"}


def test_a_fact_table_is_cut_down_by_class_and_property(shared_data, real_rows):
    frame = ontoprobe.import_facts(
        shared_data / "wikidata/facts.csv", classes="Q4022", properties="P2043"
    ).frame
    assert {
        (item, float(value), unit or "") for item, value, unit in frame["item", "value", "unit"].rows()
    } == {
        (row["item"], float(row["value"]), row["unit"])
        for row in real_rows
        if (row["class"], row["property"]) == ("Q4022", "P2043")
    }


@pytest.mark.parametrize("name", ["Wikidata-3-countries.1", "Wikidata-Argentina.1"])
def test_real_triples_give_their_own_labels_and_classes_and_no_identifiers(shared_data, name):
    path = shared_data / "wikidata" / "responses" / f"{name}.json"
    rows = json.loads(path.read_text(encoding="utf-8"))["results"]["bindings"]
    expected = set()
    for row in rows:
        subject, kind, value = tail(row["s"]["value"]), row["o"].get("datatype"), row["o"]["value"]
        if subject == "Q414" and value.startswith(WD):
            expected.add((tail(row["p"]["value"]), tail(value), row["oLabel"]["value"]))
        elif subject == "Q414" and kind == f"{XSD}decimal":
            expected.add((tail(row["p"]["value"]), f"{float(value):.15g}", None))
        elif subject == "Q414" and kind == f"{XSD}dateTime":
            expected.add((tail(row["p"]["value"]), value[:10].removesuffix("-01-01"), None))
    frame = ontoprobe.import_facts(path).frame.filter(item="Q414")
    named = {(name, value, None if label == value else label) for name, value, label in expected}
    assert set(frame["property", "value", "value_label"].rows()) == named
    assert set(frame["label"]) == {"Argentina"} and "Q6256" in frame["class"]


def test_a_real_year_with_no_datatype(shared_data):
    path = shared_data / "wikidata/responses/no_datatype_sparql_results.json"
    frame = ontoprobe.import_facts(path, classes="Q5", properties="P569").frame
    assert frame["item", "value", "precision", "date"].rows() == [("Q5059124", "1937", 9, None)]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("responses/results_with_labels_descriptions_and_aliases", "No column holds numbers.*pseudonyme"),
        ("responses/single_var_sparql_results", "No column holds numbers"),
        ("responses/sparql_results_with_nested_associated_variables", "No column holds numbers"),
        ("responses/sparql_results_with_optional_values", "item may be in composer or director"),
        ("responses/sparql_results_with_statements", "No column holds Wikidata's item ids"),
        ("units", "neither entities nor query results"),
    ],
)
def test_real_files_without_facts_are_refused(shared_data, name, message):
    with pytest.raises(InputError, match=message):
        ontoprobe.import_facts(shared_data / "wikidata" / f"{name}.json", classes="Q5", properties="P2048")


@pytest.mark.parametrize(
    "text",
    [
        f'item,itemLabel,height,heightUnit\n{WD}Q1,"Ann ""A""",1.810,{WD}Q11573',
        f'item\titemLabel\theight\theightUnit\n{WD}Q1\tAnn "A"\t1.810\t{WD}Q11573',
        f'?item\t?itemLabel\t?height\t?heightUnit\n<{WD}Q1>\t"Ann \\"A\\""@en\t1.810\t<{WD}Q11573>\n',
        'People\n\nItem;Item label;Height;Height unit\nq1;Ann "A";1,81;Q11573',
        json.dumps(
            [{"item": f"{WD}Q1", "itemLabel": 'Ann "A"', "height": "1.810", "heightUnit": f"{WD}Q11573"}]
        ),
    ],
)
def test_each_download_format_gives_the_same_fact(write, text):
    frame = ontoprobe.import_facts(write(text, "query"), classes="Q5", properties="P2048").frame
    assert frame["item", "label", "value", "unit"].rows() == [("Q1", 'Ann "A"', "1.81", "Q11573")]


def imported(write, text, **options):
    return ontoprobe.import_facts(write(text, "query.csv"), **{"classes": "Q5", "properties": "P9"} | options)


def test_a_padded_date_claims_no_more_than_it_proves(write):
    days = ["1952-01-01", "1952-03-01", "1952-03-11", "-0043-03-13"]
    text = "item,itemLabel,born\n" + "".join(f"Q1,A,{day}T00:00:00Z\n" for day in days)
    assert imported(write, text).frame["value", "precision"].rows() == [
        ("1952", 9),
        ("1952-03", 10),
        ("1952-03-11", 11),
        ("-0043-03-13", 11),
    ]


def test_a_precision_makes_a_number_a_year_unless_it_is_the_dates(write):
    assert imported(write, "item,label,value,precision\nQ1,A,800,7").frame["precision"].to_list() == [7]
    frame = imported(write, "item,label,value,date,datePrecision\nQ1,A,1952-03-11,1990,9").frame
    assert frame["value", "precision", "date"].rows() == [("1952-03-11", 11, "1990")]


def test_what_is_left_out_is_counted(write):
    text = """
        item,itemLabel,value,unitLabel,rank
        Q1,A,1,metre,http://wikiba.se/ontology#PreferredRank
        Q1,A,2,metre,http://wikiba.se/ontology#NormalRank
        Q2,B,3,metre,http://wikiba.se/ontology#DeprecatedRank
        Q3,Q3,4,metre
        Q4,D,http://www.wikidata.org/.well-known/genid/a1,
        Q5,E,,
        Q6,F,tall,
        Q7,G,5,cubitt
        L8,H,6,metre
        """
    result = imported(write, text)
    assert result.frame["item", "value"].rows() == [("Q1", "1")]
    assert set(result.reasons.values()) == {1} and len(result.reasons) == 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "item,itemLabel,height,mass\nQ1,A,1,2",
            "value may be in height or mass. Choose one with --value-column",
        ),
        ("item,itemLabel,capital,area\nQ1,A,Q2,2", "value may be in capital or area"),
        ("town,townLabel,land,landLabel\nQ1,A,Q2,B", "item may be in town or land"),
        ("item,itemLabel,value,aUnit,bUnit\nQ1,A,1,m,kg", "unit may be in"),
        ("item,value\nQ1,1", "Select ?itemLabel"),
        ("item,itemLabel,value\n", "no rows"),
        ('item,itemLabel,value\nQ1,A,"1,234"', "line 2: In column value, '1,234' may mean"),
        ('[{"item": "Q1",\n"value": ', "line 2: This is not whole JSON"),
    ],
)
def test_what_is_unclear_is_refused(write, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        imported(write, text)


def test_a_column_can_be_switched_off(write):
    frame = imported(write, "item,label,value,year\nQ1,A,5,1990", columns=Columns(date="")).frame
    assert frame["value", "date"].rows() == [("5", None)]


def test_the_command_takes_columns_and_reports_in_json(cli, write, tmp_path):
    path = write("town,townLabel,land,landLabel\nQ1,=Oslo,Q2,Norway\nQ3,Bern,Q4,Q4", "query.csv")
    options = ["--item-column", "?land", "--class", "Q6256", "--property", "p36", "--json"]
    code, out, _ = cli("kb", "import", path, *options, "--out", tmp_path / "facts.csv")
    assert code == 0 and json.loads(out)["reasons"] == {"item with no label": 1}
    assert read_facts(tmp_path / "facts.csv").frame["label", "value", "value_label"].rows() == [
        ("Norway", "Q1", "=Oslo")
    ]
    assert "'=Oslo" in (tmp_path / "facts.csv").read_text()
    code, _, err = cli("kb", "import", path, *options, "--out", path)
    assert code == 2 and "also an input" in err


def test_a_spreadsheet_with_no_ids_is_read_by_its_names_on_request(tmp_path):
    sheet = tmp_path / "own.csv"
    sheet.write_text(
        "Thing;Class;Mass (kg)\r\nMercury;planet;3,5\r\nMercury;metal;2\r\nMercury;metal;2,25\r\n"
    )
    with pytest.raises(InputError, match=r"Wikidata's item ids.*--label-column one of thing"):
        ontoprobe.import_facts(sheet, properties="P2067")
    first, second = (
        ontoprobe.import_facts(sheet, properties="P2067", unit="kg", columns=columns).frame
        for columns in (Columns(label="Thing"), Columns(item="Thing"))
    )
    assert first.equals(second)
    assert first["label", "class", "value"].rows() == [
        ("Mercury", "PLANET", "3.5"),
        ("Mercury", "METAL", "2"),
        ("Mercury", "METAL", "2.25"),
    ]
    planet, metal, same_metal = first["item"]
    assert planet != metal == same_metal


def test_a_spreadsheet_names_its_unusable_rows_and_is_no_fact_table(tmp_path):
    sheet = tmp_path / "own.csv"
    sheet.write_text("Breed,Weight\nbeagle,11\npug,7\ncorgi,10-14\nTotal,18\n")
    found = ontoprobe.import_facts(sheet, classes="dog", properties="P2067", columns=Columns(label="Breed"))
    assert found.facts == 2 and any(note.endswith(": corgi") for note in found.notes)
    with pytest.raises(InputError, match="`kb import` makes such a table"):
        read_facts(sheet)
