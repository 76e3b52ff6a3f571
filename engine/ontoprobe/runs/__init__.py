"""The run folder, the score store, and the job that fills them."""

from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.folder import InputRecord, Manifest, ModelRecord, RunFolder
from ontoprobe.runs.job import Job, unspellable_words
from ontoprobe.runs.results import SENTENCE_SEPARATOR, Results, TableBuilder
from ontoprobe.runs.slots import Progress, no_progress, score_slots
from ontoprobe.runs.store import ScoreStore

__all__ = [
    "SENTENCE_SEPARATOR",
    "UNSPELLABLE",
    "InputRecord",
    "Job",
    "Manifest",
    "ModelRecord",
    "Progress",
    "Results",
    "RunFolder",
    "ScoreStore",
    "TableBuilder",
    "no_progress",
    "score_slots",
    "unspellable_words",
]
