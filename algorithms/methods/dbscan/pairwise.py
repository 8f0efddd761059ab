"""DBSCAN for distances that no grid or tree can search. It measures every pair, in linear memory."""

import numpy as np

from algorithms.core.arrays import NOISE, Bools, Labels
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.space.distances import Distances


def scan_every_pair(distances: Distances, eps: float, min_points: int) -> tuple[Labels, Bools, Labels]:
    """The labels, the core points, and the wave that reached each point."""
    coordinates, distances = distances.of, distances.tabled
    blocks = distances.blocks(distances.columns, stage=tr("Finding neighbours…"))
    core = np.concatenate([(block <= eps).sum(axis=1) >= min_points for block in blocks])
    labels, waves = np.full((2, len(core)), NOISE, np.int32)
    waiting, cluster, wave = np.flatnonzero(core), 0, 0
    while len(waiting):
        frontier, waiting = waiting[:1], waiting[1:]
        while len(frontier):
            report(tr("Spreading the clusters…"), 1 - len(waiting) / core.sum())
            labels[frontier], waves[frontier], wave = cluster, wave, wave + 1
            if not len(waiting):
                break
            reached = distances.nearest(distances.of(waiting), frontier)[1] <= eps
            frontier, waiting = waiting[reached], waiting[~reached]
        cluster, wave = cluster + 1, wave + 1  # one wave number is left free, for the last border points
    if core.any() and not core.all():
        cores, others = np.flatnonzero(core), np.flatnonzero(~core)
        cores = cores[np.lexsort(coordinates(cores)[::-1])]  # ties go by coordinates, not by the rows' order
        nearest, gaps = distances.nearest(distances.of(others), cores)
        border, sources = others[gaps <= eps], cores[nearest[gaps <= eps]]
        labels[border], waves[border] = labels[sources], waves[sources] + 1
    return labels, core, waves
