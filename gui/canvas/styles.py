"""Colourings that do not depend on the method."""

import numpy as np

from algorithms.clustering.step import Step
from algorithms.core.arrays import UNASSIGNED
from algorithms.data.features import Features
from gui import theme
from gui.canvas.points import CROSS, DISC, RING, PointStyle
from gui.raster import Bytes
from gui.state.run import Run

_AT_ONCE = 50_000  # points


def membership_style(run: Run, step: Step) -> PointStyle:
    """Each point takes a mix of the clusters' colours, and is paler the more it is torn between them."""
    columns, k = run.features.columns, len(step.cluster_sizes())
    palette, colours = theme.cluster_colours(run.slots(k)), np.empty((len(run.features), 4), np.uint8)
    for start in range(0, len(colours), _AT_ONCE):
        shares = step.memberships(columns[:, start : start + _AT_ONCE])
        assert shares is not None
        opacity = 70 + 185 * ((shares.max(axis=1) - 1 / k) / (1 - 1 / k)) ** 2
        colours[start : start + _AT_ONCE] = np.column_stack([shares @ palette, opacity]).round()
    return PointStyle.of(np.arange(len(colours), dtype=np.int32), colours)


def class_style(features: Features) -> PointStyle:
    classes = features.class_labels()
    assert classes is not None
    colours = theme.cluster_colours(np.arange(classes.max() + 1))
    codes = np.where(classes < 0, UNASSIGNED, classes).astype(np.int32)
    return PointStyle.of(codes, colours, class_shapes(len(colours)))


def class_shapes(count: int) -> Bytes:
    """Classes have no numbered centres, so their shapes tell them apart too."""
    return np.resize(np.array([DISC, RING, CROSS], np.uint8), count)
