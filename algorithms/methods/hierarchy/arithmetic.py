"""The distance matrix as it shrinks, and each linkage's distance written out."""

import numpy as np

from algorithms.clustering.arithmetic import MOST_TERMS, Arithmetic, PointNames, figure, terms
from algorithms.clustering.step import Step
from algorithms.core.arrays import Floats
from algorithms.core.text import tr
from algorithms.methods.hierarchy.linkage import BY_MEANS, linkage_names
from algorithms.methods.hierarchy.steps import Level, Merge
from algorithms.space.distances import Distances

Group = list[int]


def _between(distances: Distances, one: Group, other: Group) -> Floats:
    return distances.block(distances.of(one), distances.of(other))


def gap(distances: Distances, one: Group, other: Group, linkage: str) -> float:
    if linkage not in BY_MEANS:
        between = _between(distances, one, other)
        return float({"single": between.min(), "complete": between.max(), "average": between.mean()}[linkage])
    weight = 2 * len(one) * len(other) / (len(one) + len(other)) if linkage == "ward" else 1
    # The squared distance between two means, from the distances between the rows alone.
    squares = [(_between(distances, a, b) ** 2).mean() for a, b in ((one, other), (one, one), (other, other))]
    return float(max(weight * (squares[0] - (squares[1] + squares[2]) / 2), 0) ** 0.5)


def written_out(distances: Distances, one: Group, other: Group, linkage: str) -> str:
    """Such as "min(AC, BC) = min(2.24, 3.00) = 2.24"."""
    name, result = PointNames(distances.features), figure(gap(distances, one, other, linkage))
    if linkage == "centroid":
        return tr("the distance between the means = {value}", value=result)
    if linkage == "ward":
        apart = figure(gap(distances, one, other, "centroid"))
        return f"√(2 · {len(one)} · {len(other)} / {len(one) + len(other)}) × {apart} = {result}"
    values = _between(distances, one, other).ravel()
    if len(values) == 1:
        return result
    lists = [
        list(map(figure, values if len(values) <= MOST_TERMS else np.sort(values)[np.r_[:MOST_TERMS, -1]]))
    ]
    if name.few and len(values) <= MOST_TERMS:
        lists.insert(0, [name.pair(i, j) for i in one for j in other])
    if linkage == "average":
        return " = ".join([*(f"({terms(each, ' + ')}) / {len(values):,}" for each in lists), result])
    word = {"single": "min", "complete": "max"}[linkage]
    return " = ".join([*(f"{word}({terms(each, ', ')})" for each in lists), result])


def groups_at(distances: Distances, step: Step) -> list[Group]:
    """For a merge, the clusters that it chose from."""
    if not isinstance(step, Level):
        return [[point] for point in range(len(distances))]
    nodes = step.tree.cut(step.k + isinstance(step, Merge))
    return sorted(sorted(step.tree.members(node).tolist()) for node in nodes)


def gaps_between(distances: Distances, groups: list[Group], linkage: str) -> dict[tuple[int, int], float]:
    return {
        (j, i): gap(distances, groups[j], groups[i], linkage) for i in range(len(groups)) for j in range(i)
    }


def merging(step: Merge, groups: list[Group]) -> tuple[int, int]:
    one, other = sorted(groups.index(sorted(step.tree.members(node).tolist())) for node in step.sides)
    return one, other


def work_out(distances: Distances, step: Step, linkage: str) -> Arithmetic:
    groups, name = groups_at(distances, step), PointNames(distances.features)
    gaps, heads = gaps_between(distances, groups, linkage), [name.group(each, 16) for each in groups]
    rows = [["", *heads[:-1]]]
    for i in range(1, len(groups)):
        rows.append([heads[i], *(figure(gaps[j, i]) if j < i else "" for j in range(len(groups) - 1))])
    marked = set()
    if isinstance(step, Merge):
        column, row = merging(step, groups)
        marked.add((row, column + 1))
    return Arithmetic(
        " · ".join([tr("Distances between the clusters"), linkage_names()[linkage]]), rows, marked
    )
