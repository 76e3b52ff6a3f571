"""Trains Hewitt and Manning's structural probes on vectors that are given. Importing this imports torch.

A probe is a matrix B. The distance probe predicts |B(h_i - h_j)|² for two words, and the depth probe
|B h_i|² for one. Both are fitted to the same quantities of target points, by mean absolute error.
"""

from ontoprobe.scoring.structural.losses import Examples, ProbeKind
from ontoprobe.scoring.structural.training import TrainedProbe, train_probe

__all__ = ["Examples", "ProbeKind", "TrainedProbe", "train_probe"]
