"""DBSCAN's clusters at every eps at once, and which of them are more than chance."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel
from algorithms.core.text import tr
from algorithms.space.distances import Distances
from algorithms.space.metric import COSINE
from algorithms.space.neighbours import kth_distances
from algorithms.space.spanning import find_root, spanning_tree

# A group's depth is the logarithm of how much denser it is than the place where it meets another.
# These bounds are for one dimension. With more there are more ways round a gap, so chance makes fewer.
_CHANCE = 1.2  # depth × √(its rows) / log(all rows), which clumps of noise seldom reach
_SHALLOW = 0.8  # along a line, chance opens gaps this deep between groups of any size
_DEEP = 1.7  # groups this deep stay apart, however well they stand out together
_LEAST_LEVELS = 5  # a column with fewer values is a set of categories, not a rounded measurement


class Merges(NamedTuple):
    """Nodes below n are the points; merge i makes node n + i."""

    children: Ints  # the larger first
    sizes: Ints  # of every node
    eps: Floats  # of each merge, ascending


@dataclass(frozen=True, eq=False)
class Density:
    merges: Merges
    k_distances: Floats  # ascending
    groups: Ints  # each point's dense group, or -1
    weights: Floats  # from 0 at a group's rim to 1 well inside it
    depths: Floats  # of each group; empty where the data is one mass


def core_distances(distances: Distances, min_points: int, known: Floats | None = None) -> Floats:
    """As `kth_distances` gives them. They are kept for the next caller."""
    return distances.features.remembered(
        "k-distances",
        (min_points, distances.name),
        lambda: kth_distances(distances, min_points)[0] if known is None else known,
    )


def density(distances: Distances, min_points: int, caution: float = 1.0) -> Density:
    """From the spanning tree of mutual reachability, as in HDBSCAN (Campello et al., 2013).

    `caution` multiplies the evidence that a group needs.
    """
    rounding, power = (
        _rounding(distances),
        2 if distances.metric.code == COSINE else 1,
    )  # cosine distance is a square
    distances = distances.for_linking
    reaches = kth_distances(distances, min_points, 5, 10)  # one search serves all three
    floors = core_distances(distances, min_points, reaches[0])
    edges, lengths = spanning_tree(distances, tr("Choosing eps…"), floors)
    finest = max(rounding, lengths[lengths > 0].min(initial=np.inf) / 2)
    merges = Merges(*_merge(edges), np.maximum(lengths, finest if lengths.any() else 1.0))
    dimension = _dimension(distances, reaches[1:], power)
    levels = np.log(merges.eps) * dimension / power
    chance = caution * _CHANCE * np.log(len(distances)) / dimension**0.5
    bounds = chance, caution * _SHALLOW / dimension**3, _DEEP / dimension**0.5
    chosen, depths = _choose(merges, levels, max(min_points, 4), bounds)
    groups, weights = _members(merges, levels, chosen)
    nodes = np.flatnonzero(chosen >= 0)
    return Density(merges, distances.expand(np.sort(floors)), groups, weights, depths[nodes])


def _rounding(distances: Distances) -> float:
    """The coarsest step between a column's values. A gap no wider than that is no gap."""
    if distances.name not in ("euclidean", "manhattan"):
        return 0.0
    steps = (np.diff(np.unique(column)) for column in distances.columns)
    return max((float(np.median(each)) for each in steps if len(each) >= _LEAST_LEVELS - 1), default=0.0)


def _dimension(distances: Distances, reaches: Floats, power: int) -> float:
    """How many directions the rows spread in locally, from how their neighbourhoods grow."""
    near, far = distances.expand(reaches)
    growth = float(np.log(np.median(np.divide(far, near, out=np.ones(len(far)), where=near > 0)))) / power
    # Among evenly scattered points, the median growth of the volume from 4 neighbours to 9.
    even = 0.82
    return max(even / max(growth, even / len(distances.features.axes)), 1.0)


@kernel
def _merge(edges: Ints) -> tuple[Ints, Ints]:
    count = len(edges) + 1
    parents, sizes, children = np.arange(2 * count - 1), np.ones(2 * count - 1, np.int64), edges.copy()
    for i in range(len(edges)):
        one, other = find_root(parents, edges[i, 0]), find_root(parents, edges[i, 1])
        if sizes[one] < sizes[other]:
            one, other = other, one
        children[i, 0], children[i, 1], sizes[count + i] = one, other, sizes[one] + sizes[other]
        parents[one] = parents[other] = count + i
    return children, sizes


@kernel
def _choose(
    merges: Merges, levels: Floats, least: int, bounds: tuple[float, float, float]
) -> tuple[Ints, Floats]:
    """For each node that is a dense group, the merge that ends it, or else -1; and the nodes' depths.

    A node's depth is the mean, over its rows, of how long they have been part of it. Where two nodes
    that are more than chance meet, each is a group, unless groups within it are as deep as it is.
    """
    (children, sizes, _), (chance, shallow, deep) = merges, bounds
    count, nodes = len(levels) + 1, len(sizes)
    joined = np.zeros(nodes)  # the summed levels at which a node's rows joined it
    formed = np.full(nodes, -np.inf)  # the level at which groups last met within it
    inner = np.zeros(nodes)  # depth × rows, summed over the groups within it
    held = np.zeros(nodes)  # and their rows
    ends, depths = np.full(nodes, -1), np.zeros(nodes)
    for i in range(count - 1):
        node, level, real = count + i, levels[i], 0
        for child in children[i]:
            depths[child] = level - joined[child] / sizes[child] if child >= count else 0.0
            clear = sizes[child] >= least and depths[child] >= max(chance / np.sqrt(sizes[child]), shallow)
            real += clear or held[child] > 0
        large, small = children[i]
        if real < 2:
            heir = small if held[small] > 0 else large
            joined[node] = joined[large] + level * sizes[small] if large >= count else 2 * level
            formed[node], inner[node], held[node] = formed[heir], inner[heir], held[heir]
            continue
        for child in children[i]:
            if not held[child] or inner[child] / held[child] < min(level - formed[child], deep):
                ends[child], inner[child], held[child] = i, depths[child] * sizes[child], sizes[child]
        joined[node], formed[node] = joined[large] + level * sizes[small], level
        inner[node], held[node] = inner[large] + inner[small], held[large] + held[small]
    covered = np.zeros(nodes, np.bool_)
    for i in range(count - 2, -1, -1):
        for child in children[i]:
            covered[child] = covered[count + i] or ends[count + i] >= 0
    return np.where(covered, -1, ends), depths


@kernel
def _members(merges: Merges, levels: Floats, ends: Ints) -> tuple[Ints, Floats]:
    count = len(levels) + 1
    groups, tops = np.where(ends >= 0, np.cumsum(ends >= 0) - 1, -1), levels[ends]
    weights = np.zeros(len(ends))
    for i in range(count - 2, -1, -1):
        if groups[count + i] >= 0:
            for child in merges.children[i]:
                groups[child], tops[child] = groups[count + i], tops[count + i]
                weights[child] = 1 - np.exp(levels[i] - tops[child])
    return groups[:count], weights[:count]
