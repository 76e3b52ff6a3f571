"""Every constant between a score and a finding."""

import math
from dataclasses import dataclass

from ontoprobe.errors import InputError
from ontoprobe.stats import ALPHA


@dataclass(frozen=True, kw_only=True)
class Settings:
    prior_weight: float = 0.5  # w: how much of a word's log prior is taken out of its fit
    piece_allowance: float = 1.0  # added to fit for a word's second piece, and again for its third
    median_mu: float = 0.05  # emergent μ of the median noun of a background slot
    best_mu: float = 0.95  # and of its best noun
    n_best: int = 5  # a default is missed if none is among this many best candidates
    uneven_ratio: float = 10.0  # between the probabilities of two defaults
    min_size: float = 1.0  # a clear finding is at least this large, in natural log units
    max_chance: float = 0.02  # and so many templates agree by chance at most this often
    alpha: float = ALPHA  # shared among the links of a family
    bar: float = 0.2  # of the way from chance to perfect
    min_entities: int = 20  # for any verdict but `undecided`

    def __post_init__(self) -> None:
        rules = {
            "prior_weight": (0 <= self.prior_weight <= 1, "from 0 to 1"),
            "piece_allowance": (math.isfinite(self.piece_allowance), "that is finite"),
            "median_mu": (0 < self.median_mu < self.best_mu, "above 0 and below best_mu"),
            "best_mu": (self.best_mu < 1, "below 1"),
            "n_best": (self.n_best >= 1, "of at least 1"),
            "uneven_ratio": (1 < self.uneven_ratio < math.inf, "above 1"),
            "min_size": (0 <= self.min_size < math.inf, "of at least 0"),
            "max_chance": (0 < self.max_chance <= 1, "above 0 and up to 1"),
            "alpha": (0 < self.alpha < 1, "between 0 and 1"),
            "bar": (0 <= self.bar < 1, "from 0 to below 1"),
        }
        for name, (holds, wanted) in rules.items():
            if not holds:
                raise InputError(
                    f"{name.replace('_', ' ')} cannot be {getattr(self, name)}.", f"Give a value {wanted}."
                )
