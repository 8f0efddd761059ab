"""Comparing two clusterings of the same rows."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import NOISE, UNASSIGNED, Bools, Ints, Labels
from algorithms.metrics.indices import adjusted_rand

MOST_MATCHED = 300  # clusters
_BEST_COLOURS = 10  # a later slot is given up once there are few enough clusters for these


def contingency(one: Labels, other: Labels) -> Ints:
    """Rows for the clusters of `one`, columns for those of `other`; the last of each is for noise."""
    shape = int(one.max(initial=-1)) + 2, int(other.max(initial=-1)) + 2
    cells = (one % shape[0]).astype(np.int64) * shape[1] + other % shape[1]
    return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)


def partners(counts: Ints) -> Ints:
    """For each column's cluster, the row's cluster that it continues, or -1."""
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(counts[:-1, :-1], maximize=True)
    found, overlap = np.full(counts.shape[1] - 1, -1), counts[rows, columns] > 0
    found[columns[overlap]] = rows[overlap]
    return found


def inherit_colours(before: Labels, slots: Ints, after: Labels, count: int) -> Ints:
    """Palette slots for the `count` clusters of `after`, so that those which persist keep their colours."""
    if not 0 < len(slots) <= MOST_MATCHED or not 0 < count <= MOST_MATCHED:
        return np.arange(count)
    partner, found = np.full(count, -1), partners(contingency(before, after))
    partner[: len(found)] = found
    colours = slots[partner]
    new = (partner < 0) | (colours >= max(count, _BEST_COLOURS))
    colours[new] = np.setdiff1d(np.arange(count), colours[~new])[: new.sum()]
    return colours


@dataclass(frozen=True, eq=False)
class Comparison:
    counts: Ints
    partners: Ints
    adjusted_rand: float | None
    differing: Bools
    compared: int


def compare(one: Labels, other: Labels) -> Comparison:
    """Rows that are UNASSIGNED on either side take no part."""
    both = (one != UNASSIGNED) & (other != UNASSIGNED)
    counts = np.zeros((max(one.max(), -1) + 2, max(other.max(), -1) + 2), np.int64)
    np.add.at(counts, (one[both], other[both]), 1)
    partner = partners(counts)
    continued = np.concatenate([np.where(partner < 0, UNASSIGNED, partner), [UNASSIGNED, NOISE]])[other]
    agreement = adjusted_rand(one[both], other[both] + 1)
    return Comparison(counts, partner, agreement, both & (continued != one), int(both.sum()))
