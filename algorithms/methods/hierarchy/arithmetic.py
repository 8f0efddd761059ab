"""The distance matrix, as it shrinks."""

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic, figure, letters
from algorithms.clustering.step import Step
from algorithms.core.text import tr
from algorithms.methods.hierarchy.linkage import BY_MEANS
from algorithms.methods.hierarchy.steps import Level, Merge
from algorithms.space.distances import Distances


def work_out(distances: Distances, step: Step, linkage: str) -> Arithmetic:
    """For a merge, the matrix that it was chosen from."""
    groups = [[point] for point in range(len(distances))]
    if isinstance(step, Level):
        groups = sorted(
            sorted(step.tree.members(node).tolist())
            for node in step.tree.cut(step.k + isinstance(step, Merge))
        )
    pairs = distances.matrix()

    def gap(one: list[int], other: list[int]) -> float:
        if linkage not in BY_MEANS:
            between = pairs[np.ix_(one, other)]
            return float(
                {"single": between.min(), "complete": between.max(), "average": between.mean()}[linkage]
            )
        weight = 2 * len(one) * len(other) / (len(one) + len(other)) if linkage == "ward" else 1
        # The squared distance between two means, from the distances between the rows alone.
        squares = [(pairs[np.ix_(a, b)] ** 2).mean() for a, b in ((one, other), (one, one), (other, other))]
        return float(max(weight * (squares[0] - (squares[1] + squares[2]) / 2), 0) ** 0.5)

    rows = [["", *map(letters, groups[:-1])]]
    for i, group in enumerate(groups[1:], 1):
        rows.append(
            [
                letters(group),
                *(figure(gap(group, other)) if j < i else "" for j, other in enumerate(groups[:-1])),
            ]
        )
    marked = set()
    if isinstance(step, Merge):
        column, row = sorted(groups.index(sorted(step.tree.members(node).tolist())) for node in step.sides)
        marked.add((row, column + 1))
    return Arithmetic(tr("Distances between the clusters"), rows, marked)
