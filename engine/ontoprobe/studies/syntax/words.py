"""Words as the model meets them: joined by spaces, and cut into pieces."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.scoring import Activations, Scorer, Sentence


def as_input(words: Sequence[str], source: Source | None = None) -> Sentence:
    return Sentence(" ".join(words), source)


def obstacle(scorer: Scorer, words: Sequence[str]) -> str | None:
    """Why the model cannot give each of these words a vector of its own. It loads no weights."""
    if lost := [word for word, n in zip(words, scorer.count_pieces(words), strict=True) if not n]:
        return f"The model cannot spell {lost[0]!r}."
    try:
        scorer.count_tokens([as_input(words)])  # refuses one that is too long
    except InputError as error:
        return error.cause
    return None


def word_vectors(words: Sequence[str], states: Activations) -> NDArray[np.float32]:
    """[words, width]: the mean of each word's pieces, in the one layer given."""
    return np.asarray(_averaging(_pieces(words, states)) @ states.values[0])


def word_attention(words: Sequence[str], attention: Activations) -> NDArray[np.float32]:
    """[layers × heads, from, to]: averaged over the pieces that attend, summed over those attended to."""
    pieces = _pieces(words, attention)
    n_tokens = pieces.shape[1]
    return _averaging(pieces) @ attention.values.reshape(-1, n_tokens, n_tokens) @ pieces.T


def _pieces(words: Sequence[str], found: Activations) -> NDArray[np.float32]:
    """[words, tokens]: 1 where the token holds some of the word's characters."""
    lengths = np.array([len(word) for word in words])[:, None]
    ends = np.cumsum(lengths + 1, axis=0) - 1
    token_starts, token_ends = np.array(found.spans).T
    overlaps = (token_starts < ends) & (token_ends > ends - lengths)
    if not overlaps.any(1).all():
        cause = f"The tokenizer loses a word of {as_input(words).text!r}, though it spells each one alone."
        raise InputError(cause, "Remove the sentence, or use another model.")
    return np.asarray(overlaps, np.float32)


def _averaging(pieces: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(pieces / pieces.sum(1, keepdims=True))
