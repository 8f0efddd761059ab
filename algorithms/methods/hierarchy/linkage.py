"""Building the tree for each linkage, and finding the link that explains a merge."""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.text import RefusalError, tr
from algorithms.data.choices import WITHOUT_COORDINATES
from algorithms.data.limits import check_memory, gb
from algorithms.methods.hierarchy import matrix
from algorithms.methods.hierarchy.centroids import link_means
from algorithms.methods.hierarchy.tree import Dendrogram, children_of
from algorithms.space.distances import Distances
from algorithms.space.spanning import spanning_tree

BY_MEANS = ("ward", "centroid")
_PAIRS_SHOWN = 36


def linkage_names() -> dict[str, str]:
    return {
        "ward": tr("Ward"),
        "single": tr("Single"),
        "complete": tr("Complete"),
        "average": tr("Average"),
        "centroid": tr("Centroid"),
    }


def accepts(linkage: str, metric: str) -> bool:
    """Means need straight lines. Ward's formula also takes distances that have no coordinates at all."""
    if linkage not in BY_MEANS or metric in ("auto", "euclidean", "great-circle"):
        return True
    return linkage == "ward" and metric in WITHOUT_COORDINATES


def uses_means(distances: Distances, linkage: str) -> bool:
    return linkage in BY_MEANS and distances.searchable


def check_fits(distances: Distances, linkage: str) -> None:
    count = len(distances)
    if linkage == "single" or uses_means(distances, linkage):
        return
    if count > matrix.MAX_ROWS:
        size = {"count": count, "memory": gb(matrix.matrix_bytes(count)), "most": matrix.MAX_ROWS}
        if distances.searchable:
            other, remedy, change = tr("Ward linkage"), tr("Use Ward"), {"linkage": "ward"}
        else:
            other, remedy, change = tr("k-medoids"), tr("Use k-medoids"), {"algorithm": "kmedoids"}
        message = tr(
            "This linkage needs every distance, which for {count:,} rows would take {memory}; "
            "it runs up to {most:,} rows, and {other} has no such limit.",
            other=other,
            **size,
        )
        raise RefusalError(message, remedy, **change)
    check_memory(matrix.matrix_bytes(count))


def build_tree(distances: Distances, linkage: str) -> tuple[Dendrogram, Ints | None]:
    """The tree and, for single linkage, the nearest pair of each merge."""
    stage = tr("Merging clusters…")
    if linkage != "centroid":  # which alone cannot do without coordinates
        distances = distances.tabled if linkage in ("complete", "average") else distances.for_linking
    if uses_means(distances, linkage):
        return Dendrogram.of(*_by_means(distances, linkage == "ward", stage)), None
    if linkage == "single":
        pairs, lengths = spanning_tree(distances, stage)
        return Dendrogram.of(children_of(pairs), lengths), pairs
    pairs, heights = matrix.link_by_matrix(distances, linkage, stage)
    return Dendrogram.of(children_of(pairs), heights), None


def _by_means(distances: Distances, ward: bool, stage: str) -> tuple[Ints, Floats]:
    """Equal rows merge first, one by one, and then count as one point with a weight."""
    count = len(distances)
    if not distances.repeats:
        return link_means(distances.columns, np.ones(count), ward, stage)
    firsts, kinds = distances.repeats
    sizes, order = np.bincount(kinds), np.argsort(kinds, kind="stable")
    is_copy = np.diff(kinds[order], prepend=-1) == 0
    so_far = np.where(is_copy, count + np.cumsum(is_copy) - 1, order)  # the node of a kind up to each point
    equal = np.column_stack([so_far[np.flatnonzero(is_copy) - 1], order[is_copy]])
    children, heights = link_means(distances.of(firsts), sizes.astype(float), ward, stage)
    nodes = np.concatenate([so_far[np.cumsum(sizes) - 1], count + len(equal) + np.arange(len(children))])
    return np.concatenate([equal, nodes[children]]), np.concatenate([np.zeros(len(equal)), heights])


def links(distances: Distances, one: Ints, other: Ints, linkage: str) -> Floats:
    """Lines, each two points of the prepared space, that show the distance between two clusters."""
    features = distances.features
    if linkage in BY_MEANS:
        return np.array([[[column[side].mean() for column in features.columns] for side in (one, other)]])
    if linkage == "average":
        total = len(one) * len(other)
        some = np.random.default_rng(0).choice(total, min(total, _PAIRS_SHOWN), replace=False)
        return features.points[np.column_stack([one[some // len(other)], other[some % len(other)]])]
    reach = [block.max(axis=1) for block in distances.blocks(distances.of(other), distances.of(one))]
    second = other[np.concatenate(reach).argmax()]
    return features.points[np.array([[one[distances.from_point(second)[one].argmax()], second]])]
