"""The reader of a links file, which reports every problem in one go, and the bundled links."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from ontoprobe.english import adjective_lemmas
from ontoprobe.errors import InputError, did_you_mean, quote
from ontoprobe.facts.foreign_words import is_foreign
from ontoprobe.facts.ids import find_id
from ontoprobe.facts.languages import ENGLISH, TRANSLATED, base_language, language_code
from ontoprobe.facts.links import OBJECT, SUBJECT, VALUE, Link, LinkQuantity, Links, Relation
from ontoprobe.facts.sentences import FamilySentences
from ontoprobe.facts.units import DATE, check_unit, measure_unit, other_unit
from ontoprobe.facts.word_forms import WordForms
from ontoprobe.frames import Ontology
from ontoprobe.io.documents import (
    Document,
    KeyPath,
    Names,
    Number,
    Phrases,
    Readable,
    Spec,
    TextList,
    canonical_name,
    read_document,
)

MAX_SUBJECTS = 10  # in one template


def load_links(path: Path | None, ontology: Ontology) -> Links:
    """A user's links, or with no path the bundled ones."""
    own = _bundled("links.yaml") if path is None else read_links(path, ontology)
    translated = {name: link for code in TRANSLATED for name, link in _translated(code).items()}
    return Links(own, {**_bundled("links.yaml"), **_bundled("library.yaml"), **own}, translated)


def rivals_of(link: Link) -> Sequence[Link]:
    """What a link's words compete with: the core links of its language, whatever else a run probes."""
    rivals = link.rivals or _links_among(_bundled("links.yaml"))
    return list({rival.name: rival for rival in (*rivals, link)}.values())


def _links_among(links: Mapping[str, Link | Relation]) -> tuple[Link, ...]:
    return tuple(link for link in links.values() if isinstance(link, Link))


def _translated(language: str) -> Mapping[str, Link | Relation]:
    code = base_language(language)
    return _bundled(f"links-{code}.yaml") if code in TRANSLATED else {}


@cache
def _bundled(name: str) -> Mapping[str, Link | Relation]:
    return read_links(files("ontoprobe.bundled_kb") / name, None)


def _property_id(text: str) -> str:
    property_id = find_id(text.strip())
    if property_id is None or not property_id.startswith("P"):
        raise ValueError("write a Wikidata property like P2048")
    return property_id


def _states_value(text: str) -> str:
    text = re.sub(r"(?i)\{ *value *\}", VALUE, text)
    if text.count(VALUE) != 1:
        raise ValueError(f"it must hold {VALUE} once, as in 'is {VALUE} km long'")
    return text


def _language(text: str) -> str:
    try:
        code = language_code(text)
    except InputError as error:
        raise ValueError("write a code like de or pt-br") from error
    return ENGLISH if base_language(code) == ENGLISH else code


_Language = Annotated[str, AfterValidator(_language)]
_PropertyId = Annotated[str, AfterValidator(_property_id)]
_Adjectives = Annotated[Phrases, AfterValidator(lambda words: tuple(map(str.lower, words)))]


class _ComparativesSpec(Spec):
    more: Phrases
    less: Phrases


class _LinkSpec(Spec):
    concepts: Names = Field(min_length=1)
    property: _PropertyId
    per: _PropertyId | None = None
    unit: Annotated[str, AfterValidator(measure_unit)] = ""
    attribute: Phrases = Field(min_length=1)
    more: _Adjectives = Field(min_length=1)
    less: _Adjectives = Field(min_length=1)
    stated: Annotated[str, AfterValidator(_states_value)]
    respect: str = ""
    inverse: bool = False
    gap: Number | None = Field(None, ge=0, allow_inf_nan=False)
    language: _Language = ENGLISH
    comparatives: _ComparativesSpec | None = None
    sentences: FamilySentences = FamilySentences()


class _RelationSpec(Spec):
    concepts: Names = Field(min_length=1)
    property: _PropertyId
    answers: Annotated[str, AfterValidator(canonical_name)] = ""
    templates: TextList = Field(min_length=1)
    language: _Language = ENGLISH


class _LinksSpec(Spec):
    languages: dict[str, WordForms] = Field(default_factory=dict)
    links: dict[str, _LinkSpec] = Field(default_factory=dict)
    relations: dict[str, _RelationSpec] = Field(default_factory=dict)


def read_links(file: Readable, ontology: Ontology | None) -> dict[str, Link | Relation]:
    """Reads a links file. With an ontology, its language, words, units and concepts are checked too."""
    document = read_document(file)
    spec = document.parse_sound_part(_LinksSpec)
    links: dict[str, Link | Relation] = {}
    for name, link in spec.links.items():
        links[name.lower()] = _link(name, link, document)
    for name, relation in spec.relations.items():
        if name in spec.links:
            document.complain(f"{name.lower()} is a link too.", "Rename one.", "RELATIONS", name)
        links[name.lower()] = _relation(name, relation, document)
    links = _with_languages(links, spec, is_bundled=ontology is None)
    if ontology:
        _check_language(spec, document)
        _check_words(spec.links, document)
        _check_concepts(spec, ontology, document)
        _check_forms(links, spec, ontology, document)
    if not (links or document.problems):
        document.complain("The file has no links.", "Add one under links or relations.")
    document.raise_problems()
    return links


def _link(name: str, spec: _LinkSpec, document: Document) -> Link:
    is_date = spec.unit == DATE
    gap = spec.gap if spec.gap is not None else 5.0 if is_date else 0.2
    if gap >= 1 and not is_date:
        remedy = "Give a share of the larger value, below 1, like 0.2."
        document.complain(f"No two values are {gap:g} apart.", remedy, "LINKS", name, "GAP")
    for both in sorted(set(spec.more) & set(spec.less)):
        document.complain(
            f"'{both}' is under both more and less.", "Remove it from one.", "LINKS", name, "LESS"
        )
    comparatives = _comparatives(name, spec, document)
    return Link(
        name=name.lower(),
        concepts=spec.concepts,
        measure=LinkQuantity(spec.property, spec.per, spec.unit),
        attribute=spec.attribute,
        more=spec.more,
        less=spec.less,
        stated=spec.stated,
        respect=spec.respect,
        inverse=spec.inverse,
        gap=gap,
        source=document.source("LINKS", name),
        sentences=spec.sentences,
        language=spec.language,
        comparatives=comparatives,
    )


def _comparatives(name: str, spec: _LinkSpec, document: Document) -> dict[str, str]:
    given, place = spec.comparatives, ("LINKS", name, "COMPARATIVES")
    if spec.language == ENGLISH:
        if given and not document.lost_part_of("LINKS", name, "LANGUAGE"):
            remedy = "Remove them, or name the link's language, like `language: de`."
            document.complain("English comparatives are made from the adjectives.", remedy, *place)
    elif given and (len(given.more), len(given.less)) == (len(spec.more), len(spec.less)):
        return dict(zip(spec.more + spec.less, given.more + given.less, strict=True))
    elif not document.lost_part_of(*place):
        remedy = "Give them in the adjectives' order, like `comparatives: {more: länger, less: kürzer}`."
        document.complain("Each adjective needs its comparative.", remedy, *place)
    return {}


def _with_languages(
    links: dict[str, Link | Relation], spec: _LinksSpec, *, is_bundled: bool
) -> dict[str, Link | Relation]:
    """Gives each link that is not in English its language's forms, sentences and rivals."""
    completed = dict(links)
    for name, link in links.items():
        if link.language == ENGLISH:
            continue
        core = () if is_bundled else _links_among(_translated(link.language))
        forms = spec.languages.get(link.language.upper(), WordForms())
        forms = forms.over(core[0].forms) if core and core[0].forms else forms
        if isinstance(link, Relation):
            completed[name] = replace(link, forms=forms)
        else:
            rivals = core or tuple(rival for rival in _links_among(links) if rival.language == link.language)
            sentences = forms.sentences.model_copy(update=link.sentences.given())
            completed[name] = replace(link, forms=forms, sentences=sentences, rivals=rivals)
    return completed


def _relation(name: str, spec: _RelationSpec, document: Document) -> Relation:
    templates = [re.sub(r"\[[xy]\]", lambda match: match[0].upper(), template) for template in spec.templates]
    for n, template in enumerate(templates):
        if template.count(OBJECT) != 1 or not 0 < template.count(SUBJECT) <= MAX_SUBJECTS:
            remedy = f"Write {SUBJECT} for the item (up to {MAX_SUBJECTS} times), and {OBJECT} once."
            document.complain("This is not a template.", remedy, "RELATIONS", name, "TEMPLATES", n)
    measure, source = LinkQuantity(spec.property, None, ""), document.source("RELATIONS", name)
    return Relation(
        name.lower(),
        spec.concepts,
        measure,
        spec.answers,
        tuple(dict.fromkeys(templates)),
        source,
        spec.language,
    )


def _check_language(spec: _LinksSpec, document: Document) -> None:
    """A short word may pass for English alone, so a link's words are also weighed together."""
    texts: dict[KeyPath, tuple[str, ...]] = {
        ("RELATIONS", name): relation.templates
        for name, relation in spec.relations.items()
        if relation.language == ENGLISH
    }
    for name, link in spec.links.items():
        if link.language != ENGLISH:
            continue
        stated = link.stated.replace(VALUE, "...")
        adjectives = (*link.more, *link.less)
        whole = ", ".join((*adjectives, *link.attribute, stated, link.respect)).rstrip(", ")
        texts["LINKS", name] = (*(word for word in adjectives if word.isalpha()), stated, whole)
    for place, phrases in texts.items():
        if not document.lost_part_of(*place, "LANGUAGE") and (
            text := next(filter(is_foreign, phrases), None)
        ):
            cause = f"{quote(text)} is not English, and the sentences around it are built in English."
            remedy = "Write it in English, or name its language, like `language: de`."
            document.complain(cause, remedy, *place)


def _check_words(links: Mapping[str, _LinkSpec], document: Document) -> None:
    for name, link in links.items():
        for pole, adjectives in (("MORE", link.more), ("LESS", link.less)):
            for adjective in adjectives:
                if link.language == ENGLISH and (base := adjective_lemmas(adjective)[0]) != adjective:
                    document.complain(
                        f"'{adjective}' is not a base form.", f"Write {base}.", "LINKS", name, pole
                    )
        with document.noting("LINKS", name, "UNIT"):
            check_unit(link.unit)
            if link.language == ENGLISH and (other := other_unit(link.stated.partition(VALUE)[2], link.unit)):
                cause = f"The values are in {link.unit}, and this sentence would state them as {other}."
                remedy = "Write the same unit under `unit` and here. The facts are converted to it."
                document.complain(cause, remedy, "LINKS", name, "STATED")


def _check_forms(
    links: Mapping[str, Link | Relation], spec: _LinksSpec, ontology: Ontology, document: Document
) -> None:
    """Nothing that a language lacks is made up for in English."""
    used = {link.language.upper() for link in links.values() if link.forms}
    for code in spec.languages.keys() - used if not document.problems else ():
        remedy = f"Give a link `language: {code.lower()}`. A link in English needs only `sentences`."
        document.complain(f"No link needs the language {code.lower()}.", remedy, "LANGUAGES", code)
    for link in links.values():
        if not link.forms or document.lost_part_of("LANGUAGES", link.language.upper()):
            continue
        if missing := list(_missing_forms(link, link.forms, ontology)):
            cause = f"In {link.language}, {link.name} lacks {'; '.join(missing)}."
            remedy = f"Add that under `languages: {link.language}:`, as the bundled links-de.yaml does."
            document.add_problem(InputError(cause, remedy, link.source))
        if isinstance(link, Link) and all(rival.attribute[0] == link.attribute[0] for rival in link.rivals):
            cause = f"No other attribute in {link.language} competes with that of {link.name}."
            document.add_problem(InputError(cause, "Add a second link in that language.", link.source))


def _missing_forms(link: Link | Relation, forms: WordForms, ontology: Ontology) -> Iterator[str]:
    if not forms.neutral_names:
        yield "`neutral-names`"
    if isinstance(link, Relation):
        return
    if families := [name for name in FamilySentences.model_fields if name not in link.sentences.given()]:
        yield f"`sentences` for {', '.join(families).replace('_', '-')}"
    if forms.numbers is None:
        yield "`numbers`"
    if set(map(str.lower, forms.unrelated_attributes)) <= set(" ".join(link.attribute).lower().split()):
        yield "`unrelated-attributes`"
    for concept in filter(ontology.concepts.__contains__, link.concepts):
        if concept not in forms.concepts:
            yield f"the noun for {concept} in `concepts`"
        for key, kinds in (("concepts", forms.concepts), ("strangers", forms.strangers)):
            if all(ontology.is_a(kind, concept) or ontology.is_a(concept, kind) for kind in kinds):
                yield f"a kind other than {concept} in `{key}`"


def _check_concepts(spec: _LinksSpec, ontology: Ontology, document: Document) -> None:
    named: list[tuple[KeyPath, tuple[str, ...]]] = [
        *((("LINKS", name, "CONCEPTS"), link.concepts) for name, link in spec.links.items()),
        *((("RELATIONS", name, "CONCEPTS"), relation.concepts) for name, relation in spec.relations.items()),
        *((("RELATIONS", name, "ANSWERS"), (relation.answers,)) for name, relation in spec.relations.items()),
    ]
    for code, forms in spec.languages.items():
        named += [(("LANGUAGES", code, "CONCEPTS", name), (name,)) for name in forms.concepts]
        named += [(("LANGUAGES", code, "STRANGERS", name), (name,)) for name in forms.strangers]
    for place, concepts in named:
        for concept in concepts:
            if concept and concept not in ontology.concepts:
                remedy = (
                    f"{did_you_mean(concept, ontology.concepts)}If it is new, declare it in a file for"
                    f" --frames, as `concepts: {{{concept}: {{}}}}`, or with the class of its facts as"
                    f" `{concept}: {{wikidata: Q...}}`."
                )
                document.complain(f"{concept} is not a concept.", remedy, *place)
