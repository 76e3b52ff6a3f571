"""Frames -> probes for every role and `when` case."""

from ontoprobe.frames import Frames, describe_given, role_under, slots_of
from ontoprobe.probes.candidates import CandidatePicker
from ontoprobe.probes.records import ProbeSet, RoleProbe, Slot, stable_id
from ontoprobe.probes.scenes import slot_sentences


def role_probes(frames: Frames, *, n_sampled: int, seed: int) -> ProbeSet:
    picker = CandidatePicker(frames, n_sampled, seed)
    probes: list[RoleProbe] = []
    for event in frames.events.values():
        first = len(probes)
        for role, given in slots_of(event):
            slot = Slot(
                event=event.name,
                role=role,
                given=describe_given(given),
                fillers=role_under(event, role, given, frames.ontology).fillers,
                candidates=picker.pick(event, role, given),
            )
            for text, template in slot_sentences(frames, event, role, given).items():
                concepts = frames.own_concepts if len(probes) == first else None
                probe_id = stable_id(*slot.key, text)
                probes.append(
                    RoleProbe(id=probe_id, text=text, template=template, slot=slot, concepts=concepts)
                )
    return ProbeSet(tuple(probes), tuple(dict.fromkeys(picker.omissions)))
