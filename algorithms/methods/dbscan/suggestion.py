"""The k-distances, and the eps that they and the data's dense groups suggest."""

from itertools import groupby

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel
from algorithms.core.text import tr
from algorithms.methods.dbscan.density import Density, core_distances, density
from algorithms.space.distances import Distances

_RATIO = 1.01  # between one eps of the scan and the next
_NEARLY = 0.98  # of the best agreement with the dense groups
_SAMPLE = 12_000
_FEW_COLUMNS = 3  # up to here a k-d tree is quick on any number of rows
_PROBES = 400


def k_distances(distances: Distances, min_points: int) -> Floats:
    """Ascending: for each point, the least eps that makes it a core point."""
    distances = distances.for_linking
    return distances.expand(np.sort(core_distances(distances, min_points)))


def suggest_eps(distances: Distances, min_points: int) -> float:
    size = max(_SAMPLE, 100 * min_points)

    def compute() -> float:
        is_quick = distances.searchable and len(distances.columns) <= _FEW_COLUMNS
        if not is_quick and len(distances) > 1.5 * size:
            return _from_sample(distances, size, min_points)
        return _suggest(distances, min_points)

    return distances.features.remembered(
        "eps", (min_points, distances.name), lambda: float(f"{compute():.3g}")
    )


def _suggest(distances: Distances, min_points: int) -> float:
    """Among the values that nearly reproduce the dense groups, one that leaves the fewest stray clusters."""
    if len(distances) < 2:
        return 1.0
    found = density(distances, min_points)
    heights = found.merges.eps
    if len(found.depths):
        scan = _steps(heights[0], heights[-1])
        agreement = _agreement(found)[np.searchsorted(heights, scan, "right") - 1]
        scan = scan[agreement >= _NEARLY * agreement.max()]
    else:  # one mass, so make nearly every point a core point
        start = _RATIO * max(np.percentile(found.k_distances, 95), heights[0])
        scan = _steps(start, 2 * start)
    # The clusters at an eps are its core points less the merges between them.
    counts = np.searchsorted(found.k_distances, scan, "right") - np.searchsorted(heights, scan, "right")
    if not len(found.depths):
        return float(scan[counts.argmin()])
    strays = np.abs(counts - len(found.depths))
    runs = [
        list(run) for count, run in groupby(range(len(scan)), strays.__getitem__) if count == strays.min()
    ]
    longest = max(runs, key=len)
    return float(scan[longest[len(longest) // 2]])


def _steps(low: float, high: float) -> Floats:
    return low * _RATIO ** np.arange(0.5, np.log(high / low) / np.log(_RATIO) + 1)


def _agreement(found: Density) -> Floats:
    """After each merge, the F-score over pairs of rows between the clusters and the dense groups."""
    right, wrong = _pairs_joined(found.merges.children, found.groups, found.weights).cumsum(axis=1)
    return 2 * right / (right + wrong + right[-1])


@kernel
def _pairs_joined(children: Ints, groups: Ints, weights: Floats) -> Floats:
    """For each merge, the weight of the pairs that it joins within one group, and across two."""
    count, pairs = len(groups), np.zeros((2, len(children)))
    group = np.concatenate((groups, np.full(count - 1, -1)))
    weight = np.concatenate((weights, np.zeros(count - 1)))
    for i in range(len(children)):
        one, other = children[i]
        within = group[one] == group[other] >= 0
        pairs[0 if within else 1, i] = weight[one] * weight[other]
        group[count + i], weight[count + i] = group[one] if within else -1, weight[one] + weight[other]
    return pairs


def _from_sample(distances: Distances, size: int, min_points: int) -> float:
    """A sample's eps, shrunk so that it stands for the same density among all the rows."""
    random, features = np.random.default_rng(0), distances.features
    # Drawn from the rows sorted along one direction, so that their order in the file does not matter.
    order = np.argsort(sum(random.normal() * column for column in features.columns))
    drawn = order[random.choice(len(order), size, replace=False)]
    eps, at = (
        _suggest(distances.among(drawn), min_points),
        max(min_points, 2) - 1,
    )

    def reach(among: Floats) -> Floats:
        blocks = distances.blocks(distances.of(drawn[:_PROBES]), among, tr("Choosing eps…"))
        return np.concatenate([np.partition(block, at)[:, at].copy() for block in blocks])

    thin, full = reach(distances.of(drawn)), reach(distances.columns)
    share = min(float(np.mean(thin <= eps)), 0.99)
    before, after = np.quantile(thin, share), np.quantile(full, share)
    return float(eps * after / before) if after else eps
