"""The graph of neighbours, and the smallest eigenvectors of its normalised Laplacian."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.space.distances import Distances
from algorithms.space.neighbours import nearest_neighbours
from algorithms.space.spanning import spanning_tree

_SCALE_NEIGHBOUR = 3
_WEAKEST = 1e-4  # of a link; weaker ones would cut a few stray points off as clusters
_DENSE = 150  # points


@dataclass(frozen=True, eq=False)
class Graph:
    neighbours: Ints
    weights: Any  # a sparse symmetric matrix
    pieces: int  # that are large enough to be clusters, before any were joined to leave k
    piece_of: Ints

    @classmethod
    def of(cls, distances: Distances, neighbours: int, k: int) -> "Graph":
        """Links weaken with length, measured by the spacing at both ends (Zelnik-Manor and Perona, 2004)."""
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import connected_components

        count, neighbours = len(distances), min(neighbours, len(distances) - 1)
        near, gaps = nearest_neighbours(distances, neighbours)
        scales = gaps[:, min(_SCALE_NEIGHBOUR, neighbours) - 1].clip(1e-150)
        strengths = np.exp(-((gaps / scales[:, None]) * (gaps / scales[near])).clip(max=50)).clip(_WEAKEST)
        weights = csr_array(
            (strengths.ravel() / 2, near.ravel(), np.arange(count + 1) * neighbours), (count, count)
        )
        weights = weights + weights.T
        piece_of = connected_components(weights, directed=False)[1]
        large = np.bincount(piece_of) >= count * min(0.01, 0.1 / k)
        if not large.all() or len(large) > k:
            bridges = _bridges(distances, piece_of, large, k)
            added = csr_array((np.ones(len(bridges)), tuple(bridges.T)), (count, count))
            weights = weights + added + added.T
            piece_of = connected_components(weights, directed=False)[1]
        return cls(near, weights, int(large.sum()), piece_of)

    def spectrum(self, wanted: int) -> tuple[Floats, Floats]:
        """The smallest eigenvalues, and a row for each one's eigenvector. Each piece has its own."""
        found, pieces = [], int(self.piece_of.max()) + 1
        for piece in range(pieces):
            report(tr("Finding the eigenvectors…"), piece / pieces)
            points = np.flatnonzero(self.piece_of == piece)
            weights = self.weights if pieces == 1 else self.weights[points][:, points]
            values, vectors = _smallest(weights, min(wanted - pieces + 1, len(points)))
            found += [(value, points, vector) for value, vector in zip(values, vectors.T, strict=True)]
        found = sorted(found, key=lambda each: each[0])[:wanted]
        rows = np.zeros((len(found), len(self.piece_of)))
        for row, (_, points, vector) in zip(rows, found, strict=True):
            row[points] = vector * np.sign(vector[np.abs(vector).argmax()])
        return np.array([each[0] for each in found]), rows


def corners(columns: Floats) -> Floats:
    """Of points among k eigenvectors, the k that are most nearly at right angles: one of each cluster."""
    from scipy.linalg import qr

    some = columns[:, :: 1 + columns.shape[1] // 2_000]
    return some[:, qr(some, pivoting=True, mode="r")[1][: len(columns)]]


def _bridges(distances: Distances, piece_of: Ints, large: Any, k: int) -> Ints:
    """The shortest links that take in every small piece, and leave at most k large ones."""
    from scipy.cluster.hierarchy import DisjointSet

    edges = spanning_tree(distances.for_linking, tr("Joining the graph's pieces…"))[0]
    groups, is_large, bridges = DisjointSet(range(len(large))), large.tolist(), []
    left, surplus = len(large), int(large.sum()) - k
    for edge in edges[piece_of[edges[:, 0]] != piece_of[edges[:, 1]]]:
        one, other = (groups[piece] for piece in piece_of[edge].tolist())
        both = is_large[one] and is_large[other]
        if one != other and (surplus > 0 or not both) and (large.any() or left > k):
            groups.merge(one, other)
            is_large[groups[one]] = is_large[one] or is_large[other]
            left, surplus = left - 1, surplus - both
            bridges.append(edge)
    return np.array(bridges, np.int64).reshape(-1, 2)


def _smallest(weights: Any, wanted: int) -> tuple[Floats, Floats]:
    """For one connected piece. A flat graph factorises quickly; any other has gaps that Lanczos finds."""
    from scipy.sparse import diags_array, eye_array
    from scipy.sparse.csgraph import reverse_cuthill_mckee
    from scipy.sparse.linalg import LinearOperator, eigsh, splu

    count, scaling = weights.shape[0], diags_array(weights.sum(axis=1) ** -0.5)
    laplacian = (eye_array(count) - scaling @ weights @ scaling).tocsr()
    if count <= max(_DENSE, 4 * wanted):
        values, vectors = np.linalg.eigh(laplacian.toarray())
    else:
        order = reverse_cuthill_mckee(laplacian, symmetric_mode=True)
        laplacian = laplacian[order][:, order]
        band = int(np.abs(np.subtract(*laplacian.nonzero())).max())
        flat, shift = band**2 < 50 * count + 10**6, 1e-9
        if flat:
            shifted, options = (laplacian + shift * eye_array(count)).tocsc(), {"SymmetricMode": True}
            apply = splu(shifted, "MMD_AT_PLUS_A", diag_pivot_thresh=0, options=options).solve
        else:
            apply = (2 * eye_array(count) - laplacian).dot

        def product(vector: Floats) -> Floats:
            report()
            return apply(vector)

        operator, start = LinearOperator((count, count), product, dtype=float), np.cos(np.arange(count))
        values, vectors = eigsh(
            operator,
            wanted,
            which="LA",
            v0=start,
            ncv=min(count, 2 * wanted + (6 if flat else 20)),
            tol=1e-4 if flat else 1e-7,
        )
        values, vectors = (1 / values - shift if flat else 2 - values)[::-1], vectors[np.argsort(order), ::-1]
    return np.append(0.0, values[1:wanted].clip(1e-15)), vectors[:, :wanted]
