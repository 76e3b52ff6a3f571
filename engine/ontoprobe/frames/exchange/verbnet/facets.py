"""Selectional restrictions as facets: + as sem, and - as not."""

from xml.etree.ElementTree import Element

from ontoprobe.frames import Facet
from ontoprobe.frames.exchange.entries import FrameEntry, SlotEntry
from ontoprobe.frames.exchange.summary import Losses

ANYTHING = "ANYTHING"

# What the bundled concepts lack. An import declares those that it uses.
EXTRA_CONCEPTS = {
    name: FrameEntry(synsets=synsets, words=(word,))
    for name, word, synsets in (
        (ANYTHING, "thing", ("entity.n.01",)),
        ("CONCRETE-THING", "object", ("physical_entity.n.01",)),
        ("LIVING-THING", "organism", ("living_thing.n.01",)),
        ("MACHINE", "machine", ("machine.n.01",)),
        ("MESSAGE", "message", ("communication.n.02",)),
        ("MONEY", "money", ("medium_of_exchange.n.01",)),
        ("NATURAL-FORCE", "force", ("natural_phenomenon.n.01",)),
        ("OCCURRENCE", "event", ("event.n.01",)),
        ("QUESTION", "question", ("question.n.03",)),
        ("SOUND", "sound", ("sound.n.04",)),
        ("SPATIAL-REGION", "region", ("region.n.01",)),
        ("SUBSTANCE", "substance", ("matter.n.03",)),
    )
}
FILLERS = {
    "abstract": ("ABSTRACT-OBJECT",),
    "animal": ("ANIMAL",),
    "animate": ("HUMAN", "ANIMAL"),
    "artifact": ("ARTIFACT",),
    "biotic": ("LIVING-THING",),
    "body_part": ("BODY-PART",),
    "comestible": ("FOOD", "BEVERAGE"),
    "communication": ("MESSAGE",),
    "concrete": ("CONCRETE-THING",),
    "currency": ("MONEY",),
    "eventive": ("OCCURRENCE",),
    "force": ("NATURAL-FORCE",),
    "garment": ("CLOTHING",),
    "human": ("HUMAN",),
    "int_control": ("HUMAN", "ANIMAL", "MACHINE", "NATURAL-FORCE"),
    "location": ("PLACE",),
    "machine": ("MACHINE",),
    "organization": ("SOCIAL-OBJECT",),
    "plant": ("PLANT",),
    "question": ("QUESTION",),
    "region": ("SPATIAL-REGION",),
    "solid": ("PHYSICAL-OBJECT",),
    "sound": ("SOUND",),
    "substance": ("SUBSTANCE",),
    "tool": ("TOOL",),
    "vehicle": ("VEHICLE",),
}


def facets_of(role: Element, losses: Losses, item: str) -> SlotEntry:
    """Empty if the role has no restriction that a concept stands for."""
    signed: dict[bool, dict[str, None]] = {True: {}, False: {}}
    for group in role.iter():
        is_choice = group.get("logic") == "or" and len(group) > 1
        n_positive = 0
        for restriction in group.findall("SELRESTR"):
            kind, is_positive = restriction.get("type", ""), restriction.get("Value") != "-"
            if kind not in FILLERS:
                losses.left_out.add(f"the restriction '{kind}', which no concept stands for", item)
            elif is_choice and not is_positive:
                losses.left_out.add("a negative restriction that is one of several choices", item)
            else:
                signed[is_positive] |= dict.fromkeys(FILLERS[kind])
                n_positive += is_positive
        losses.changed.add("two + restrictions at once became either", item, n_positive > 1 and not is_choice)
    sem = tuple(name for name in signed[True] if name not in signed[False])
    if not signed[False]:
        return {Facet.SEM.value: sem} if sem else {}
    return {Facet.SEM.value: sem or (ANYTHING,), Facet.NOT.value: tuple(signed[False])}
