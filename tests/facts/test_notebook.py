"""What a query, an import and a pull give to someone at a notebook."""

import pytest

import ontoprobe
from ontoprobe import InputError

RIVERS = """SELECT ?river ?riverLabel ?length ?unit WHERE {
  ?river wdt:P31 wd:Q4022; p:P2043/psv:P2043 [ wikibase:quantityAmount ?length; wikibase:quantityUnit ?unit ].
  SERVICE wikibase:label { bd:serviceParam wikibase:language "[AUTO_LANGUAGE],en". }
} ORDER BY ?river LIMIT 40"""


@pytest.mark.parametrize(
    "text", [RIVERS, " ".join(RIVERS.split()), RIVERS.replace("; ", ";\N{NO-BREAK SPACE}")]
)
def test_a_query_may_be_given_as_text(oxigraph_endpoint, write, text):
    saved = ontoprobe.query(str(write(RIVERS, "my rivers.rq")), endpoint=oxigraph_endpoint)
    typed = ontoprobe.query(text, endpoint=oxigraph_endpoint)
    assert typed.facts == 40 and typed.frame.equals(saved.frame)


def test_a_typed_query_has_the_limits_and_the_lines_of_a_file(write):
    graph = write("", "empty.ttl")
    with pytest.raises(InputError, match=r"the query\D+2.*outside the local graph"):
        ontoprobe.query("SELECT ?item\nFROM <other.ttl> { ?item ?p ?value }", graph=graph)
    with pytest.raises(InputError, match="over 200,000 characters"):
        ontoprobe.query(RIVERS + " " * 200_000, graph=graph)


def test_the_result_shows_its_warnings_and_its_rows(oxigraph_endpoint):
    facts = ontoprobe.query(RIVERS, endpoint=oxigraph_endpoint)
    assert repr(facts).startswith("40 facts about") and "deprecated" in repr(facts)
    assert "value=length" in facts._repr_html_() and facts.frame["label"][0] in facts._repr_html_()


def test_what_was_left_out_is_shown_as_text(write):
    rows = "item,itemLabel,value\nQ1,<b>Nile</b>,6650\nQ2,Rhine,long"
    facts = ontoprobe.import_facts(write(rows, "<i>.csv"), classes="Q4022", properties="P2043", unit="km")
    (reason,) = facts.reasons
    assert f"Left out: {reason} (1)" in repr(facts)
    assert "<b>" not in facts._repr_html_() and "<i>" not in facts._repr_html_()


def test_the_result_stands_for_its_file(oxigraph_endpoint, tmp_path):
    def probes(facts):
        return ontoprobe.generate(only="links", facts=facts, sampling=ontoprobe.Sampling(pairs=12)).probes

    queried = ontoprobe.query(RIVERS, endpoint=oxigraph_endpoint, out=tmp_path / "queried.csv")
    pulled = ontoprobe.pull("length", endpoint=oxigraph_endpoint, limit=30, out=tmp_path / "pulled.csv")
    assert probes(queried) == probes(tmp_path / "queried.csv") != probes(pulled)
    assert probes(pulled) == probes(tmp_path / "pulled.csv")
    with pytest.raises(InputError, match="again with out="):
        probes(ontoprobe.query(RIVERS, endpoint=oxigraph_endpoint))
