"""Breathing k-means (Fritzke, arXiv 2006.15666): a way out of the local optima that trap Lloyd."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.pairing import cheapest_pairing
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.methods.kmeans import kernels
from algorithms.methods.kmeans.assignment import nearest_labels, over_points
from algorithms.methods.kmeans.hartigan import Hartigan, traps_lloyd
from algorithms.methods.kmeans.lloyd import Assigner, assigner_for, converge, lloyd
from algorithms.methods.kmeans.steps import Move, Partition, Refine
from algorithms.space.distinct import count_distinct

_DEPTH = 5  # centres added and removed in the first breath
_WORTHWHILE = 1e-4  # a smaller relative gain counts as a failed breath
_NOTICEABLE = 1e-9  # a smaller one is rounding
_CHEAP = 2_000_000  # points × centres × dimensions below which more attempts cost no noticeable time


def refine(
    columns: Floats,
    best: Partition,
    random: np.random.Generator,
    max_iter: int,
    tolerance: float,
    runs: int = 1,
) -> Iterator[Refine]:
    """Each improvement on `best`, in one of so many `runs`. A failed breath makes the next one shallower."""
    k = len(best.centres)
    depth = min(_DEPTH, k, count_distinct(columns, k + _DEPTH) - k) if k > 1 else 0
    attempts = 8 if columns.size * k * runs < _CHEAP else 1
    depths = [each for each in range(depth, 0, -1) for _ in range(attempts)]
    centres, accepted, failed, points = best.centres, 0, 0, assigner_for(columns)
    hartigan = Hartigan(columns) if depths and traps_lloyd(columns, k) else None
    for breath in count():
        if failed >= len(depths) or best.sse <= 0:
            return
        report(tr("Refining…"), failed / len(depths))
        breathes = breath > 0 or not hartigan  # where Lloyd is easily trapped, single moves come first
        if breathes:
            grown = _breathe_in(columns, centres, depths[failed], random)
            grown = hartigan(grown) if hartigan else _roughly(points, grown, max_iter).centres
            centres = _breathe_out(columns, grown, depths[failed])
        trial = _roughly(points, hartigan(centres) if hartigan else centres, max_iter)
        centres = trial.centres
        failed += breathes and trial.sse > best.sse * (1 - _WORTHWHILE)
        if trial.sse < best.sse * (1 - _NOTICEABLE):
            accepted += 1
            converged = converge(points, centres[_matching(best.centres, centres)], max_iter, tolerance)
            best = _as_refinement(columns, best, converged, accepted)
            centres = best.centres
            yield best


def _roughly(points: Assigner, centres: Floats, max_iter: int) -> Partition:
    """Lloyd without its long tail of tiny gains, which only an accepted breath is worth."""
    for step in lloyd(points, centres, max_iter):
        if isinstance(step, Move) and step.sse_before - step.sse < step.sse * _WORTHWHILE / 4:
            break
    return step


def _errors_and_utilities(columns: Floats, centres: Floats) -> Floats:
    return np.add.reduce(over_points(kernels.errors_and_utilities, columns, centres))


def _breathe_in(columns: Floats, centres: Floats, depth: int, random: np.random.Generator) -> Floats:
    """Put a twin beside each of the centres with the largest errors."""
    errors = _errors_and_utilities(columns, centres)[0]
    worst = np.argsort(-errors, kind="stable")[:depth]
    nudge = 0.01 * np.sqrt(errors.sum() / columns.shape[1])
    return np.vstack([centres, centres[worst] + nudge * random.uniform(-0.5, 0.5, (depth, len(columns)))])


def _breathe_out(columns: Floats, centres: Floats, depth: int) -> Floats:
    """Remove the least useful centres. Two neighbours each look useless, so one of them must stay."""
    utilities = _errors_and_utilities(columns, centres)[1]
    removed: list[int] = []
    frozen: set[int] = set()
    for centre in np.argsort(utilities, kind="stable").tolist():
        if centre in frozen:
            continue
        removed.append(centre)
        if len(removed) == depth:
            break
        gaps = ((centres - centres[centre]) ** 2).sum(axis=1)
        gaps[centre] = np.inf
        frozen.add(int(gaps.argmin()))
    return np.delete(centres, removed, axis=0)


def _matching(before: Floats, after: Floats) -> Ints:
    """The order of `after` in which each cluster keeps its number, and only the misplaced centres travel."""
    gaps = np.array([((after - centre) ** 2).sum(axis=1) for centre in before])
    return cheapest_pairing(np.sqrt(np.sqrt(gaps)))  # prefers one long journey to a chain of short ones


def _as_refinement(columns: Floats, before: Partition, after: Partition, number: int) -> Refine:
    changed = nearest_labels(columns, before.assigned_to) != nearest_labels(columns, after.assigned_to)
    return Refine(
        centres=after.centres,
        assigned_to=after.assigned_to,
        taken=after.taken,
        sizes=after.sizes,
        sse=after.sse,
        iteration=number,
        ending=after.ending,
        sse_before=before.sse,
        shift=float(np.linalg.norm(after.centres - before.centres)),
        changed=int(changed.sum()),
    )
