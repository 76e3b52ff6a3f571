import sys

import pytest

import ontoprobe
from ontoprobe.frames import Facet, load_frames

ZOO = "http://example.org/zoo#"
OWL = "http://www.w3.org/2002/07/owl#"


@pytest.mark.parametrize(
    ("triples", "name", "words"),
    [
        (":SnowLeopard a owl:Class .", "SNOW-LEOPARD", ("snow leopard",)),
        (":SNOW_LEOPARD a rdfs:Class .", "SNOW-LEOPARD", ("snow leopard",)),
        (':GPSCollar a owl:Class; rdfs:label "GPSCollar" .', "GPS-COLLAR", ("GPS collar",)),
        (':Z_00017 a owl:Class; rdfs:label "Red Panda"@en-GB, "Katzenbär"@de .', "RED-PANDA", ("red panda",)),
        (':Okapi a owl:Class; rdfs:label "Waldgiraffe"@de, "", "\\uD800" .', "OKAPI", ("okapi",)),
        (
            ':c a skos:Concept; skos:altLabel "gnu"; skos:prefLabel "wildebeest" .',
            "WILDEBEEST",
            ("wildebeest", "gnu"),
        ),
        (':Sign a owl:Class; rdfs:label "<script>, =1+1" .', "SIGN", ("<script>, =1+1",)),
        (":No a owl:Class .", "NO", ("no",)),
        (":None a owl:Class .", "ZOO-NONE", ("none",)),
        (":Africa a owl:Class .", "AFRICA", ("Africa",)),
    ],
)
def test_a_class_gets_a_name_and_words(from_turtle, triples, name, words):
    assert {c.name: c.words for c in from_turtle(triples).concepts.values()} == {name: words}


def test_is_a_comes_from_subclasses_skos_and_definitions(from_turtle):
    result = from_turtle("""
        :Lion rdfs:subClassOf :Feline, :Lion, owl:Thing .
        :Lynx skos:broader :Feline .  :Feline skos:narrower :Puma .
        :Lioness owl:equivalentClass [owl:intersectionOf (:Lion [owl:onProperty :sex; owl:hasValue :f])] .
        :Resident owl:equivalentClass [owl:unionOf (:Feline :Keeper)] .
    """)
    assert {name: concept.parents for name, concept in result.concepts.items()} == {
        **dict.fromkeys(("LION", "LYNX", "PUMA"), ("FELINE",)),
        **dict.fromkeys(("FELINE", "KEEPER"), ("RESIDENT",)),
        "LIONESS": ("LION",),
        "RESIDENT": (),
    }
    assert result.left_out("definition") == {f"{ZOO}Lioness": 1, f"{ZOO}Resident": 1}


def test_only_becomes_a_property_and_other_expressions_are_counted_by_iri(from_turtle):
    result = from_turtle("""
        :Panda rdfs:subClassOf
            [owl:onProperty :eats; owl:allValuesFrom [owl:unionOf (:Bamboo :Shoot)]],
            [owl:onProperty :eats; owl:allValuesFrom [owl:complementOf :Krill]],
            [owl:onProperty :word; owl:allValuesFrom :Shoot],
            [owl:onProperty :eats; owl:allValuesFrom :Krill],
            [owl:onProperty :eats; owl:someValuesFrom :Bamboo],
            [owl:onProperty :cub; owl:maxCardinality 2] ;
          owl:disjointWith :Krill .
        :Bamboo a owl:Class .  :Shoot a owl:Class .  :Krill a owl:Class .  :mei a :Panda .
    """)
    assert result.concepts["PANDA"].properties == {
        "EATS": {Facet.SEM: ("BAMBOO", "SHOOT"), Facet.NOT: ("KRILL",)},
        "PROPERTY-WORD": {Facet.SEM: ("SHOOT",)},
    }
    assert result.left_out("class expression") == {f"{ZOO}Panda": 3}
    assert result.left_out("this property") == {f"{OWL}disjointWith": 1}
    assert result.left_out("this type") == {f"{ZOO}Panda": 1}


def test_equivalent_classes_and_cycles_are_merged(from_turtle):
    result = from_turtle("""
        :Puma owl:equivalentClass :Cougar .  :Cougar rdfs:subClassOf :Beast .
        :Beast rdfs:subClassOf :Brute .  :Brute rdfs:subClassOf :Beast .
    """)
    assert [(c.name, c.parents, c.words) for c in result.concepts.values()] == [
        ("PUMA", ("BEAST",), ("puma", "cougar")),
        ("BEAST", (), ("beast", "brute")),
    ]
    assert result.changed("merged") == [f"{ZOO}Brute -> BEAST", f"{ZOO}Cougar -> PUMA"]


def test_no_class_redefines_a_bundled_concept_or_another_class(from_turtle):
    result = from_turtle("""
        :Hay rdfs:subClassOf :Food .
        :SeaLion a owl:Class .  :sea_lion a owl:Class .  <http://example.org/sea/SeaLion> a owl:Class .
    """)
    assert set(result.concepts) == {"HAY", "ZOO-FOOD", "SEA-LION", "ZOO-SEA-LION", "ZOO-SEA-LION-2"}
    assert result.frames.ontology.concepts["FOOD"] == load_frames().ontology.concepts["FOOD"]
    assert result.frames.ontology.is_a("HAY", "FOOD")
    assert len(result.changed("renamed")) == 3


def test_expressions_that_contain_themselves_end(from_turtle):
    result = from_turtle("""
        :Eel rdfs:subClassOf _:both .  _:both owl:intersectionOf _:list .
        _:list rdf:first _:both; rdf:rest [rdf:first :Fish; rdf:rest _:list] .
    """)
    assert result.concepts["EEL"].parents == ("FISH",)


def test_owl_xml_is_read_with_prefixes_and_relative_iris(write, imported):
    file = write(
        f"""
        <Ontology xmlns="{OWL}" xml:base="http://example.org/zoo">
          <Prefix name="rdfs" IRI="http://www.w3.org/2000/01/rdf-schema#"/><Prefix name="" IRI="{ZOO}"/>
          <Import>http://example.org/more</Import>
          <EquivalentClasses><Class IRI="#Puma"/><Class IRI="#Cougar"/><Class IRI="#Panther"/>
          </EquivalentClasses>
          <SubClassOf><Class abbreviatedIRI=":Cougar"/><Class IRI="#Feline"/></SubClassOf>
          <SubClassOf><Class IRI="#Feline"/>
            <ObjectAllValuesFrom><ObjectProperty IRI="#fears"/><Class IRI="#Puma"/></ObjectAllValuesFrom>
          </SubClassOf>
          <AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/>
            <IRI>#Feline</IRI><Literal xml:lang="en">big cat</Literal></AnnotationAssertion>
          <AnnotationAssertion>
            <Annotation><AnnotationProperty IRI="urn:ontoprobe:terms#position"/><Literal>1</Literal>
            </Annotation>
            <AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Feline</IRI><Literal>felid</Literal>
          </AnnotationAssertion>
          <DisjointClasses><Class IRI="#Puma"/><Class IRI="#Lion"/></DisjointClasses>
        </Ontology>
        """,
        "zoo.txt",
    )
    result = imported(file)
    assert [(c.name, c.parents, c.words, c.properties) for c in result.concepts.values()] == [
        ("PUMA", ("FELINE",), ("puma", "cougar", "panther"), {}),
        ("FELINE", (), ("felid", "big cat"), {"FEARS": {Facet.SEM: ("PUMA",)}}),
    ]
    assert result.summary.imports == ("http://example.org/more",)
    assert result.left_out("") == {f"{OWL}DisjointClasses": 1}


@pytest.mark.parametrize(
    ("name", "syntax", "n_concepts", "child", "ancestor"),
    [
        ("pizza.owl", "RDF/XML", 99, "MARGHERITA", "FOOD"),
        ("schemaorg-30.0.ttl", "Turtle", 963, "BAKERY", "ORGANIZATION"),
        ("skos-dctype.ttl", "Turtle", 12, "STILL-IMAGE", "IMAGE"),
        ("primer.owx", "OWL/XML", 19, "MOTHER", "PERSON"),
    ],
)
def test_published_ontologies(shared_data, imported, name, syntax, n_concepts, child, ancestor):
    result = imported(shared_data / "ontologies" / name)
    assert (result.summary.format, len(result.concepts)) == (syntax, n_concepts)
    assert result.frames.ontology.is_a(child, ancestor)
    assert all(concept.words for concept in result.concepts.values())
    assert result.concepts.keys().isdisjoint(load_frames().ontology.concepts)


def test_the_work_grows_in_step_with_the_classes(write, tmp_path):
    def n_calls(n_classes):
        """A chain, in which every class wants the same name."""
        link = "<urn:{}:Link> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <urn:{}:Link> .\n"
        file = write("".join(link.format(n + 1, n) for n in range(n_classes)), "chain.nt")
        calls = []
        sys.setprofile(lambda *_: calls.append(None))
        try:
            ontoprobe.import_frames(file, tmp_path / "chain.yaml")
        finally:
            sys.setprofile(None)
        return len(calls)

    n_calls(1)  # fills the caches
    assert n_calls(1200) < 4.2 * n_calls(300)
