"""Log-probabilities from a language model: of fillers, of the open vocabulary and of whole sentences.

Every task is cut into passes, each a row of token ids with one position to read. Equal passes run once,
and only that position reaches the vocabulary head. Importing this package imports no torch.
"""

from ontoprobe.scoring.options import ModelOptions, load_scorer, load_untrained
from ontoprobe.scoring.records import (
    DEFAULT_MODEL,
    Activations,
    Answer,
    Best,
    Choice,
    ModelIdentity,
    Precision,
    Query,
    Sentence,
    SentenceMethod,
    Usage,
    model_files,
)
from ontoprobe.scoring.scorer import Scorer

__all__ = [
    "DEFAULT_MODEL",
    "Activations",
    "Answer",
    "Best",
    "Choice",
    "ModelIdentity",
    "ModelOptions",
    "Precision",
    "Query",
    "Scorer",
    "Sentence",
    "SentenceMethod",
    "Usage",
    "load_scorer",
    "load_untrained",
    "model_files",
]
