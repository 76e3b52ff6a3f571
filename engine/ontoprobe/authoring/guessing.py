"""What an unknown word may mean."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import polars as pl

from ontoprobe import defaults
from ontoprobe.authoring.predicting import as_candidate, likeliest_concepts, sentences_for
from ontoprobe.callbacks import Notify, Progress
from ontoprobe.english import finished
from ontoprobe.errors import InputError
from ontoprobe.frames import THEME, Lexicon
from ontoprobe.fuzzy import Floats, Settings, SlotScores, best_first
from ontoprobe.masks import MASK, goes_on, has_slot
from ontoprobe.probes import Candidate, SlotWording, frameless_candidate, frameless_probes
from ontoprobe.runs import REST_COUNTS, score_slots
from ontoprobe.scoring import Scorer

N_MEMBERS = 20  # common words that measure a class
N_OWN = 40  # the model's own best concepts that join the declared ones
N_SHOWN = 3  # best words that are shown for a class
_SCHEMA = pl.Schema(
    {
        "concept": pl.String(),
        "emergent": pl.Float64(),
        "kind": pl.String(),
        "is_a": pl.String(),
        "words": pl.List(pl.String),
    }
)


def masked_sentences(texts: Iterable[str], word: str) -> list[str]:
    """Returns the distinct sentences in which a slot takes one place of the unknown word."""
    sentences = list(dict.fromkeys(sentence for text in texts for sentence in _masked(text, word)))
    if not sentences:
        raise InputError("There is no sentence.", f"Give one with {word} in it.")
    return sentences


def guess_concepts(
    sentences: Sequence[str],
    top: int | None,
    lexicon: Lexicon,
    scorer: Scorer,
    settings: Settings,
    progress: Progress,
    notify: Notify,
) -> pl.DataFrame:
    """Ranks the declared concepts, and the model's own best, by their μ in the sentences' slot."""
    wording = SlotWording.own(sentences)
    texts = sentences_for(wording, scorer)
    if scorer.is_causal and any(map(goes_on, texts)):
        notify(f"{REST_COUNTS}.")
    predicted = likeliest_concepts(texts, {}, lexicon.ontology, scorer, N_OWN)
    candidates = [
        *_declared_candidates(lexicon),
        *(
            as_candidate(prediction)
            for prediction in predicted
            if prediction.concept not in lexicon.ontology.concepts
        ),
    ]
    probes = frameless_probes(THEME, wording, candidates)
    (scores,) = score_slots(scorer, probes, settings, progress)
    fits = scores.fits(settings.prior_weight)
    emergent = scores.emergent(settings.prior_weight)
    rows = [
        (
            candidates[n].concept,
            emergent[n],
            "class" if n in scores.members else "word",
            lexicon.ontology.nearest_class(candidates[n].concept),
            [candidates[m].forms[0] for m in best_first(scores.members.get(n, [n]), fits)[:N_SHOWN]],
        )
        for n in _shown(top, scores, fits)
    ]
    return pl.DataFrame(rows, _SCHEMA, orient="row").fill_nan(None)


def _shown(top: int | None, scores: SlotScores, fits: Floats) -> list[int]:
    """Returns the indices of the best words and classes, and then of all that the model cannot spell."""
    words = (n for n, concept in enumerate(scores.candidates) if concept.forms and not concept.member_of)
    ranked = (best_first(words, fits), best_first(scores.members, fits))
    shown = (
        n for kind in ranked for rank, n in enumerate(kind) if not top or rank < top or np.isnan(fits[n])
    )
    return best_first(shown, fits)


def _masked(text: str, word: str) -> list[str]:
    """Returns a sentence for each place where the word stands, in the singular or the plural."""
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


def _declared_candidates(lexicon: Lexicon) -> Iterator[Candidate]:
    """Yields each declared concept. A class is followed by the common words that measure it."""
    for name in lexicon.ontology.concepts:
        pool = lexicon.members_of(name, defaults.SEED)
        if pool and lexicon.is_class(name):
            yield frameless_candidate(name)
            yield from (
                frameless_candidate(common.concept, [common.word], name) for common in pool[:N_MEMBERS]
            )
        else:
            yield frameless_candidate(name, lexicon.ontology.words_of(name))
