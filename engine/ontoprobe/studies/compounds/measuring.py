"""Everything that the model is asked about a list of compounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from ontoprobe.frames import lexicon_of, load_frames
from ontoprobe.runs import Advance, model_folder
from ontoprobe.scoring import Scorer, Sentence
from ontoprobe.studies.bench import Bench
from ontoprobe.studies.compounds.cues import (
    N_FOR_TOPIC,
    N_MASKED,
    PROBE_CUES,
    SENTENCE_CUES,
    CueReader,
    cue_version,
    masked,
    one_by_one,
)
from ontoprobe.studies.compounds.grid import Floats, sample_estimates, settings_table
from ontoprobe.studies.compounds.items import Compound, RatingScale
from ontoprobe.studies.compounds.samples import SIZES, Drawn, SentenceSample, allowed_samples, fewest_for_grid
from ontoprobe.studies.compounds.store import RowStore, StoredVector
from ontoprobe.studies.compounds.words import WORD_CUES, word_cues
from ontoprobe.studies.correlations import FEWEST_CORRELATED

MIN_SENTENCES = 5  # with fewer, a compound is rated as if there were no corpus
MIN_FOR_GRID = FEWEST_CORRELATED  # rated compounds
_CONTEXT_CUES = {"context_modifier": "cos(modifier, context)", "context_head": "cos(head, context)"}
_SMALLEST = SentenceSample(SIZES[0], "any")
CUES = (*WORD_CUES, *PROBE_CUES, *SENTENCE_CUES, *_CONTEXT_CUES)
BASES = {"corpus": CUES, "no_corpus": (*WORD_CUES, *PROBE_CUES)}


@dataclass(frozen=True)
class CompoundsPlan:
    drawn: Mapping[Compound, Drawn]
    fewest: int  # sentences, for a compound to be in the grid
    in_grid: list[Compound]
    samples: list[SentenceSample]
    scale: RatingScale | None  # of the ratings, where it is stated

    @classmethod
    def of(cls, drawn: Mapping[Compound, Drawn], scale: RatingScale | None = None) -> "CompoundsPlan":
        # Sorted, so that the files' order does not decide the folds.
        rated = sorted((compound for compound in drawn if compound.is_rated), key=str)
        fewest = fewest_for_grid(drawn[compound] for compound in rated)
        in_grid = [compound for compound in rated if len(drawn[compound]) >= fewest]
        if len(in_grid) < MIN_FOR_GRID:
            return cls(drawn, fewest, [], [], scale)
        return cls(drawn, fewest, in_grid, allowed_samples([drawn[compound] for compound in in_grid]), scale)

    def check(self, scorer: Scorer) -> None:
        for drawn in self.drawn.values():
            taken = {one.text for sample in (_SMALLEST, *self.samples) for one in drawn.take(sample)}
            scorer.check(map(Sentence, taken))
            scorer.check([] if scorer.is_causal else map(masked, drawn.take(SentenceSample(N_MASKED, "any"))))


class Measurer:
    def __init__(self, bench: Bench, plan: CompoundsPlan) -> None:
        self._bench, self._plan, self._in_grid = bench, plan, set(plan.in_grid)
        self._lexicon = lexicon_of(load_frames(None).ontology)
        folder = model_folder(bench.folder.scores, bench.scorer.identity)
        reader = CueReader(bench.scorer, self._lexicon)
        self._grid = RowStore(folder, "compound-grid", partial(sample_estimates, bench.scorer))
        self._probes = RowStore(folder, f"compound-probes-{cue_version()}", one_by_one(reader.from_probes))
        self._sentences = RowStore(
            folder, f"compound-sentences-{cue_version()}", one_by_one(reader.from_sentences)
        )

    def announce(self) -> None:
        def trial(compounds: list[Compound], advance: Advance) -> None:
            self._estimates([compound for compound in compounds if compound in self._in_grid], advance)
            self._cues(compounds, advance, advance)

        self._bench.announce("compounds", list(self._plan.drawn), trial)

    def estimates(self) -> StoredVector:
        """[compound in the grid, setting]"""
        return self._estimates(self._plan.in_grid, self._bench.stage("Samples of sentences"))

    def cues(self) -> Floats:
        """[compound, cue], NaN where there are too few sentences, or the model has no mask."""
        stages = map(self._bench.stage, ("Compounds alone", "Compounds masked in their sentences"))
        return self._cues(list(self._plan.drawn), *stages)

    def _estimates(self, compounds: list[Compound], advance: Advance) -> StoredVector:
        samples = [
            self._plan.drawn[compound].take(sample) for compound in compounds for sample in self._plan.samples
        ]
        return self._grid.rows(samples, advance).reshape(len(compounds), -1 if compounds else 0)

    def _cues(self, compounds: list[Compound], probing: Advance, masking: Advance) -> Floats:
        cues, drawn = np.full((len(compounds), len(CUES)), np.nan), self._plan.drawn
        if self._bench.scorer.is_causal:
            return cues
        split = len(BASES["no_corpus"])
        known = [word_cues(compound, self._lexicon.ontology) for compound in compounds]
        bare = [Compound(one.modifier, one.head) for one in compounds]  # ratings are no part of a key
        cues[:, :split] = np.hstack([known, self._probes.rows(bare, probing)])
        if rows := [n for n, compound in enumerate(bare) if len(drawn[compound]) >= MIN_SENTENCES]:
            items = [(bare[n], drawn[bare[n]].take(SentenceSample(N_FOR_TOPIC, "any"))) for n in rows]
            estimates = self._grid.rows([drawn[bare[n]].take(_SMALLEST) for n in rows], masking)
            cues[rows, split:] = np.hstack(
                [self._sentences.rows(items, masking), estimates[:, self._context_settings()]]
            )
        return cues

    def _context_settings(self) -> list[int]:
        settings = settings_table([_SMALLEST], self._bench.scorer.n_layers).with_row_index()
        low = settings.filter(pooling="mean", level="token", first_layer=1, last_layer=1)
        return [low.filter(estimate=name)["index"].item() for name in _CONTEXT_CUES.values()]
