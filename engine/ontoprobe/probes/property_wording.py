"""Says a property of a concept: the sentences in both directions, the fillers' forms, and the anchors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ontoprobe.english import (
    capitalized,
    gerund,
    head_noun,
    is_plural,
    noun_forms,
    noun_lemmas,
    noun_phrase,
    plural,
    wordnet,
)
from ontoprobe.frames import FIELD, Facet, Ontology, PropertyKind, Tier, property_templates, verb_for
from ontoprobe.masks import escape_masks, up_to_slot
from ontoprobe.probes.probe_set import Candidate, Cue, RoleProbe, Slot, stable_id
from ontoprobe.probes.wording import HIDDEN, HOLE, SlotSentence, SlotWording, cue_of, hidden_field


def subject_of(concept: str, ontology: Ontology) -> str:
    """The concept's word, with its parent's noun if it would mean something else: `mushroom pizza`."""
    word, declared = ontology.words_of(concept)[0], ontology.concepts[concept]
    if declared.synsets or not declared.parents:
        return word
    parent, *_ = declared.parents
    noun = head_noun(ontology.words_of(parent)[0]).lower()
    if not any(ontology.is_a(sense, "physical_entity.n.01") for sense in _senses(noun)[:1]):
        return word  # Nobody says `pizza concept` or `person thing`.
    above = (ontology.words_of(name)[0] for name in ontology.ancestors(concept) if name != concept)
    says_kind = not {head_noun(phrase).lower() for phrase in above}.isdisjoint(word.lower().split())
    senses = (*_senses(word.lower()), *_senses(head_noun(word).lower()))
    is_kind = any(ontology.is_a(sense, kind) for sense in senses for kind in (parent, *_senses(noun)))
    return word if says_kind or is_kind else f"{word} {noun}"


def _senses(word: str) -> list[str]:
    return [sense.synset for lemma in noun_lemmas(word) for sense in wordnet().senses(lemma)]


def property_wording(kind: PropertyKind, subject: str, *, is_material: bool = False) -> SlotWording:
    templates, fields = property_templates(kind), _fields(subject, is_material)
    texts = _without_repeats(templates.sentences, fields)
    masked, causal = (
        tuple(_cue(sentence, fields, templates.stand_in) for sentence in reverse)
        for reverse in (templates.reverse, templates.causal_reverse)
    )
    sentences = (SlotSentence(text, f"{kind}-{n + 1}", up_to_slot(text)) for n, text in enumerate(texts))
    return SlotWording(tuple(sentences), masked, causal)


def _without_repeats(sentences: Iterable[str], fields: Mapping[str, str]) -> list[str]:
    """`Birds can` and `A bird can` would both be `Iron can`, and one sentence would count as two."""
    texts: list[str] = []
    for sentence in sentences:
        is_repeat = _filled(sentence, fields) in texts
        texts.append(
            _filled(sentence, {**fields, "a_concept": f"all {fields['concept']}"} if is_repeat else fields)
        )
    return texts


def own_property_wording(sentences: Iterable[str], subject: str, *, is_material: bool) -> SlotWording:
    return SlotWording.own(_filled(sentence, _fields(subject, is_material)) for sentence in sentences)


def filler_forms(words: Sequence[str], kind: PropertyKind) -> tuple[str, ...]:
    """The words as they stand in this kind's sentences. An ability that names no verb has no form."""
    form = property_templates(kind).form
    if form == "noun":
        return noun_forms(tuple(words))
    if form == "plain":
        return tuple(words)
    verbs = list(filter(None, map(verb_for, words)))
    return tuple(dict.fromkeys(verbs if form == "verb" else (*map(gerund, verbs), *words)))


def word_candidate(word: str, kind: PropertyKind, tier: Tier = Tier.UNSPECIFIED) -> Candidate:
    """A candidate that no frame names."""
    forms = filler_forms([word], kind)
    return Candidate(
        concept=word, forms=forms, facet=Facet.UNSPECIFIED, tier=tier, declared=0.0, sampled=True
    )


def property_slot_probes(wording: SlotWording, slot: Slot) -> list[RoleProbe]:
    """A concept and an event may have one name, so these probes get ids of their own."""
    return [
        replace(probe, family="property", id=stable_id("property", probe.id))
        for probe in wording.probes(slot)
    ]


def plain_property_probes(kind: PropertyKind, subject: str, fillers: Iterable[str]) -> list[RoleProbe]:
    """The probes of some words as the property of a noun that no frame describes."""
    candidates = tuple(word_candidate(word, kind) for word in fillers)
    slot = Slot(event=subject, role=kind, given="", fillers={}, candidates=candidates, kind=kind)
    return property_slot_probes(property_wording(kind, subject), slot)


def property_anchor_probes(kind: PropertyKind) -> list[RoleProbe]:
    """The slots that fix a kind's scale. Each has a typical filler first, and then unrelated ones."""
    anchors = property_templates(kind).anchors
    return [probe for subject, *words in anchors for probe in plain_property_probes(kind, subject, words)]


def _fields(subject: str, is_material: bool) -> dict[str, str]:
    """A material is not counted, even if its word can be: `irons` and `an iron` are no metal."""
    several = subject if is_material else plural(subject)
    phrases = {
        "concept": subject,
        "concepts": several,
        "a_concept": subject if is_material else noun_phrase(subject, "a"),
        "the_concept": noun_phrase(subject, "the"),
    }
    singular_words, plural_words = ("is", "has", "its"), ("are", "have", "their")
    is_one = not is_plural(head_noun(subject))
    return {
        **{name: escape_masks(phrase) for name, phrase in phrases.items()},
        **dict(zip(singular_words, singular_words if is_one else plural_words, strict=True)),
        **dict(
            zip(plural_words, singular_words if is_one and several == subject else plural_words, strict=True)
        ),
    }


def _filled(sentence: str, fields: Mapping[str, str]) -> str:
    text = FIELD.sub(lambda field: fields[field[1]], sentence)
    return capitalized(text) if sentence.startswith("{") else text


def _cue(sentence: str, fields: Mapping[str, str], stand_in: str) -> Cue:
    return cue_of(_filled(HIDDEN.sub(HOLE, sentence), fields), fields[hidden_field(sentence)], stand_in)
