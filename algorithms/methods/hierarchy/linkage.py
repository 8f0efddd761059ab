"""Building the tree for each linkage, and finding the link that explains a merge."""

from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel, map_chunks
from algorithms.core.text import RefusalError, tr
from algorithms.data.features import Features
from algorithms.data.limits import check_memory, gb
from algorithms.methods.hierarchy import matrix
from algorithms.methods.hierarchy.centroids import link_means
from algorithms.methods.hierarchy.tree import Dendrogram, children_of
from algorithms.space.distances import expand, metric_columns
from algorithms.space.kdtree import load_point, scan
from algorithms.space.neighbours import tree_of
from algorithms.space.spanning import spanning_tree

BY_MEANS = ("ward", "centroid")
BY_MATRIX = ("complete", "average")
_PAIRS_SHOWN = 36


def check_fits(count: int, linkage: str) -> None:
    if linkage not in BY_MATRIX:
        return
    if count > matrix.MAX_ROWS:
        raise RefusalError(
            tr(
                "This linkage needs every distance, which for {count:,} rows would take {memory}; "
                "it runs up to {most:,} rows, and Ward linkage has no such limit.",
                count=count,
                memory=gb(matrix.matrix_bytes(count)),
                most=matrix.MAX_ROWS,
            ),
            tr("Use Ward"),
            linkage="ward",
        )
    check_memory(matrix.matrix_bytes(count))


def build_tree(features: Features, linkage: str, distance: str) -> tuple[Dendrogram, Ints | None]:
    """The tree and, for single linkage, the nearest pair of each merge."""
    stage, columns = tr("Merging clusters…"), metric_columns(features, distance)
    if linkage in BY_MEANS:
        return Dendrogram.of(*link_means(columns, linkage == "ward", stage)), None
    if linkage == "single":
        pairs, lengths = spanning_tree(tree_of(features, distance), distance == "manhattan", stage)
        return Dendrogram.of(children_of(pairs), expand(lengths, distance)), pairs
    pairs, heights = matrix.link_by_matrix(columns, distance, linkage == "average", stage)
    return Dendrogram.of(children_of(pairs), heights), None


def links(features: Features, one: Ints, other: Ints, linkage: str, distance: str) -> Floats:
    """Lines, each two points of the clustered space, whose length gives the distance between two clusters."""
    if linkage in BY_MEANS:
        return np.array([[[column[side].mean() for column in features.columns] for side in (one, other)]])
    if linkage == "average":
        total = len(one) * len(other)
        some = np.random.default_rng(0).choice(total, min(total, _PAIRS_SHOWN), replace=False)
        return features.points[np.column_stack([one[some // len(other)], other[some % len(other)]])]
    columns = metric_columns(features, distance)
    work = partial(
        _farthest, np.take(columns, other, axis=1), np.take(columns, one, axis=1), distance == "manhattan"
    )
    _, second, first = max(map_chunks(work, len(other), max(1, 2**24 // (len(one) * len(columns)))))
    return features.points[np.array([[one[first], other[second]]])]


@kernel
def _farthest(these: Floats, those: Floats, manhattan: bool, start: int, stop: int) -> tuple[float, int, int]:
    point, gaps, best = np.empty(len(these)), np.empty(those.shape[1]), (-1.0, 0, 0)
    for index in range(start, stop):
        load_point(these, index, point)
        scan(those, 0, len(gaps), point, manhattan, gaps)
        for i in range(len(gaps)):
            if gaps[i] > best[0]:
                best = gaps[i], index, i
    return best
