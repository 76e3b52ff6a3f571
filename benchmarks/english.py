"""Draws role probes at random, to be read for their English.

    python benchmarks/english.py FRAMES... [--n 200] [--seed 0]

Each slot shows a random default, in both numbers, since both are scored.
"""

import argparse
import random
from pathlib import Path

import ontoprobe
from ontoprobe.english import as_written, noun_forms
from ontoprobe.frames import Facet, load_frames
from ontoprobe.masks import MASK
from ontoprobe.probes import RoleProbe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", nargs="+", type=Path)
    parser.add_argument("--n", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    ontologies = {file: load_frames(file).ontology for file in options.frames}
    probes = [
        (probe, ontology)
        for file, ontology in ontologies.items()
        for probe in ontoprobe.generate(frames=file, only="events").probes
        if isinstance(probe, RoleProbe)
    ]
    rng = random.Random(options.seed)
    print(f"{options.n} of {len(probes)} probes")
    for n, (probe, ontology) in enumerate(rng.sample(probes, options.n), 1):
        fillers = probe.slot.fillers
        words = ontology.words_of(rng.choice(fillers.get(Facet.DEFAULT) or fillers[Facet.SEM]))[:1]
        forms = noun_forms(words)
        print(n, probe.text.replace(MASK, f"[{'/'.join(as_written(probe.text, forms))}]"))


if __name__ == "__main__":
    main()
