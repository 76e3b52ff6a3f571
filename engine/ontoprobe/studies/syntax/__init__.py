"""The geometry of syntax: parse trees in a model's hidden states, and arcs in its attention."""

from ontoprobe.studies.syntax.geometry import exact_embedding, random_embedding
from ontoprobe.studies.syntax.read import SyntaxSettings, open_treebank
from ontoprobe.studies.syntax.study import run_study

__all__ = ["SyntaxSettings", "exact_embedding", "open_treebank", "random_embedding", "run_study"]
