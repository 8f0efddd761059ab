"""Flat views of the clustered space. Their directions are perpendicular units, so distances stay true."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.text import percent, tr
from algorithms.data.features import Axis, Features
from algorithms.data.reduction import principal_components

Pair = tuple[int, int] | None  # two axes, or None for the principal components
_SHEET = np.array([[0.0, 0.0], [10.0, 7.0]])  # what a drawing shows at the least


@dataclass(frozen=True, eq=False)
class Projection:
    pair: Pair
    basis: Floats  # 2 × dimensions
    origin: Floats
    xy: Floats  # 2 × points
    axes: tuple[Axis, Axis | None]  # no second axis where one column is spread out to be seen
    bounds: Floats  # the least x and y, then the greatest
    linear: bool = True  # False where it only pictures distances that have no coordinates

    @property
    def exact(self) -> bool:
        """Whether the view hides nothing, so that regions and circles drawn in it are true."""
        return self.linear and self.basis.shape[1] <= 2

    def project(self, points: Floats) -> Floats:
        return (points - self.origin) @ self.basis.T

    def moved(self, point: Floats, spot: Floats) -> Floats:
        """The point shifted within the view to `spot`; what the view hides stays as it was."""
        return point + (spot - self.project(point)) @ self.basis


def default_pair(features: Features) -> Pair:
    if features.places or features.matrix is not None:
        return features.places or (0, 1)
    return None if len(features.axes) > 2 else (0, len(features.axes) - 1)


def project(features: Features, pair: Pair) -> Projection:
    columns = features.columns
    basis, origin = np.zeros((2, len(columns))), np.zeros(len(columns))
    axes: tuple[Axis, Axis | None]
    if len(columns) == 1:
        basis[0, 0] = 1
        height = (np.ptp(columns) or 1) / 16
        xy = np.vstack([columns, np.random.default_rng(0).uniform(-height, height, len(features))])
        axes = (features.axes[0], None)
    elif pair is None:
        origin, basis, shares = features.remembered(
            "components", None, lambda: principal_components(columns, 2)
        )
        xy = basis @ columns
        xy -= (basis @ origin)[:, None]
        first, second = (
            Axis(tr("PC{n}: {share} of variance", n=n, share=percent(share)))
            for n, share in enumerate(shares, 1)
        )
        axes = (first, second)
    else:
        basis[[0, 1], pair] = 1
        xy = columns[:2] if pair == (0, 1) else columns[list(pair)]
        axes = (features.axes[pair[0]], features.axes[pair[1]])
    corners = xy.T
    if features.table.sketch and len(columns) == 2 and features.row_names is None:
        corners = np.vstack([corners, features.to_space(_SHEET)])
    bounds = np.array([corners.min(axis=0), corners.max(axis=0)])
    return Projection(pair, basis, origin, xy, axes, bounds, features.has_coordinates)
