"""Lloyd's algorithm (1982)."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.text import InputError, tr
from algorithms.methods.kmeans.assignment import Assignment, nearest
from algorithms.methods.kmeans.bounds import BoundAssigner
from algorithms.methods.kmeans.steps import Assign, Ending, Move, Partition, Relocate
from algorithms.methods.kmeans.tiles import TileAssigner

Assigner = BoundAssigner | TileAssigner
TILES_PAY = 50_000  # points


def assigner_for(columns: Floats) -> Assigner:
    return (TileAssigner if len(columns) <= 2 and columns.shape[1] >= TILES_PAY else BoundAssigner)(columns)


def lloyd(
    points: Floats | Assigner, centres: Floats, max_iter: int, tolerance: float = 0.0
) -> Iterator[Partition]:
    """Assign and move in turn, until no point changes or the squared shift is within `tolerance`.

    Whatever ends the run, its last centres are the means of its last clusters, and none is empty.
    """
    assigner = points.afresh() if isinstance(points, Assigner) else assigner_for(points)
    found = assigner.assign(centres)
    for iteration in count(1):
        step: Partition = Assign(
            centres=centres,
            assigned_to=centres,
            sizes=found.sizes,
            sse=found.sse,
            iteration=iteration,
            changed=found.changed,
            ending=None if found.changed else "converged",
        )
        yield step
        if step.ending:
            return
        if not found.sizes.all():
            step, found = _relocate(assigner, step, found)
            yield step
        means = found.sums / found.sizes[:, None]
        shift = float(((means - centres) ** 2).sum())
        ending: Ending | None = None
        if tolerance and shift <= tolerance:
            ending = "tolerance"
        # The next assignment also measures the SSE of this move, which saves a pass over the data.
        found = assigner.assign(means)
        if not ending and iteration >= max_iter and found.changed:
            ending = "limit"
        yield Move(
            centres=means,
            assigned_to=centres,
            taken=step.taken,
            sizes=step.sizes,
            sse=found.sse_before,
            sse_before=step.sse,
            iteration=iteration,
            shift=shift**0.5,
            ending=ending,
        )
        if ending:
            return
        centres = means


def converge(points: Floats | Assigner, centres: Floats, max_iter: int, tolerance: float = 0.0) -> Partition:
    """Where Lloyd's algorithm ends."""
    return deque(lloyd(points, centres, max_iter, tolerance), maxlen=1)[0]


def _relocate(assigner: Assigner, step: Partition, found: Assignment) -> tuple[Relocate, Assignment]:
    """Hand each empty cluster the point farthest from its centre, as scikit-learn does."""
    columns = assigner.columns
    labels, distances = nearest(columns, step.centres)
    centres, sums, sizes = step.centres.copy(), found.sums.copy(), found.sizes.copy()
    taken = {}
    for empty in np.flatnonzero(sizes == 0).tolist():
        spare = np.where(sizes[labels] > 1, distances, 0.0)
        point = int(spare.argmax())
        if not spare[point]:
            raise InputError(tr("The rows are too much alike to make {k:,} clusters.", k=len(centres)))
        values, donor = columns[:, point], labels[point]
        centres[empty] = sums[empty] = values
        sums[donor] -= values
        sizes[donor], sizes[empty] = sizes[donor] - 1, 1
        labels[point] = taken[point] = empty
        distances[point] = 0
    assigner.relabel(labels)
    relocated = Relocate(
        centres=centres,
        assigned_to=step.centres,
        taken=taken,
        sizes=sizes,
        sse=float(distances.sum()),
        iteration=step.iteration,
    )
    return relocated, replace(found, sums=sums, sizes=sizes)
