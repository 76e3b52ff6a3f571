"""Fits a model's int8 products to a sample of text, and finds how many of its layers can bear them."""

import math

import torch

from ontoprobe.masks import split_at_slot
from ontoprobe.scoring.devices import full_precision
from ontoprobe.scoring.passes import Pass
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.tuned import TunedNetwork

# `fast` promises 0.05. The products are fitted to the sample, so other text can show a quarter more.
_MOST_ERROR = 0.038
_N_COMPARED = 10

# These vary in subject, length and style, and say nothing that a bundled probe asks.
_SAMPLE = (
    "It is [MASK].",
    "thanks for your [MASK]",
    "[MASK] is the capital of Peru.",
    "Why didn't you [MASK] me about the meeting?",
    "Please send the invoice as soon as [MASK].",
    "In 1987 the family moved to [MASK] with two sons.",
    "Prices rose by 3.5% last year, [MASK] to the bank's report.",
    "I really loved this place, and the staff were [MASK]!",
    'He said, "Nobody [MASK] where the keys are."',
    "The committee will [MASK] the proposal on Tuesday.",
    "Penicillin is used to treat bacterial [MASK].",
    "The children who were playing outside [MASK] hungry.",
    "A trombone (or sackbut) is a kind of [MASK].",
    "The tunnel runs for 450 [MASK] under the harbour.",
    "She wrapped the [MASK] in brown paper.",
    "Glass breaks more [MASK] than steel does.",
    "Call me on 555-0142 if the [MASK] is late again.",
    "Otters feed mainly on [MASK] and small crabs.",
    "The court ruled that the [MASK] had acted unlawfully.",
    "we didnt like the [MASK] at all :(",
    "Is there a [MASK] way to get to Reykjavik?",
    "Its second album, released in 2004, [MASK] poorly.",
    "Click the [MASK] to save your changes.",
    "They were tired, [MASK] they kept walking.",
    "Photosynthesis turns light into chemical [MASK].",
    "My grandmother never [MASK] a word of French.",
    "The match ended 2-1 after extra [MASK].",
    "What a [MASK] idea that was!",
    "Do not leave [MASK] unattended on the platform.",
    "Both rooms have a view of the [MASK].",
    "If it rains tomorrow, we [MASK] stay at home and read.",
    "After the war, the old bridge over the Danube was [MASK] by engineers, who finished it in six years.",
)


def calibrated(rounded: TunedNetwork, exact: TunedNetwork, encoder: Encoder) -> TunedNetwork:
    """Gives `rounded` the last layers of `exact`, until its scores for the sample are near the exact ones."""
    slots = (encoder.with_mask(*split_at_slot(text), None) for text in _SAMPLE)
    sample = exact.order([Pass(ids, slot) for (ids, _), slot in slots if len(ids) <= encoder.limit])
    n_rounded = len(exact.layers) - 1  # The last layer works at the slots only, so int8 would save it little.
    with full_precision(torch.device("cpu")):
        logprobs = exact.logits(sample).log_softmax(1)
        best = logprobs.topk(min(_N_COMPARED, logprobs.shape[1]))
        while n_rounded:
            rounded.layers[n_rounded:] = exact.layers[n_rounded:]
            found = rounded.logits(sample).log_softmax(1).gather(1, best.indices)
            error = float((found - best.values).abs().mean())
            if error <= _MOST_ERROR:
                return rounded
            # The layers' errors are independent, so their squares add up. Damaged weights give no number.
            n_rounded = int(n_rounded * (_MOST_ERROR / error) ** 2) if math.isfinite(error) else 0
    return exact
