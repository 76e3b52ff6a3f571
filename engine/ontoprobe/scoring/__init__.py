"""Log-probabilities from a language model: of fillers, of the open vocabulary and of whole sentences.

Every task is cut into passes, each a row of token ids with one position to read. Equal passes run once,
and only that position reaches the vocabulary head. Importing this package imports no torch.
"""

from ontoprobe.scoring.fillers import N_TRIED
from ontoprobe.scoring.options import (
    ModelIdentity,
    ModelOptions,
    Precision,
    load_scorer,
    model_files,
)
from ontoprobe.scoring.passages import Breakdown, PartScore, Passage, Per, Region, in_bits
from ontoprobe.scoring.phrases import MOST_BEAM, FoundPhrases, PhraseQuery
from ontoprobe.scoring.queries import (
    Activations,
    Answer,
    Best,
    Choice,
    Query,
    Sentence,
    SentenceMethod,
    Usage,
)
from ontoprobe.scoring.reopening import reopen
from ontoprobe.scoring.scorer import Scorer

__all__ = [
    "MOST_BEAM",
    "N_TRIED",
    "Activations",
    "Answer",
    "Best",
    "Breakdown",
    "Choice",
    "FoundPhrases",
    "ModelIdentity",
    "ModelOptions",
    "PartScore",
    "Passage",
    "Per",
    "PhraseQuery",
    "Precision",
    "Query",
    "Region",
    "Scorer",
    "Sentence",
    "SentenceMethod",
    "Usage",
    "in_bits",
    "load_scorer",
    "model_files",
    "reopen",
]
