import pytest

from ontoprobe.errors import InputError


def test_the_real_table_loads_whole(real_facts, real_rows):
    read = real_facts.frame.select("item", "class", "property", "value", "popularity").rows()
    assert len(read) == len(real_rows) == 33_117
    for (item, class_id, name, value, popularity), row in zip(read, real_rows, strict=True):
        assert (item, class_id, name) == (row["item"], row["class"], row["property"])
        assert popularity == int(row["popularity"])
        assert row["value"].startswith(value) if row["precision"] else float(value) == float(row["value"])


def test_ids_may_be_lower_case_or_addresses(facts_from):
    facts = facts_from(
        "https://www.wikidata.org/wiki/Q90,Paris,q515,http://www.wikidata.org/prop/direct/P2046,105,wd:q712226"
    )
    assert facts.frame.row(0)[:6] == ("Q90", "Paris", "Q515", "P2046", "105", "Q712226")


def test_a_cell_may_hold_several_classes(facts_from):
    facts = facts_from("Q90,Paris,Q515 q5119; capital city,P1082,2100000,")
    assert facts.frame["class"].to_list() == ["Q515", "Q5119", "CAPITAL CITY"]
    assert facts.lines.to_list() == [2, 2, 2]


def test_numbers_dates_and_items_share_the_value_column(facts_from):
    facts = facts_from(
        "Q1;A;Q5;P2048;1,85;m",
        "Q1;A;Q5;P2218;1.200.000;USD;;31.12.2020",
        "Q1;A;Q5;P569;14.03.1879;",
        "Q1;A;Q5;P19;http://www.wikidata.org/entity/Q3012;",
        "Q1;A;Q5;P570;http://www.wikidata.org/.well-known/genid/f0;",
        header="Item;Label;Class;Property;Value;Unit;Precision;Date",
    )
    assert facts.frame["value"].to_list() == ["1.85", "1200000", "1879-03-14", "Q3012", None]
    assert facts.frame["date"][1] == "2020-12-31"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Paris,Paris,Q515,P1082,5,", "column item, 'Paris' is not an item id"),
        ("Q90,Paris,Q515,population,5,", "column property, 'population' is not a property id"),
        ("Q90,Paris,,P1082,5,", "Q90 has no class"),
        ("Q90,Paris,Q515,P2046,105 km2,", "'105 km2' is not a number.*unit apart"),
        ('Q90,Paris,Q515,P1082,"2,100",', "'2,100' may mean 2100 or 2.1"),
        ("Q90,Paris,Q515,P571,01/02/1900,", "may mean 1900-02-01 or 1900-01-02"),
        ("Q90,Paris,Q515,P571,1900,,year", "column precision"),
        ("Q90,Paris,Q515,P1082,5,,,recent", "column date"),
        ("Q90,Paris,Q515,P1082,5,,,,high", "column popularity"),
    ],
)
def test_a_broken_row_names_its_line(facts_from, row, message):
    with pytest.raises(InputError, match=rf"facts\.csv, line 3: .*{message}") as caught:
        facts_from("Q64,Berlin,Q515,P1082,3700000,", row)
    assert caught.value.remedy


def test_a_header_alone_is_refused(facts_from):
    with pytest.raises(InputError, match="no facts"):
        facts_from()
