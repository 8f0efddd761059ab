"""Colourings that do not depend on the method."""

from functools import cache

import numpy as np

from algorithms.clustering.result import SHARED
from algorithms.clustering.step import Step
from algorithms.core.arrays import UNASSIGNED, Ints
from algorithms.core.compiled import map_chunks
from algorithms.data.features import Features
from gui import theme
from gui.canvas.markers import CROSS, DISC, RING
from gui.canvas.points import PointStyle
from gui.raster import Bytes
from gui.state.run import Run

_AT_ONCE = 2**17  # memberships
_LEVELS, _SHADES = 24, 4  # of red, green and blue; of opacity. So few let like points share a marker.
_PURE = 0.97


def membership_style(run: Run, step: Step, faintest: int = 70) -> PointStyle:
    """Each point takes a mix of the clusters' colours, and is paler the more it is torn between them."""
    columns, k = run.features.columns, len(step.cluster_sizes())
    palette, sizes = theme.cluster_colours(run.slots(k)), (_LEVELS, _LEVELS, _LEVELS, _SHADES)

    def part(start: int, stop: int) -> Ints:
        shares = step.memberships(columns[:, start:stop])
        assert shares is not None
        largest = shares.max(axis=1)
        sure = ((largest - 1 / k) / (1 - 1 / max(k, 2))).clip(0, 1) ** 2 * (_SHADES - 1)
        mixed = np.column_stack([shares @ (palette * ((_LEVELS - 1) / 255)), sure]).round().astype(np.int64)
        return np.where(largest >= _PURE, shares.argmax(axis=1), k + np.ravel_multi_index(mixed.T, sizes))

    codes = np.concatenate(map_chunks(part, len(run.features), 1 + _AT_ONCE // k), dtype=np.int32)
    return PointStyle.of(codes, np.vstack([np.insert(palette, 3, 255, axis=1), _mixes(sizes, faintest)]))


@cache
def _mixes(sizes: tuple[int, ...], faintest: int) -> Bytes:
    mixes = np.indices(sizes).reshape(4, -1).T / (np.array(sizes) - 1) * (255, 255, 255, 255 - faintest)
    mixes[:, 3] += faintest
    return mixes.astype(np.uint8)


def overlap_style(run: Run, step: Step) -> PointStyle:
    """A point is also in any cluster of which it has a share of a quarter."""
    labels, k = step.labels(run.features), len(step.cluster_sizes())
    if (shares := step.memberships(run.features.columns)) is not None:
        labels[np.count_nonzero(shares >= SHARED, axis=1) > 1] = k
    colours = np.vstack([theme.cluster_colours(run.slots(k)), theme.rgb(theme.current().text)])
    return PointStyle.of(labels, colours.astype(np.uint8), np.array([DISC] * k + [RING], np.uint8))


def class_style(features: Features) -> PointStyle:
    classes = features.class_labels()
    assert classes is not None
    colours = theme.cluster_colours(np.arange(classes.max() + 1))
    codes = np.where(classes < 0, UNASSIGNED, classes).astype(np.int32)
    return PointStyle.of(codes, colours, class_shapes(len(colours)))


def class_shapes(count: int) -> Bytes:
    """Classes have no numbered centres, so their shapes tell them apart too."""
    return np.resize(np.array([DISC, RING, CROSS], np.uint8), count)
