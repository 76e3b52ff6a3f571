"""Frames -> probes for every role and `when` case."""

from ontoprobe.frames import Frames, describe_given, role_under, slots_of
from ontoprobe.probes.candidates import CandidatePicker
from ontoprobe.probes.records import ProbeSet, RoleProbe, Slot, stable_id
from ontoprobe.probes.scenes import slot_sentences

MAX_REPEATED_CONCEPTS = 30  # more stand on the first probe alone, or the file would grow with their product


def role_probes(frames: Frames, *, n_sampled: int, seed: int) -> ProbeSet:
    picker = CandidatePicker(frames, n_sampled, seed)
    probes: list[RoleProbe] = []
    for event in frames.events.values():
        for role, given in slots_of(event):
            slot = Slot(
                event=event.name,
                role=role,
                given=describe_given(given),
                fillers=role_under(event, role, given, frames.ontology).fillers,
                candidates=picker.pick(event, role, given),
            )
            for text, template in slot_sentences(frames, event, role, given).items():
                concepts = (
                    None
                    if probes and len(frames.own_concepts) > MAX_REPEATED_CONCEPTS
                    else frames.own_concepts
                )
                probe_id = stable_id(*slot.key, text)
                probes.append(
                    RoleProbe(id=probe_id, text=text, template=template, slot=slot, concepts=concepts)
                )
    return ProbeSet(tuple(probes), tuple(dict.fromkeys(picker.omissions)))
