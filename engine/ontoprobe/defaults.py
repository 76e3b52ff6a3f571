"""The defaults of the options that the commands and the Python functions share.

This module imports nothing heavy, so that `--help` can show them at once.
"""

from typing import Final

MODEL: Final = "google-bert/bert-base-uncased"
PRECISION: Final = "exact"
SENTENCE_METHOD: Final = "word-l2r"

SEED: Final = 0
WORDS: Final = 8  # common words that stand for a broad concept
PAIRS: Final = 144  # pairs of entities that test a link
PRIOR_WEIGHT: Final = 0.5  # how much of a word's log prior is taken out of its fit

TOP: Final = 10  # words that `fill` shows, and concepts that `guess` shows
UNKNOWN_WORD: Final = "zzz"
RUN_FOLDER: Final = "runs/latest"
PORT: Final = 8765

ENDPOINT: Final = "https://query.wikidata.org/sparql"
DEADLINE_SECONDS: Final = 3600
PULLED_ITEMS: Final = 500  # of each class
