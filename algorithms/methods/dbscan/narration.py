"""A scan told as steps: point by point at first, if the data is small, and then wave by wave."""

from collections import deque

import numpy as np

from algorithms.core.arrays import NOISE
from algorithms.data.features import Features
from algorithms.methods.dbscan.scan import HOP_BY_HOP, Scan
from algorithms.methods.dbscan.steps import Examine, Finish, Story, Visited, Wave
from algorithms.space.distances import distances_of

_UNTOLD = np.iinfo(np.int16).max
_ALL_EXAMINED = 30  # with this many points or fewer, every one is examined in turn
_FIRST_EXAMINED = 10
_WAVE_STEPS = 40
_CLUSTERS_TOLD = 10  # the rest come in one step


def narrate(
    features: Features, scan: Scan, eps: float, min_points: int, distance: str, suggested: bool
) -> list[Visited]:
    story = Story(
        eps, min_points, distance, scan.labels, scan.core, np.full(len(features), _UNTOLD, np.int16)
    )
    steps: list[Visited] = list(_examinations(features, story)) if len(features) <= HOP_BY_HOP else []
    _add_waves(story, scan, steps)
    is_noise = scan.labels == NOISE
    story.told[is_noise] = len(steps)
    return [*steps, Finish(story, len(steps), int(scan.labels.max()) + 1, (), int(is_noise.sum()), suggested)]


def _examinations(features: Features, story: Story) -> list[Examine]:
    distances = distances_of(features, story.distance)
    steps: list[Examine] = []
    frontier: deque[int] = deque()
    set_aside: tuple[int, ...] = ()
    unvisited = (point for point in range(len(features)) if story.told[point] == _UNTOLD)
    clusters = 0
    while len(features) <= _ALL_EXAMINED or len(steps) < _FIRST_EXAMINED:
        starts = not frontier
        point = next(unvisited, None) if starts else frontier.popleft()
        if point is None:
            break
        neighbours = np.flatnonzero(distances.within(distances.columns[:, point], story.eps))
        if story.core[point]:
            clusters += starts
            # A border point that is nearer to another cluster waits for that one.
            joining = neighbours[
                (story.told[neighbours] == _UNTOLD) & (story.labels[neighbours] == clusters - 1)
            ]
            story.told[joining] = len(steps)
            # The farthest first, so that each step shows the cluster grow.
            gaps = distances.from_point(point)[joining]
            frontier.extend(other for other in joining[np.argsort(-gaps)].tolist() if other != point)
        elif starts:
            set_aside += (point,)
        steps.append(Examine(story, len(steps), clusters, set_aside, point, neighbours, starts))
    return steps


def _add_waves(story: Story, scan: Scan, steps: list[Visited]) -> None:
    untold = (story.told == _UNTOLD) & (scan.waves >= 0)
    waves = scan.waves[untold]
    counts = np.bincount(waves)
    owners = np.zeros(len(counts), np.int32)
    owners[waves] = scan.labels[untold]
    present = np.flatnonzero(counts)
    first = present[owners[present] < _CLUSTERS_TOLD]
    stride = 1 + len(first) // _WAVE_STEPS
    groups = []
    for cluster in np.unique(owners[first]):
        own = first[owners[first] == cluster]
        groups += np.array_split(own, -(-len(own) // stride))
    if len(first) < len(present):
        groups.append(present[len(first) :])
    step_of = np.zeros(len(counts), np.int16)
    for group in groups:
        started, set_aside = (steps[-1].clusters, steps[-1].set_aside) if steps else (0, ())
        clusters, step_of[group] = int(owners[group[-1]]) + 1, len(steps)
        steps.append(
            Wave(story, len(steps), clusters, set_aside, int(counts[group].sum()), clusters - started)
        )
    story.told[untold] = step_of[waves]
