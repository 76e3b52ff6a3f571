"""Runs the compound study: reads compounds and sentences, asks the model, and publishes the findings."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ontoprobe.callbacks import Advance, Notify, Progress
from ontoprobe.errors import InputError, Source
from ontoprobe.frames import lexicon_of, load_frames
from ontoprobe.fuzzy import Floats
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import stable_id
from ontoprobe.runs import VECTOR_ROWS, RunFolder, StudyResults
from ontoprobe.scoring import ModelOptions, Scorer, Sentence
from ontoprobe.studies.bench import Bench, Findings, sample_in_words, seeded_sample
from ontoprobe.studies.compounds.cues import (
    BASES,
    CONTEXT_CUES,
    CUES,
    MIN_SENTENCES,
    N_FOR_TOPIC,
    N_MASKED,
    CueReader,
    cue_version,
    masked,
    word_cues,
)
from ontoprobe.studies.compounds.grid import sample_estimates, settings_table
from ontoprobe.studies.compounds.measure import MIN_FOR_REGRESSION, StoredVector, can_fit
from ontoprobe.studies.compounds.present import gather_findings
from ontoprobe.studies.compounds.read import (
    MIN_FOR_GRID,
    SIZES,
    Compound,
    CompoundsPlan,
    RatingScale,
    SentenceSample,
    check_scale,
    draw,
    parse_compound,
    read_compounds,
    split_folder,
)
from ontoprobe.studies.compounds.regression import bundled_weights, has_bundled_weights
from ontoprobe.studies.corpus import Corpus

_SMALLEST = SentenceSample(SIZES[0], "any")


_TO_BE_RATED = "--rate takes only the compounds; give ratings as PATH"


@dataclass(frozen=True, kw_only=True)
class CompoundsRequest:
    """What the user asks of the study, besides the model."""

    path: Path | None  # compounds, rated or not, or a folder that also holds their sentences
    corpus: Path | None  # replaces the sentences in `path`
    rate: Path | None  # a file of more compounds to rate
    typed: Iterable[str]  # more compounds to rate
    sentences: int  # the largest sample of a compound's sentences
    scale: RatingScale | None
    limit: int | None
    seed: int


def run_study(
    request: CompoundsRequest, model: ModelOptions, folder: RunFolder, progress: Progress, notify: Notify
) -> StudyResults:
    """Runs the study. All files are read before the model is opened."""
    if request.sentences not in SIZES:
        raise InputError(
            f"The grid has no sample of {request.sentences} sentences.", "Choose 10, 100 or 1000."
        )
    lists, corpus = split_folder(request.path) if request.path else ([], Corpus(Path(), []))
    rate_lists = [request.rate] if request.rate else []
    listed, to_rate = read_compounds(lists), read_compounds(rate_lists)
    if request.scale:
        check_scale(listed.compounds, request.scale)
    sampled = set(seeded_sample(sorted(listed.compounds, key=str), request.limit, request.seed))
    chosen = [compound for compound in listed.compounds if compound in sampled]
    typed = list(map(parse_compound, request.typed))
    asked = [
        *(compound for compound in chosen if not compound.is_rated),
        *(compound.unrated() for compound in to_rate.compounds),  # their ratings may be on any scale
        *typed,
    ]
    if not chosen and not asked:
        source = Source(str(file)) if (file := request.path or request.rate) else None
        raise InputError("There is no compound.", 'Give a file of them, or one with -c "guinea pig".', source)
    if request.corpus:
        corpus = Corpus.at(request.corpus)
    drawn = draw(list(dict.fromkeys((*chosen, *asked))), corpus.sentences(), request.sentences, request.seed)
    if corpus.files and not any(drawn.values()):
        notify("None of the compounds stands in a sentence of the corpus.")
    plan, bench = CompoundsPlan.of(drawn, request.scale), Bench(model.open(), folder, progress, notify)
    _check(bench.scorer, plan, asked)
    unused = [
        Omission.of("rating", str(compound), _TO_BE_RATED)
        for compound in to_rate.compounds
        if compound.is_rated
    ]
    left_out = [*listed.left_out, *to_rate.left_out, *unused, *corpus.left_out]

    def work() -> Findings:
        measurer = _Measurer(bench, plan)
        measurer.announce()
        estimates, cues = measurer.estimates(), measurer.cues()
        findings = gather_findings(bench.scorer, plan, estimates, cues, asked, left_out, request.seed)
        sample = sample_in_words(len(chosen), len(listed.compounds), "compounds", request.seed) + "."
        return findings if chosen == listed.compounds else replace(findings, notes=[*findings.notes, sample])

    files = {"compounds": lists, "rate": rate_lists, "corpus": corpus.files}
    return bench.conduct(
        "compounds",
        work,
        inputs={f"{role} {n}": file for role in files for n, file in enumerate(files[role], 1)},
        settings={
            "limit": request.limit,
            "sentences": request.sentences,
            "scale": request.scale and list(request.scale),
            "to_rate": list(map(str, typed)),
        },
        seed=request.seed,
        n_items=len(drawn),
    )


def _check(scorer: Scorer, plan: CompoundsPlan, asked: Collection[Compound]) -> None:
    """Refuses, before the weights load, a study that can find nothing or that the model cannot read."""
    if scorer.is_causal and asked:
        raise InputError("A causal model cannot rate compounds: the cues need a mask.", "Use a masked model.")
    can_rate = not scorer.is_causal and (can_fit(list(plan.drawn)) or has_bundled_weights(scorer))
    if asked and not can_rate:
        raise InputError(
            f"Weights for rating compounds are bundled only for {bundled_weights().model}.",
            f"For this model, give {MIN_FOR_REGRESSION} or more rated compounds as PATH (`compounds`"
            " downloads the public ones), and your own with --rate or -c.",
        )
    if not plan.in_grid and not can_rate:
        raise InputError(
            f"Fewer than {MIN_FOR_GRID} rated compounds stand in the corpus.",
            "Give their sentences with --corpus.",
        )
    for drawn in plan.drawn.values():
        texts = {
            occurrence.text for sample in (_SMALLEST, *plan.samples) for occurrence in drawn.take(sample)
        }
        scorer.check(map(Sentence, texts))
        scorer.check([] if scorer.is_causal else map(masked, drawn.take(SentenceSample(N_MASKED, "any"))))


class _Measurer:
    """Asks the model all that the plan needs, and keeps the answers in the run folder."""

    def __init__(self, bench: Bench, plan: CompoundsPlan) -> None:
        self._bench, self._plan, self._in_grid = bench, plan, set(plan.in_grid)
        self._lexicon = lexicon_of(load_frames(None).ontology)
        reader, version = CueReader(bench.scorer, self._lexicon), cue_version()
        self._grid = _stored(bench, "compound-grid", partial(sample_estimates, bench.scorer))
        self._probes = _stored(
            bench, f"compound-probes-{version}", lambda new: enumerate(map(reader.from_probes, new))
        )
        self._sentences = _stored(
            bench, f"compound-sentences-{version}", lambda new: enumerate(map(reader.from_sentences, new))
        )

    def announce(self) -> None:
        def trial(compounds: list[Compound], advance: Advance) -> None:
            self._estimates([compound for compound in compounds if compound in self._in_grid], advance)
            self._cues(compounds, advance, advance)

        self._bench.announce("compounds", list(self._plan.drawn), trial)

    def estimates(self) -> StoredVector:
        """Returns the grid's estimates, by [compound in the grid, setting]."""
        return self._estimates(self._plan.in_grid, self._bench.stage("Samples of sentences"))

    def cues(self) -> Floats:
        """Returns CUES by [compound, cue], with NaN where sentences are too few or there is no mask."""
        stages = map(self._bench.stage, ("Compounds alone", "Compounds masked in their sentences"))
        return self._cues(list(self._plan.drawn), *stages)

    def _estimates(self, compounds: list[Compound], advance: Advance) -> StoredVector:
        samples = [
            self._plan.drawn[compound].take(sample) for compound in compounds for sample in self._plan.samples
        ]
        return self._grid(samples, advance).reshape(len(compounds), -1 if compounds else 0)

    def _cues(self, compounds: list[Compound], probing: Advance, masking: Advance) -> Floats:
        cues, drawn = np.full((len(compounds), len(CUES)), np.nan), self._plan.drawn
        if self._bench.scorer.is_causal:
            return cues
        split = len(BASES["no_corpus"])
        known = [word_cues(compound, self._lexicon.ontology) for compound in compounds]
        bare = [compound.unrated() for compound in compounds]  # ratings are no part of a key
        cues[:, :split] = np.hstack([known, self._probes(bare, probing)])
        if rows := [n for n, compound in enumerate(bare) if len(drawn[compound]) >= MIN_SENTENCES]:
            items = [(bare[n], drawn[bare[n]].take(SentenceSample(N_FOR_TOPIC, "any"))) for n in rows]
            estimates = self._grid([drawn[bare[n]].take(_SMALLEST) for n in rows], masking)
            cues[rows, split:] = np.hstack(
                [self._sentences(items, masking), estimates[:, self._context_settings()]]
            )
        return cues

    def _context_settings(self) -> list[int]:
        """Finds the settings of the grid whose estimates serve as the context cues."""
        settings = settings_table([_SMALLEST], self._bench.scorer.n_layers).with_row_index()
        low = settings.filter(pooling="mean", level="token", first_layer=1, last_layer=1)
        return [low.filter(estimate=name)["index"].item() for name in CONTEXT_CUES.values()]


def _stored(
    bench: Bench, kind: str, measure: Callable[[list[Any]], Iterable[tuple[int, ArrayLike]]]
) -> Callable[[Sequence[object], Advance], StoredVector]:
    """Returns a function that gives each item's row of numbers, and measures only the items that are new.

    Hidden states are never kept: a sample's estimates take 28 kB for BERT-base.
    """
    store = bench.store(kind, VECTOR_ROWS)

    def compute(new: list[object]) -> Iterator[tuple[int, StoredVector]]:
        return ((n, np.asarray(row, np.float32)) for n, row in measure(new))

    return lambda items, advance: np.array(store.fetch(list(map(stable_id, items)), items, compute, advance))
