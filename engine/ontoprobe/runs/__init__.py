"""The life cycle of a run folder, the keyed store of its scores, and the job that fills both."""

from ontoprobe.runs.backend import InProcess, TextSpan
from ontoprobe.runs.cluster import open_cluster
from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.finding_rows import side_name
from ontoprobe.runs.folder import REPORT, RunFolder, is_run
from ontoprobe.runs.job import Job, unspellable_words
from ontoprobe.runs.life_cycle import OtherFiles, RunResults, conduct
from ontoprobe.runs.manifest import (
    LOCAL_PATH,
    RUN_AGAIN,
    InputRecord,
    Manifest,
    ModelRecord,
    last_name,
    shown_name,
)
from ontoprobe.runs.probing import STUDY, TRAINING_RECORD, UNSEEN_FACTS, probe_models
from ontoprobe.runs.ranking import FitRanking
from ontoprobe.runs.results import SCHEMAS, SENTENCE_SEPARATOR, Results, TableBuilder
from ontoprobe.runs.scores import ScoreStore, SentenceStore, slot_key
from ontoprobe.runs.slots import REST_COUNTS, rank_slots, score_slots, text_for
from ontoprobe.runs.states import stored_states
from ontoprobe.runs.store import VECTOR_ROWS, WHOLE_TABLES, KeyedStore, ShardLayout, model_folder
from ontoprobe.runs.study import ANNOTATED, AUDIT, Measure, StudyResults, measures_table

__all__ = [
    "ANNOTATED",
    "AUDIT",
    "LOCAL_PATH",
    "REPORT",
    "REST_COUNTS",
    "RUN_AGAIN",
    "SCHEMAS",
    "SENTENCE_SEPARATOR",
    "STUDY",
    "TRAINING_RECORD",
    "UNSEEN_FACTS",
    "UNSPELLABLE",
    "VECTOR_ROWS",
    "WHOLE_TABLES",
    "FitRanking",
    "InProcess",
    "InputRecord",
    "Job",
    "KeyedStore",
    "Manifest",
    "Measure",
    "ModelRecord",
    "OtherFiles",
    "Results",
    "RunFolder",
    "RunResults",
    "ScoreStore",
    "SentenceStore",
    "ShardLayout",
    "StudyResults",
    "TableBuilder",
    "TextSpan",
    "conduct",
    "is_run",
    "last_name",
    "measures_table",
    "model_folder",
    "open_cluster",
    "probe_models",
    "rank_slots",
    "score_slots",
    "shown_name",
    "side_name",
    "slot_key",
    "stored_states",
    "text_for",
    "unspellable_words",
]
