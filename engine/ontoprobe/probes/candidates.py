"""Picks the concepts that are scored in a slot."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import islice

from ontoprobe.english import CommonWord, Sense, counted_senses, noun_forms, with_known_shifts, zipf
from ontoprobe.frames import (
    THEME,
    Event,
    Facet,
    Fillers,
    Frames,
    Given,
    Role,
    Standing,
    Tier,
    allows,
    lexicon_of,
    named_in,
    role_under,
    standing_of,
)
from ontoprobe.io.omissions import Omission
from ontoprobe.probes.confounds import OpenRoles, content_words, held_words, without_repeats
from ontoprobe.probes.probe_set import Candidate, stable_id

MAX_NAMED_PER_FILLER = 40  # declared concepts below one filler; a seeded sample stands for more
MAX_LISTED_AGAIN = 200  # of the others, for each role; the list would grow with roles times concepts
DOUBTFUL_SHARE = 0.25  # of a named concept's word, in senses that the frame likes better
MAX_SAMPLED_DOUBT = 0.1  # the same share for a sampled word, which is easily replaced
N_CONTRAST = 7
# Everyday words of unlike kinds, in one order for all slots. Whatever a role takes, most are absurd in it.
CONTRAST_WORDS = (
    *("pillow", "volcano", "jealousy", "onion", "dentist", "frog", "violin", "eyebrow", "sunset"),
    *("wedding", "ceiling", "grammar", "helicopter", "poem", "fog", "sweater", "laughter", "cousin"),
    *("weekend", "honesty", "headache", "lagoon", "spider", "daisy"),
)
_TOO_FEW_WORDS = "the class has no more common words that suit the slot; declare concepts, or lower --words"


def standing_words(frames: Frames, concept: str, *, n_sampled: int, seed: int) -> tuple[bool, list[str]]:
    """Whether a concept is a class, and the words that a slot would score for it if it named nothing else."""
    event = Event("", (), {THEME: Role({Facet.SEM: (concept,)})})
    picked = CandidatePicker(frames, n_sampled, seed).pick(event, THEME, (), ())
    own = [form for candidate in picked if candidate.concept == concept for form in candidate.forms]
    members = [candidate.forms[0] for candidate in picked if candidate.member_of == concept]
    return bool(members), members or own


class CandidatePicker:
    """Picks a slot's candidates from the frames and from common words. No model has a say in them."""

    def __init__(self, frames: Frames, n_sampled: int, seed: int) -> None:
        self.frames, self.ontology = frames, frames.ontology
        self.lexicon = lexicon_of(frames.ontology)
        self.n_sampled, self.seed = n_sampled, seed
        self.omissions: dict[Omission, None] = {}
        self._drawn: dict[str, tuple[list[str], list[str], str]] = {}
        self._plain: dict[tuple[str, tuple[str, ...], Facet, int], Candidate] = {}  # Slots share them.
        self._senses: dict[str, list[tuple[int, Event]]] = {}
        for n, event in enumerate(frames.events.values()):
            for verb in event.verbs:
                self._senses.setdefault(verb, []).append((n, event))
        self._authored = set() if frames.is_bundled else {concept.name for concept in frames.own_concepts}

    def pick(
        self, event: Event, role: str, given: Given, sentences: Sequence[str], also: Iterable[str] = ()
    ) -> tuple[Candidate, ...]:
        """The concepts under `also` are scored as if the role named them."""
        applied = role_under(event, role, given, self.ontology)
        fillers = applied.fillers
        # Every case's fillers are scored in every case, so that conditions can be compared.
        listed, held = tuple(dict.fromkeys((*named_in(event, role), *also))), held_words(sentences)
        subject = f"{event.name} {role}"
        named = dict.fromkeys(
            (*listed, *(name for filler in listed for name in self._below(filler, subject)))
        )
        candidates = {name: self._named(name, fillers) for name in named if self._is_scored(name, subject)}
        versions = (roles[role] for roles in (event.roles, *(c.roles for c in event.cases)) if role in roles)
        defaults = {name for version in versions for name in version.fillers.get(Facet.DEFAULT, ())}
        for filler in filter(candidates.__contains__, listed):
            members = self._sample(filler, fillers, candidates, listed, held)
            is_class = self.lexicon.is_class(filler, is_default=filler in defaults)
            is_own = is_class and self.lexicon.has_own_members(filler)
            if is_own or (members and is_class):
                candidates[filler] = _changed(candidates[filler], forms=(), doubtful=False, zipf=0.0)
                members = [_changed(member, member_of=filler) for member in members]
                if not members or (len(members) < self.n_sampled and not is_own):
                    what = f"{self.n_sampled - len(members):,} of {self.n_sampled:,} words for {filler}"
                    self.omissions[Omission(subject, what, _TOO_FEW_WORDS)] = None
            candidates.update((member.concept, member) for member in members)
        rivals = self._other_senses(event, role, given)
        open_roles = OpenRoles(event, role, given, sentences, self.ontology)
        picked = (without_repeats(candidate, held, self.ontology) for candidate in candidates.values())
        own = [
            _changed(
                candidate,
                parent=self._parent(candidate.concept, named),
                suggested=standing_of(candidate.concept, fillers, self.ontology).filler in applied.suggested,
                other_sense=self._allowed_by(candidate, rivals, excluded_here=bool(given)),
                other_role=open_roles.expecting(candidate.concept),
                bystander=self._is_bystander(candidate, listed),
            )
            for candidate in picked
            if candidate.concept in listed or not candidate.repeated
        ]
        taken = held | content_words(form for candidate in own for form in candidate.forms)
        return (*own, *self._contrast(fillers, taken, candidates))

    def _is_scored(self, concept: str, subject: str) -> bool:
        """A concept that is only called P3475 becomes an omission of `subject`."""
        if self.lexicon.has_word(concept) or self.lexicon.has_own_members(concept):
            return True
        self.omissions[Omission(subject, concept, "it has no word; give it `words` or `wordnet`")] = None
        return False

    def _is_bystander(self, candidate: Candidate, listed: Sequence[str]) -> bool:
        """A class holds whatever the file declares for other events. A narrow concept's kinds count."""
        if candidate.concept in listed or candidate.sampled or candidate.member_of:
            return False
        above = (name for name in self.ontology.ancestors(candidate.concept) if name in listed)
        return self.lexicon.is_class(next(above), is_default=candidate.tier.is_typical)

    def _contrast(self, fillers: Fillers, words: frozenset[str], concepts: Container[str]) -> list[Candidate]:
        """Unrelated words that the frame allows in none of their senses, and that the slot does not have."""
        chosen = []
        for word in CONTRAST_WORDS:
            by_weight = sorted(counted_senses(word), key=lambda sense: -sense.weight)
            senses = [sense.concept for sense in by_weight if sense.concept]
            concept = self.ontology.name_of(senses[0])
            standings = [standing_of(sense, fillers, self.ontology) for sense in senses]
            is_outside = all(standing.facet in (Facet.NOT, Facet.UNSPECIFIED) for standing in standings)
            if is_outside and concept not in concepts and words.isdisjoint(noun_forms((word,))):
                candidate = self._candidate(concept, (word,), standings[0])
                chosen.append(_changed(candidate, tier=Tier.CONTRAST, sampled=True))
                if len(chosen) == N_CONTRAST:
                    break
        return chosen

    def _below(self, filler: str, subject: str) -> list[str]:
        """The declared concepts that are scored below a filler. The rest become omissions of `subject`."""
        if filler not in self._drawn:
            self._drawn[filler] = (*self._draw_below(filler), subject)
        kept, left, first_subject = self._drawn[filler]
        if len(left) > MAX_LISTED_AGAIN and subject != first_subject:
            left = [f"the {len(left):,} concepts that are listed for {first_subject}"]
        reason = f"over {MAX_NAMED_PER_FILLER} declared concepts below {filler}, and not in their sample"
        self.omissions.update(dict.fromkeys(Omission(subject, name, reason) for name in left))
        return kept

    def _draw_below(self, filler: str) -> tuple[list[str], list[str]]:
        """The author's concepts below a filler, split into those that are kept and those over the limit.

        Below a filler that is no class, the bundled concepts count too.
        """
        is_class = self.lexicon.is_class(filler)
        names = [
            concept.name
            for concept in self.ontology.declared_below(filler)
            if self.ontology.is_below(concept.name, filler)
            and not (concept.is_implied or self.lexicon.has_own_members(concept.name))
            and (concept.name in self._authored or not is_class)
        ]
        left = set(sorted(names, key=self._draw)[MAX_NAMED_PER_FILLER:])
        return [name for name in names if name not in left], [name for name in names if name in left]

    def _named(self, concept: str, fillers: Fillers) -> Candidate:
        words = self.ontology.words_of(concept)
        candidate = self._candidate(concept, words, standing_of(concept, fillers, self.ontology))
        doubt = max(self._share_liked_better(counted_senses(word), candidate, fillers) for word in words)
        return _changed(candidate, doubtful=doubt >= DOUBTFUL_SHARE)

    def _sample(
        self,
        filler: str,
        fillers: Fillers,
        taken: Mapping[str, Candidate],
        listed: Sequence[str],
        held: frozenset[str],
    ) -> list[Candidate]:
        """The first of a filler's members that it decides, and that seldom mean what the frame prefers."""
        deciding = standing_of(filler, fillers, self.ontology).filler
        narrower = [name for name in listed if self.ontology.is_below(name, filler)]
        seen = {form for candidate in taken.values() for form in candidate.forms}
        is_class, own = self.lexicon.is_class(filler), set(self.lexicon.own_members(filler))

        def usable(common: CommonWord) -> Candidate | None:
            standing = standing_of(common.concept, fillers, self.ontology)
            if standing.filler != deciding or any(self.ontology.is_a(common.concept, n) for n in narrower):
                return None
            if not self.ontology.is_below(common.concept, filler):
                return None  # a word for the filler itself
            is_declared = common.concept in self.ontology.concepts
            words = self.ontology.words_of(common.concept) if is_declared else ()
            words = words if common.word in words else (common.word,)
            candidate = taken.get(common.concept) or self._candidate(common.concept, words, standing)
            if candidate.member_of or not candidate.forms or held & content_words(candidate.forms):
                return None
            senses = (with_known_shifts(counted_senses(word)) for word in words)  # lamb may well be a food
            doubt = max(self._share_liked_better(of_word, candidate, fillers) for of_word in senses)
            if common not in own and doubt > MAX_SAMPLED_DOUBT:
                return None
            if common.concept in taken:
                return candidate if is_class else None
            return None if common.word in seen else _changed(candidate, sampled=True)

        # One order for all slots, so that they share words, and with them the cost of priors.
        pool = self.lexicon.members_of(filler, self.seed)
        chosen = list(islice(filter(None, map(usable, pool[: len(own)])), MAX_NAMED_PER_FILLER))
        others = (common for common in pool[len(own) :] if is_class or not common.is_rare)
        return [*chosen, *islice(filter(None, map(usable, others)), max(0, self.n_sampled - len(chosen)))]

    def _candidate(self, concept: str, words: tuple[str, ...], standing: Standing) -> Candidate:
        if (key := (concept, words, standing.facet, standing.steps)) not in self._plain:
            self._plain[key] = Candidate(
                concept=concept,
                forms=noun_forms(words),
                facet=standing.facet,
                tier=standing.tier,
                declared=self.frames.scale.mu(standing.facet, standing.steps),
                zipf=max(map(zipf, words)),
            )
        return self._plain[key]

    def _share_liked_better(self, senses: Sequence[Sense], candidate: Candidate, fillers: Fillers) -> float:
        """The share of a word's uses that are in senses which the frame ranks above the candidate.

        An exception to a class, like JUDGE among people, is meant in every sense that the class has.
        """
        tier = self._tier_around(candidate, fillers)
        better = [
            sense.weight
            for sense in senses
            if sense.concept
            and not self.ontology.is_a(candidate.concept, sense.concept)
            and standing_of(sense.concept, fillers, self.ontology).tier.outranks(tier)
        ]
        return sum(better) / sum(sense.weight for sense in senses) if better else 0.0

    def _tier_around(self, candidate: Candidate, fillers: Fillers) -> Tier:
        """The tier that a filler would have if the role did not name it, where that is higher."""
        if not any(candidate.concept in names for names in fillers.values()):
            return candidate.tier
        others = {
            facet: tuple(n for n in names if n != candidate.concept) for facet, names in fillers.items()
        }
        around = standing_of(candidate.concept, others, self.ontology).tier
        return around if around.outranks(candidate.tier) else candidate.tier

    def _parent(self, concept: str, named: Iterable[str]) -> str:
        above = (name for name in self.ontology.ancestors(concept) if name in named)
        return next((name for name in above if self.ontology.is_below(concept, name)), "")

    def _other_senses(self, event: Event, role: str, given: Given) -> dict[str, Fillers]:
        return {
            other.name: role_under(other, role, given, self.ontology).fillers
            for other in self._sharing_a_verb(event)
            if other.name not in (event.name, *event.ancestors)
            and event.name not in other.ancestors
            and allows(other, given, self.ontology)
        }

    def _sharing_a_verb(self, event: Event) -> list[Event]:
        """The events that have a verb of this one, itself included, in the file's order."""
        by_position = {n: other for verb in event.verbs for n, other in self._senses.get(verb, ())}
        return [by_position[n] for n in sorted(by_position)]

    def _allowed_by(self, candidate: Candidate, rivals: dict[str, Fillers], *, excluded_here: bool) -> str:
        """The first other event of the verb that expects the candidate and ranks it higher, if any."""
        if excluded_here and candidate.facet == "not":
            return ""  # the condition rules it out, whichever sense is meant
        tiers = (
            (name, standing_of(candidate.concept, fillers, self.ontology).tier)
            for name, fillers in rivals.items()
        )
        return next((name for name, tier in tiers if tier.is_expected and tier.outranks(candidate.tier)), "")

    def _draw(self, name: str) -> str:
        return stable_id(self.seed, name)


def _changed(candidate: Candidate, **fields: object) -> Candidate:
    """This is `dataclasses.replace` at a fifth of its cost, since each candidate is changed several times."""
    changed = object.__new__(Candidate)
    vars(changed).update(vars(candidate), **fields)
    return changed
