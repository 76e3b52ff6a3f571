"""The run folder, the score store, and the job that fills them."""

from ontoprobe.runs.folder import InputRecord, Manifest, ModelRecord, RunFolder
from ontoprobe.runs.job import Job, Progress, score_backgrounds, unspellable_words
from ontoprobe.runs.results import SENTENCE_SEPARATOR, Results, TableBuilder
from ontoprobe.runs.store import ScoreStore

__all__ = [
    "SENTENCE_SEPARATOR",
    "InputRecord",
    "Job",
    "Manifest",
    "ModelRecord",
    "Progress",
    "Results",
    "RunFolder",
    "ScoreStore",
    "TableBuilder",
    "score_backgrounds",
    "unspellable_words",
]
