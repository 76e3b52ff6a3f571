import re
from importlib.resources import files

import pytest
from wordfreq import zipf_frequency

import ontoprobe
from ontoprobe import InputError, Sampling
from ontoprobe.facts import classes_of, load_links, measure_entities, starter_facts
from ontoprobe.facts.languages import zipf_in
from ontoprobe.frames import load_frames
from ontoprobe.probes import LINK_FAMILIES
from ontoprobe.probes.grammar import grammar_of

ONTOLOGY = load_frames(None).ontology
LINKS = load_links(None, ONTOLOGY)
GERMAN = (files("ontoprobe.bundled_kb") / "links-de.yaml").read_text(encoding="utf-8")
FEW = Sampling(pairs=12)
RIVERS = """
    item,label,class,property,value,unit,language
    Q1,Rhine,Q4022,P2043,1230,km,
    Q2,Thames,Q4022,P2043,346,km,en
    Q1,Rhein,Q4022,P2043,1230,km,DE
    Q2,Themse,Q4022,P2043,346,km,de
    """


def probes(**options):
    return ontoprobe.generate(only="links", sampling=FEW, **options).probes


@pytest.fixture(scope="module")
def german():
    return probes(link="de")


def test_each_core_link_has_a_twin_that_measures_the_same_items():
    facts = starter_facts()
    for link in LINKS.own.values():
        twin = LINKS.named(f"{link.name}-de")
        assert (twin.concepts, twin.measure, twin.inverse, twin.gap) == (
            link.concepts,
            link.measure,
            link.inverse,
            link.gap,
        )
        for concept in link.concepts:
            english, translated = (
                measure_entities(
                    facts.in_language(code), link.measure, classes_of(concept, ONTOLOGY)
                ).entities
                for code in ("en", "de")
            )
            assert [entity.item for entity in english] == [entity.item for entity in translated]


def test_german_is_asked_in_every_family_with_no_word_of_english(german):
    assert {(probe.link, probe.family) for probe in german} == {
        (name, family) for name in LINKS.translated for family in LINK_FAMILIES if family != "readout"
    }
    words = set()
    for probe in german:
        said = " ".join((probe.text, probe.causal_text, *probe.candidates, *probe.expected, *probe.opposite))
        words.update(re.findall(r"[^\W\d]{3,}", said.replace("[MASK]", "").lower()))
    words -= set(re.findall(r"\w+", " ".join(starter_facts().in_language("de").frame["label"]).lower()))
    words.remove("seen")  # lakes
    assert [word for word in words if zipf_frequency(word, "en") > zipf_frequency(word, "de") + 1] == []
    assert {probe.language for probe in german} == {"de"}


def test_the_right_answer_follows_the_facts_in_each_language_of_one_table(write):
    made = probes(facts=write(RIVERS, "facts.csv"))
    asked = {probe.text: probe.expected for probe in made if probe.template == "comparison-1"}
    assert asked == {
        "The Rhine is [MASK] than the Thames.": ("longer",),
        "The Thames is [MASK] than the Rhine.": ("shorter",),
        "Der Fluss Rhein ist [MASK] als der Fluss Themse.": ("länger",),
        "Der Fluss Themse ist [MASK] als der Fluss Rhein.": ("kürzer",),
    }
    assert any("Rhein hat eine Länge von 1.230 km" in probe.text for probe in made)


@pytest.mark.parametrize(("link", "rows"), [("length-de", slice(0, 4)), ("length", slice(1, None, 3))])
def test_a_link_takes_no_labels_of_another_language(write, link, rows):
    table = write("\n".join(RIVERS.splitlines()[rows]), "facts.csv")
    with pytest.raises(InputError, match=r"no labels in (de|en).*--language"):
        probes(link=link, facts=table)


def test_a_pull_for_a_german_link_gets_german_labels(oxigraph_endpoint):
    pulled = ontoprobe.pull("area-de", classes="Q9005", endpoint=oxigraph_endpoint)
    assert pulled.frame["label", "language"].rows() == [("Bodensee", "de")]
    with pytest.raises(InputError, match="in de and en"):
        ontoprobe.pull(["area-de", "area"], endpoint=oxigraph_endpoint)


@pytest.mark.parametrize(
    ("english", "expected"),
    [
        ("2,850", "2.850"),
        ("1.25 billion", "1,25 Milliarden"),
        ("1 million", "1 Million"),
        ("44 BC", "44 v. Chr."),
        (",000", ".000"),
    ],
)
def test_numbers(english, expected):
    assert grammar_of(LINKS.named("area-de"), ONTOLOGY).number(english) == expected


def test_a_mask_in_a_german_label_stays_text():
    ontology = load_frames().ontology
    grammar = grammar_of(load_links(None, ontology).named("length-de"), ontology)
    assert grammar.name("[MASK]", "RIVER").endswith(r"\[MASK]")


def test_a_currency_with_no_name_is_refused(write):
    table = write(
        "item,label,class,property,value,unit,language\nQ1,A,Q5,P2218,1,CZK,de\nQ2,B,Q5,P2218,9,CZK,de",
        "f.csv",
    )
    with pytest.raises(InputError, match="Add CZK to `currencies`"):
        probes(link="net-worth-de", facts=table)


@pytest.mark.parametrize("name", ["München", "Gelber Fluss", "Straßburg", "Xqzzy"])
def test_a_names_frequency_is_that_of_its_language(name):
    assert zipf_in(name, "de-at") == pytest.approx(zipf_frequency(name, "de"), abs=0.01)
    assert zipf_in(name, "tlh") == 0


def in_another_language(text):
    """The German file under a code that is not bundled, so that it must stand alone."""
    return text.replace("language: de", "language: gsw").replace("\n  de:", "\n  gsw:")


def test_a_language_of_ones_own_needs_nothing_bundled(write):
    links, facts = (
        write(in_another_language(GERMAN), "l.yaml"),
        write(RIVERS.lower().replace(",de", ",gsw"), "f.csv"),
    )
    assert "Der Fluss rhein ist [MASK] als der Fluss themse." in {
        p.text for p in probes(links=links, facts=facts)
    }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    comparatives: {more: länger, less: kürzer}\n", "", "Each adjective needs its comparative"),
        ("[reicher, wohlhabender]", "reicher", "Each adjective needs its comparative"),
        ('      value:\n        - "{a} {stated}."\n', "", "lacks `sentences` for value"),
        ("      RIVER: {noun", "      MOUNTAIN: {noun", "length-de lacks the noun for RIVER"),
        ("      RIVER: {noun", "      RIVR: {noun", "RIVR is not a concept"),
        ("    neutral-names: [dieses, jenes]\n", "", "lacks `neutral-names`"),
        ("{b} sind beide", "er sind beide", "needs {b}"),
        ("{b} sind beide", "{b.__class__} sind beide", "in braces only"),
        ("Mit so <viel|wenig>", "Mit so viel", "words for much and for little"),
        ("language: de\n    concepts: RIVER", "language: Deutsch\n    concepts: RIVER", "a code like de"),
        ("    language: de\n    concepts: RIVER", "    concepts: RIVER", "not English.*`language: de`"),
        (
            "language: de\n    concepts: RIVER",
            "language: fr\n    concepts: RIVER",
            "No other attribute in fr",
        ),
    ],
)
def test_what_a_language_lacks_is_named_with_its_line(write, old, new, message):
    assert old in GERMAN
    with pytest.raises(InputError, match=rf"l\.yaml, line \d+: .*{message}"):
        ontoprobe.check_links(write(in_another_language(GERMAN.replace(old, new)), "l.yaml"))


@pytest.mark.parametrize(
    ("language", "words", "sentence", "expected"),
    [
        (
            "en",
            "attribute: length, more: long, less: short",
            "{a} runs [MASK] than {b}.",
            "The Rhine runs [MASK] than the Thames.",
        ),
        (
            "de",
            "attribute: Länge, more: lang, less: kurz, comparatives: {more: länger, less: kürzer}",
            "{a} fließt [MASK] als {b}.",
            "Der Fluss Rhein fließt [MASK] als der Fluss Themse.",
        ),
    ],
)
def test_a_link_may_bring_its_own_sentences(write, language, words, sentence, expected):
    link = (
        f"language: {language}, concepts: RIVER, property: P2043, unit: km, stated: '= {{value}} km', {words}"
    )
    path = write(f"links:\n  own: {{{link}, sentences: {{comparison: ['{sentence}']}}}}", "l.yaml")
    made = probes(links=path, facts=write(RIVERS, "f.csv"))
    assert [probe.text for probe in made if (probe.family, probe.order) == ("comparison", "more")] == [
        expected
    ]


def test_a_relation_in_german_gets_no_english_article_or_stand_in(write):
    relation = """
        relations:
          land: {language: de, concepts: RIVER, property: P17, answers: COUNTRY,
                 templates: "[X] fließt durch [Y]."}
        """
    table = """
        item,label,class,property,value,unit,value_label,language
        Q1,Aare,Q4022,P17,Q3,,Schweiz,de
        Q2,Po,Q4022,P17,Q4,,Italien,de
        """
    made = probes(links=write(relation, "l.yaml"), facts=write(table, "f.csv"))
    assert {(probe.text, probe.expected) for probe in made} == {
        ("Der Fluss Aare fließt durch [MASK].", ("die Schweiz",)),
        ("Der Fluss Po fließt durch [MASK].", ("Italien",)),
        ("Dieses fließt durch [MASK].", ()),
    }


def test_a_run_diagnoses_a_german_link_in_its_own_words(toy_model, tmp_path):
    results = ontoprobe.run(
        models=toy_model, link="length-de", only="links", sampling=FEW, out=tmp_path / "run"
    )
    (row,) = results.diagnosis.rows(named=True)
    assert (row["link"], row["concept"]) == ("length-de", "RIVER")
    assert '"länger" to length' in row["statement"]


@pytest.mark.parametrize(
    ("link", "ending"),
    [
        ("city-density", "people per square km"),
        ("city-density-de", "Einwohner je km2"),
        ("population-de", " Einwohner"),
    ],
)
def test_a_causal_model_is_still_told_what_a_value_measures(link, ending):
    asked = [probe.text_for(True) for probe in probes(link=link) if probe.family == "value"]
    assert asked and all(text.endswith(ending) for text in asked)
