"""What an unknown word may mean."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np
import polars as pl

from ontoprobe.api.paths import File, choose_frames, listed
from ontoprobe.callbacks import Progress, no_progress
from ontoprobe.english import finished
from ontoprobe.errors import InputError
from ontoprobe.frames import THEME, Lexicon, lexicon_of
from ontoprobe.fuzzy import Floats, Settings, SlotScores, best_first, emergent_mu, reader_for
from ontoprobe.masks import MASK, has_slot
from ontoprobe.probes import Candidate, frameless_candidate, frameless_probes, stable_id
from ontoprobe.runs import score_slots
from ontoprobe.scoring import DEFAULT_MODEL, Precision, Query, load_scorer

N_MEMBERS = 20  # common words that measure a class
N_PREDICTED = 40  # of the model's own best concepts
N_SHOWN = 3  # of a class's best words
_SCHEMA = pl.Schema(
    {
        "concept": pl.String(),
        "emergent": pl.Float64(),
        "kind": pl.String(),
        "is_a": pl.String(),
        "words": pl.List(pl.String),
    }
)


def guess(
    texts: str | Iterable[str],
    *,
    word: str = "zzz",
    top: int | None = None,
    frames: File | None = None,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
    settings: Settings | None = None,
    progress: Progress = no_progress,
) -> pl.DataFrame:
    """Concepts by their `emergent` μ where `word` stands, best first.

    `kind` is `class` for a class, at the median of its common words, and `word` for a concept that is
    measured by its own word: every declared one, and the model's own best. With `top`, only so many of each
    kind are given, which takes fewer passes. A concept that the model cannot spell comes last, with no μ.
    """
    settings = settings or Settings()
    if top is not None and top < 1:
        raise InputError(f"top cannot be {top}.", "Give a number of at least 1.")
    sentences = list(dict.fromkeys(s for text in listed(texts) for s in _masked(text, word)))
    if not sentences:
        raise InputError("There is no sentence.", f"Give one with {word} in it.")
    lexicon = lexicon_of(choose_frames(frames, library=False).ontology)
    scorer = load_scorer(model, device=device, precision=precision)
    scorer.check(Query(text, top=1) for text in sentences)

    distribution = scorer.mean_distribution(sentences).astype(np.float64)
    predicted = reader_for(lexicon.ontology, scorer.vocabulary).read(distribution, {}, N_PREDICTED).best
    candidates = [
        *_declared(lexicon),
        *(
            frameless_candidate(p.concept, [p.word.lower()])
            for p in predicted
            if p.concept not in lexicon.ontology.concepts
        ),
    ]
    probes = frameless_probes(THEME, sentences, candidates)
    (scores,) = score_slots(scorer, probes, settings, progress, needed=partial(_needed, top) if top else None)
    fits = scores.fits(settings.prior_weight)
    emergent = emergent_mu(fits, scores.background, settings)
    rows = [
        (
            candidates[n].concept,
            emergent[n],
            "class" if n in scores.members else "word",
            lexicon.ontology.nearest_class(candidates[n].concept),
            [candidates[m].forms[0] for m in best_first(scores.members.get(n, [n]), fits)[:N_SHOWN]],
        )
        for n in _given(top, scores, fits)
    ]
    return pl.DataFrame(rows, _SCHEMA, orient="row").fill_nan(None)


def _given(top: int | None, scores: SlotScores, fits: Floats) -> list[int]:
    """The best words and classes, and then all that the model cannot spell."""
    words = (n for n, concept in enumerate(scores.candidates) if concept.forms and not concept.member_of)
    ranked = (best_first(words, fits), best_first(scores.members, fits))
    given = (
        n for kind in ranked for rank, n in enumerate(kind) if not top or rank < top or np.isnan(fits[n])
    )
    return best_first(given, fits)


def _needed(top: int, scores: SlotScores, fits: Floats) -> Iterator[int]:
    """A class's median is the same wherever the members below it stand."""
    for n in _given(top, scores, fits):
        members = best_first(scores.members.get(n, [n]), fits)
        yield from members[: max(N_SHOWN, len(members) // 2 + 1)]


def _masked(text: str, word: str) -> list[str]:
    """A sentence for each place where the word stands, in the singular or the plural."""
    if has_slot(text):
        return [finished(text)]
    places = (
        list(re.finditer(rf"(?<!\w){re.escape(word)}(?:e?s)?(?!\w)", text, re.IGNORECASE)) if word else []
    )
    if not places:
        raise InputError(
            f"{text!r} does not have the word {word}.",
            "Write it where the unknown word stands, or name it with --word.",
        )
    return [finished(text[: place.start()] + MASK + text[place.end() :]) for place in places]


def _declared(lexicon: Lexicon) -> Iterator[Candidate]:
    for name in lexicon.ontology.concepts:
        pool = sorted(
            lexicon.common_words_below(name), key=lambda common: (common.is_rare, stable_id(common.word))
        )
        if pool and lexicon.is_class(name):
            yield frameless_candidate(name)
            yield from (
                frameless_candidate(common.concept, [common.word], name) for common in pool[:N_MEMBERS]
            )
        else:
            yield frameless_candidate(name, lexicon.ontology.words_of(name))
