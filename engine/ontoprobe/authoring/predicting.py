"""The concepts that a model itself puts in a slot, from which `guess` and `frames suggest` start."""

from collections.abc import Sequence

import numpy as np

from ontoprobe.frames import Fillers, Ontology
from ontoprobe.fuzzy import Prediction, reader_for
from ontoprobe.probes import Candidate, SlotWording, frameless_candidate
from ontoprobe.runs import text_for
from ontoprobe.scoring import Query, Scorer


def sentences_for(wording: SlotWording, scorer: Scorer) -> list[str]:
    """The sentences that this model gets. It refuses any that the model cannot take."""
    texts = [text_for(sentence, is_causal=scorer.is_causal) for sentence in wording.sentences]
    scorer.check(Query(text, top=1) for text in texts)
    return texts


def likeliest_concepts(
    texts: Sequence[str], fillers: Fillers, ontology: Ontology, scorer: Scorer, n_best: int
) -> Sequence[Prediction]:
    distribution = scorer.mean_distribution(texts).astype(np.float64)
    return reader_for(ontology, scorer.vocabulary).read(distribution, fillers, n_best).best


def as_candidate(prediction: Prediction) -> Candidate:
    return frameless_candidate(prediction.concept, [prediction.word.lower()])
