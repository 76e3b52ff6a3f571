"""Makes the probes of the properties that a file gives its concepts, and that their kinds inherit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ontoprobe.english import counted_senses
from ontoprobe.frames import (
    Concept,
    Event,
    Facet,
    Fillers,
    Frames,
    PropertyKind,
    Role,
    Tier,
    load_frames,
    names_subject,
    property_kind,
    property_templates,
    standing_of,
)
from ontoprobe.io.omissions import Omission
from ontoprobe.probes.candidates import MAX_NAMED_PER_FILLER, N_CONTRAST, CandidatePicker
from ontoprobe.probes.confounds import content_words, held_words
from ontoprobe.probes.probe_set import Bequest, Candidate, ProbeSet, RoleProbe, Slot, stable_id
from ontoprobe.probes.property_wording import (
    filler_forms,
    own_property_wording,
    property_slot_probes,
    property_wording,
    subject_of,
    word_candidate,
)
from ontoprobe.probes.roles import check_n_scores
from ontoprobe.probes.scenes import noun_of

_NO_SENTENCES = (
    "the property has no sentences; add some under it, on this concept or one above, like"
    ' sentences: ["{concepts} {have} [MASK]."]'
)
_NO_WORD = "the concept has no word; give it `words` or `wordnet`"
_NO_VERB = "an ability needs a verb; give the filler one under `words`"
_TOO_MANY_HEIRS = (
    f"over {MAX_NAMED_PER_FILLER} concepts inherit it unchanged, and this is not in their sample"
)


def property_probes(frames: Frames, *, n_sampled: int, seed: int) -> ProbeSet:
    """Only the file's own concepts are probed, and only for properties that the file states."""
    picker = CandidatePicker(frames, n_sampled, seed)
    by_source: dict[tuple[str, str], list[_HeldProperty]] = defaultdict(list)
    held = list(_held_properties(picker))
    for heir in (one for one in held if one.line[0].name != one.concept):
        by_source[heir.line[0].name, heir.name].append(heir)
    undrawn = {
        heir
        for heirs in by_source.values()
        for heir in sorted(heirs, key=lambda heir: stable_id(seed, heir.concept))[MAX_NAMED_PER_FILLER:]
    }
    probes: list[RoleProbe] = []
    n_scores = 0
    for one in held:
        own = one.leave_out(_TOO_MANY_HEIRS) if one in undrawn else one.probes()
        probes += own
        n_scores += sum(len(probe.slot.forms) for probe in own)
        check_n_scores(n_scores, frames.document.source("CONCEPTS", one.concept, one.name))
    return ProbeSet(tuple(probes), tuple(picker.omissions))


def _held_properties(picker: CandidatePicker) -> Iterator["_HeldProperty"]:
    ontology, bundled = picker.ontology, load_frames().ontology.concepts
    stated = {
        (concept.name, name)
        for concept in picker.frames.own_concepts
        for name, fillers in concept.properties.items()
        if fillers != bundled.get(concept.name, Concept("")).properties.get(name)
    }
    for concept in picker.frames.own_concepts if stated else ():
        for name, fillers in () if concept.is_implied else ontology.properties(concept.name).items():
            line = [above for above in reversed(ontology.lineage(concept.name)) if name in above.properties]
            if fillers and any((above.name, name) in stated for above in line):
                yield _HeldProperty(picker, concept.name, name, fillers, line)


class _HeldProperty:
    """One property of one concept. `line` has the concepts that speak of it, from this one upwards."""

    def __init__(
        self, picker: CandidatePicker, concept: str, name: str, fillers: Fillers, line: Sequence[Concept]
    ) -> None:
        self.picker, self.ontology = picker, picker.ontology
        self.concept, self.name, self.fillers, self.line = concept, name, fillers, line
        self.kind = property_kind(name)

    def probes(self) -> list[RoleProbe]:
        if not self.picker.lexicon.has_word(self.concept):
            return self.leave_out(_NO_WORD)
        subject = subject_of(self.concept, self.ontology)
        noun = noun_of(self.concept, self.ontology)
        is_material = noun.word == subject and noun.is_kind("materials") and noun.is_mass
        if sentences := self._own_sentences():
            wording = own_property_wording(sentences, subject, is_material=is_material)
        elif self.kind:
            wording = property_wording(self.kind, subject, is_material=is_material)
        else:
            return self.leave_out(_NO_SENTENCES)
        kind, bequests = None if sentences else self.kind, tuple(self._bequests())
        own = self.ontology.concepts[self.concept]
        named = (filler for names in self.fillers.values() for filler in names)
        slot = Slot(
            event=self.concept,
            role=self.name,
            given="",
            fillers=self.fillers,
            candidates=self._candidates(wording.texts, bequests, kind),
            seen=own.seen.get(self.name, {}),
            kind=kind,
            origins={filler: above for filler in named if (above := self._origin(filler)) != self.concept},
            bequests=bequests,
        )
        return property_slot_probes(wording, slot) if slot.forms else []

    def leave_out(self, reason: str) -> list[RoleProbe]:
        self.picker.omissions[Omission(self.concept, self.name, reason)] = None
        return []

    def _own_sentences(self) -> tuple[str, ...]:
        """A sentence that spells its concept out would say nothing about the concept's kinds."""
        for above in self.line:
            sentences = above.sentences.get(self.name, ())
            if usable := sentences if above.name == self.concept else tuple(filter(names_subject, sentences)):
                return usable
        return ()

    def _origin(self, filler: str) -> str:
        """The nearest concept that names the filler."""
        naming = (c for c in self.line if any(filler in names for names in c.properties[self.name].values()))
        return next(naming).name

    def _bequests(self) -> Iterator[Bequest]:
        """What the concepts above expect, where this one either keeps it or says otherwise."""
        is_choice = self.kind is not None and property_templates(self.kind).is_choice
        is_option = is_choice or self.kind is None
        expected: dict[str, tuple[str, Tier]] = {}
        for above in (above for above in self.line if above.name != self.concept):
            for facet in (Facet.DEFAULT, Facet.SEM):
                for filler in above.properties[self.name].get(facet, ()):
                    expected.setdefault(filler, (above.name, Tier(facet)))
        for filler, (source, tier) in expected.items():
            here = standing_of(filler, self.fillers, self.ontology).tier
            # A new colour denies the old one, but a new ability does not.
            is_replaced = is_choice and tier is Tier.DEFAULT and not here.is_typical
            is_kept = filler in self.fillers.get(Facet(tier), ()) and self._origin(filler) == source
            if here in (Tier.NOT, Tier.RELAXABLE_TO) or is_replaced:
                yield Bequest(filler=filler, source=source, relation="overridden")
            elif is_kept and not (is_option and tier is Tier.SEM and Facet.DEFAULT in self.fillers):
                # Among options, `sem` beside a default only says what else is possible.
                yield Bequest(filler=filler, source=source, relation="inherited", is_option=is_option)

    def _candidates(
        self, texts: Sequence[str], bequests: Sequence[Bequest], kind: PropertyKind | None
    ) -> tuple[Candidate, ...]:
        event = Event(self.concept, (), {self.name: Role(self.fillers)})
        picked = self.picker.pick(event, self.name, (), texts, also=[bequest.filler for bequest in bequests])
        # Every heir has a slot of its own, so only what can take part in a finding is worth its cost.
        contrast = [candidate for candidate in picked if candidate.tier is Tier.CONTRAST]
        own = [c for c in picked if c.member_of or not (c.sampled or c.bystander)]
        if kind is None:
            return (*own, *contrast)
        own = [said for candidate in own if (said := self._said(candidate, kind))]
        taken = held_words(texts) | content_words(form for candidate in own for form in candidate.forms)
        if not property_templates(kind).is_choice:
            taken |= self._replaced_words(kind)
        unrelated = (
            word_candidate(word, kind, Tier.CONTRAST)
            for word in property_templates(kind).contrast
            if not self._allows(word)
        )
        return (*own, *islice((c for c in unrelated if taken.isdisjoint(c.forms)), N_CONTRAST))

    def _replaced_words(self, kind: PropertyKind) -> set[str]:
        """Iron that gets the default RUST no longer inherits MELT, and yet `melt` is no unrelated word."""
        above = (concept.properties[self.name] for concept in self.line if concept.name != self.concept)
        names = (
            name for held in above for facet in (Facet.DEFAULT, Facet.SEM) for name in held.get(facet, ())
        )
        return {form for name in names for form in filler_forms(self.ontology.words_of(name), kind)}

    def _said(self, candidate: Candidate, kind: PropertyKind) -> Candidate | None:
        """The candidate with the forms that the kind's sentences take. A `ham topping` is just `ham`."""
        if not candidate.forms:
            return candidate
        noun = self.name.lower().rpartition("-")[2].removesuffix("s")
        words = [word for word in self.ontology.words_of(candidate.concept) if word in candidate.forms]
        words = [word.removesuffix(f" {noun}") for word in words or candidate.forms[:1]]
        if forms := filler_forms(words, kind):
            return replace(candidate, forms=forms)
        self.picker.omissions[Omission(f"{self.concept} {self.name}", candidate.concept, _NO_VERB)] = None
        return None

    def _allows(self, word: str) -> bool:
        senses = (sense.concept for sense in counted_senses(word) if sense.concept)
        facets = {standing_of(sense, self.fillers, self.ontology).facet for sense in senses}
        return not facets <= {Facet.NOT, Facet.UNSPECIFIED}
