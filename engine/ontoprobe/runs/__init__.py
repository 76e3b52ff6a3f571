"""The run folder, the score store, and the job that fills them."""

from ontoprobe.runs.cluster import open_cluster
from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.folder import RunFolder
from ontoprobe.runs.job import Job, unspellable_words
from ontoprobe.runs.live import LiveRun
from ontoprobe.runs.manifest import (
    LOCAL_PATH,
    RUN_AGAIN,
    InputRecord,
    Manifest,
    ModelRecord,
    last_name,
    shown_name,
)
from ontoprobe.runs.notebook import REPORT
from ontoprobe.runs.results import SCHEMAS, SENTENCE_SEPARATOR, Results, TableBuilder
from ontoprobe.runs.sentence_store import SentenceStore
from ontoprobe.runs.shards import Advance, Shards, model_folder
from ontoprobe.runs.slots import score_slots
from ontoprobe.runs.store import ScoreStore
from ontoprobe.runs.study import Measure, StudyResults, measures_table
from ontoprobe.runs.taught import STUDY, TRAINING_RECORD, UNSEEN_FACTS, note_on_training

__all__ = [
    "LOCAL_PATH",
    "REPORT",
    "RUN_AGAIN",
    "SCHEMAS",
    "SENTENCE_SEPARATOR",
    "STUDY",
    "TRAINING_RECORD",
    "UNSEEN_FACTS",
    "UNSPELLABLE",
    "Advance",
    "InputRecord",
    "Job",
    "LiveRun",
    "Manifest",
    "Measure",
    "ModelRecord",
    "Results",
    "RunFolder",
    "ScoreStore",
    "SentenceStore",
    "Shards",
    "StudyResults",
    "TableBuilder",
    "last_name",
    "measures_table",
    "model_folder",
    "note_on_training",
    "open_cluster",
    "score_slots",
    "shown_name",
    "unspellable_words",
]
