"""Whether `finetune` has shown a model the entities that it is probed on."""

import json
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from ontoprobe.io.tables import read_written
from ontoprobe.probes import LinkProbe, Probe

# What `finetune` leaves in a model's folder.
TRAINING_RECORD = "training.json"
STUDY = "study"  # a folder of its own, since a model's version is a digest of the files beside its weights
UNSEEN_FACTS = "unseen-facts"


def note_on_training(model: str, probes: Iterable[Probe]) -> str:
    """The folder names the taught links, and the entities that were held out."""
    try:
        taught = set(json.loads(Path(model, TRAINING_RECORD).read_bytes())["links"])
    except (OSError, ValueError, LookupError, TypeError):
        return ""
    probed = {item for p in probes if isinstance(p, LinkProbe) and p.link in taught for item in p.entities}
    facts = Path(model, STUDY, f"{UNSEEN_FACTS}.csv")
    unseen = read_written(facts, pl.Schema({"item": pl.String}))["item"] if facts.is_file() else ()
    if not (seen := probed.difference(unseen)):
        return ""
    return (
        f"It was fine-tuned on links that this run probes, and may have been taught {len(seen):,} of their"
        f" {len(probed):,} entities, which flatters it. Give --facts its {STUDY}/{UNSEEN_FACTS}.csv."
    )
