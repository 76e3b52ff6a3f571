"""Makes probes for a slot that no frame describes: a row of ratings, an unknown word, a verb to draft."""

from collections.abc import Iterable, Mapping

from ontoprobe.english import determiner_for, is_function_word, noun_forms, noun_phrase, singular, verb_lemma
from ontoprobe.frames import AGENT, THEME, Facet, Tier
from ontoprobe.masks import escape_masks
from ontoprobe.probes.probe_set import Candidate, RoleProbe, Slot, stable_id
from ontoprobe.probes.templates import IS_A, role_templates
from ontoprobe.probes.wording import AS_OBJECT, PRONOUNS, Scene, fill_templates, phrase_role


def frameless_sentences(verb: str, role: str, others: Mapping[str, str], preposition: str = "") -> list[str]:
    """The role's bundled templates, as a frame with these words for its other roles would fill them.

    For IS-A, `verb` is the category.
    """
    verb = escape_masks(singular(verb) if role == IS_A else verb_lemma(verb))
    phrases = {name: _phrase(name, words) for name, words in others.items() if words and name != role}
    agent, theme = phrases.pop(AGENT, ""), phrases.pop(THEME, "")

    def scene(n: int) -> Scene:
        return Scene(
            role=role,
            verb=verb,
            agent=agent or PRONOUNS[n % len(PRONOUNS)][0],
            by_agent=f"by {agent}" if " " in agent or agent.istitle() else "",
            preposition=escape_masks(preposition) or role_templates().of(role).preposition,
            theme=theme,
            has_object=bool(theme) and theme not in AS_OBJECT.values(),
            given=" ".join(
                f"{role_templates().of(name).preposition} {phrase}" for name, phrase in phrases.items()
            ),
        )

    return list(fill_templates(role, scene))


def frameless_candidate(concept: str, words: Iterable[str] = (), member_of: str = "") -> Candidate:
    """A candidate that no facet ranks. One with no words is a class, which its members stand for."""
    lemmas = tuple(form for word in words for form in (singular(word), word))
    return Candidate(
        concept=concept,
        forms=noun_forms(lemmas),
        facet=Facet.UNSPECIFIED,
        tier=Tier.UNSPECIFIED,
        declared=0.0,
        member_of=member_of,
    )


def frameless_probes(
    role: str, sentences: Iterable[str], candidates: Iterable[Candidate], name: str = ""
) -> list[RoleProbe]:
    """A probe for each sentence, all of one slot. `name` keeps slots with the same sentences apart."""
    texts = tuple(sentences)
    slot = Slot(event=stable_id(*texts), role=role, given=name, fillers={}, candidates=tuple(candidates))
    return [RoleProbe(id=stable_id(*slot.key, text), text=text, template="", slot=slot) for text in texts]


def _phrase(role: str, cell: str) -> str:
    """The words that a user gave for a role, as they stand in a sentence."""
    words = escape_masks(cell)
    if is_function_word(words.lower().partition(" ")[0]):  # a pronoun, or it brings its own determiner
        words = "I" if words in ("i", "I") else words[0].lower() + words[1:]
        return words if role == AGENT else AS_OBJECT.get(words, words)
    return words if words[0].isupper() else noun_phrase(words, determiner_for(phrase_role(role)))
