"""Trees as points, and points as trees. In a power-2 embedding, squared distance is tree distance."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree

Points = NDArray[np.floating]  # [words, dimensions]
Heads = Sequence[int] | NDArray[np.int32]  # each word's head; -1 for the root


def exact_embedding(heads: Heads) -> NDArray[np.float32]:
    """Each edge has its own unit vector, and a word is the sum of those on its path from the root."""
    above = np.asarray(heads)
    points = np.zeros((len(above), len(above)), np.float32)
    words = passed = np.flatnonzero(above >= 0)
    while len(words):
        points[words, passed] = 1
        passed = above[passed]
        below_root = above[passed] >= 0
        words, passed = words[below_root], passed[below_root]
    return points


def random_embedding(heads: Heads, dimensions: int, generator: np.random.Generator) -> Points:
    """Each edge is a Gaussian vector whose expected squared length is 1. Such edges are nearly orthogonal."""
    return exact_embedding(heads) @ generator.normal(0, dimensions**-0.5, (len(heads), dimensions))


def squared_norms(points: Points) -> NDArray[np.float64]:
    return np.asarray(np.square(points, dtype=np.float64).sum(1))


def squared_distances(points: Points) -> NDArray[np.float64]:
    wide = points.astype(np.float64)
    gram = wide @ wide.T
    return np.maximum(gram.diagonal()[:, None] + gram.diagonal() - 2 * gram, 0)


def spanning_edges(distances: NDArray[np.float64]) -> set[tuple[int, int]]:
    """Gives the edges of the words' minimum spanning tree. The earlier word of each comes first."""
    first, second = _spanning(distances).nonzero()
    return set(zip(first.tolist(), second.tolist(), strict=True))


def spanning_tree(distances: NDArray[np.float64], root: int = 0) -> NDArray[np.int32]:
    """Gives the words' minimum spanning tree as each word's head."""
    heads = breadth_first_order(_spanning(distances), root, directed=False, return_predecessors=True)[1]
    heads[root] = -1
    return heads


def _spanning(distances: NDArray[np.float64]) -> csr_array:
    # Two words may have the same vector, and scipy takes a distance of 0 for a missing edge.
    return minimum_spanning_tree(csr_array(np.triu(distances + 1, 1)), overwrite=True)


def edges(heads: Heads) -> set[tuple[int, int]]:
    """Gives a tree's edges without direction: the earlier word of each comes first."""
    return {(min(word, head), max(word, head)) for word, head in enumerate(map(int, heads)) if head >= 0}


def principal_plane(points: Points) -> NDArray[np.float64]:
    """Projects the words onto their first two principal components, as [words, 2]."""
    centred = np.pad(points - points.mean(0), ((0, 0), (0, 1))).astype(np.float64)
    left, sizes, _ = np.linalg.svd(centred, full_matrices=False)
    return np.asarray(left[:, :2] * sizes[:2])
