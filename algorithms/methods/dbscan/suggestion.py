"""The k-distances, and the eps that they and the data's gaps suggest."""

from itertools import groupby

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.text import tr
from algorithms.data.features import Features
from algorithms.space.distances import expand
from algorithms.space.neighbours import kth_distances, tree_of
from algorithms.space.spanning import spanning_tree

_RATIO = 1.02  # between one eps of the scan and the next
_STEADY = 4  # a shorter stretch is chance


def k_distances(features: Features, min_points: int, distance: str) -> Floats:
    """Ascending: for each point, the least eps that makes it a core point."""
    return _k_distances(features, min_points, distance)[1]


def _k_distances(features: Features, min_points: int, distance: str) -> tuple[Floats, Floats]:
    def compute() -> tuple[Floats, Floats]:
        reduced = kth_distances(tree_of(features, distance), min_points, distance == "manhattan")
        return reduced, expand(np.sort(reduced), distance)

    return features.remembered("k-distances", (min_points, distance), compute)


def suggest_eps(features: Features, min_points: int, distance: str) -> float:
    return features.remembered(
        "eps", (min_points, distance), lambda: _suggest(features, min_points, distance)
    )


def _suggest(features: Features, min_points: int, distance: str) -> float:
    """The middle of the longest stretch of eps, on a log scale, with a steady count of two or more clusters.

    The knee of the k-distances alone is too low: it shatters long thin clusters. One spanning tree gives
    the count for every eps, as the core points less the edges between them.
    """
    floors, ascending = _k_distances(features, min_points, distance)
    lengths = spanning_tree(
        tree_of(features, distance), distance == "manhattan", tr("Choosing eps…"), floors
    )[1]
    lengths = expand(lengths, distance)
    positive = lengths[lengths > 0]
    if not len(positive):
        return 1.0
    # Where most rows are repeats the k-distances are 0, and only the gaps between rows give a scale.
    start = np.percentile(ascending, 80) or np.percentile(lengths, 80) or positive[0] / 1.5
    scan = start * _RATIO ** np.arange(np.log(positive[-1] / start) / np.log(_RATIO) + 1)
    counts = np.searchsorted(ascending, scan, "right") - np.searchsorted(lengths, scan, "right")
    stretches = [list(steps) for count, steps in groupby(range(len(scan)), counts.__getitem__) if count >= 2]
    longest = max(stretches, key=len, default=[])
    if len(longest) >= _STEADY:
        return float(f"{np.sqrt(scan[longest[0]] * scan[longest[-1]]):.3g}")
    # No gap stands out, so make nearly every point a core point.
    return float(f"{1.01 * max(np.percentile(ascending, 95), start):.3g}")
