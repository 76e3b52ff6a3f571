"""Test accuracies in percent, from Ushio et al. (2021)."""

from collections.abc import Sequence

from ontoprobe.probes import stable_id
from ontoprobe.studies.analogy.questions import AnalogyQuestion, AnalogySet
from ontoprobe.studies.analogy.settings import UNTUNED, AnalogySetting

# The digests of the test questions, in the order of the accuracies.
_SETS = (
    "24d904b0ad748c7d",
    "ecfb6e7709116369",
    "ba152370c074ed25",
    "0b8f36e272d237be",
)  # U2, U4, Google, BATS
_VALIDATION_SETS = ("2b13ab8bae1d66a1", "7c75d86e5a17ae2d", "09aee90cc193ca06", "df10caba335f1772")
_ACCURACIES = {
    "untuned ppl": {
        "bert-large-cased": (32.9, 34.0, 80.8, 61.5),
        "gpt2-xl": (41.2, 44.9, 80.4, 63.5),
        "roberta-large": (49.1, 49.1, 90.8, 69.7),
    },
    "untuned pmi": {
        "bert-large-cased": (32.0, 31.2, 74.0, 59.1),
        "gpt2-xl": (44.7, 43.3, 62.8, 62.8),
        "roberta-large": (42.5, 44.0, 60.8, 60.8),
    },
    "tuned ppl": {
        "bert-large-cased": (41.7, 41.0, 86.8, 67.9),
        "gpt2-xl": (48.7, 51.2, 93.2, 75.9),
        "roberta-large": (57.0, 55.8, 93.6, 80.5),
    },
    "tuned pmi": {
        "bert-large-cased": (42.5, 27.8, 87.0, 68.1),
        "gpt2-xl": (37.7, 50.5, 91.0, 79.8),
        "roberta-large": (49.1, 38.7, 92.4, 77.2),
    },
    "tuned mppl": {
        "bert-large-cased": (44.7, 41.2, 88.8, 67.9),
        "gpt2-xl": (50.9, 49.5, 95.2, 81.2),
        "roberta-large": (58.3, 57.4, 93.6, 78.4),
    },
    "vectors": {
        "fastText": (43.0, 40.7, 96.6, 72.0),
        "GloVe": (46.5, 39.8, 96.0, 68.7),
        "word2vec": (40.4, 39.6, 93.2, 63.8),
    },
    "pair_pmi": {"the authors' corpus": (32.9, 39.1, 57.4, 42.7)},
}


def published_accuracies(questions: AnalogySet, method: str, setting: AnalogySetting) -> dict[str, float]:
    """As shares, by model. Empty for a set or a setting that the paper does not have."""
    key = digest(questions.test)
    if key not in _SETS or (method == "untuned" and setting.changes().keys() - {"score"}):
        return {}
    if method == "tuned" and digest(questions.validation) != _VALIDATION_SETS[_SETS.index(key)]:
        return {}
    # Without weights, mPPL is PPL.
    score = UNTUNED.score if (method, setting.score) == ("untuned", "mppl") else setting.score
    rows = _ACCURACIES.get(method) or _ACCURACIES.get(f"{method} {score}", {})
    return {model: round(row[_SETS.index(key)] / 100, 3) for model, row in rows.items()}


def digest(questions: Sequence[AnalogyQuestion]) -> str:
    """The same for the same questions in any order, whatever their file is called."""
    return stable_id(*sorted(stable_id(asked.stem, asked.choices, asked.answer) for asked in questions))
