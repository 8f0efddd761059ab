"""What the pictures of many columns at once are drawn from: loadings, a heat map, and profile lines."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.data.features import Features
from algorithms.insight.reference import some_points
from algorithms.methods.hierarchy.linkage import build_tree
from algorithms.methods.hierarchy.tree import Dendrogram
from algorithms.metrics.indices import separation
from algorithms.space.distances import Distances, distances_of
from algorithms.space.projection import Projection

HEAT_ROWS, HEAT_COLUMNS = 400, 40
LINES, _LINE_POINTS = 1_500, 300


def telling_axes(columns: Floats, labels: Labels | None) -> Ints:
    """The rows of `columns`, by their share of variance between clusters, or else by their variance."""
    if labels is None or labels.max() <= 0:
        return np.argsort(-columns.var(axis=1), kind="stable")
    return np.argsort([-separation(each, labels) for each in columns], kind="stable")


def loadings(features: Features, projection: Projection) -> Floats:
    """For each measured axis, its part in the two directions on show."""
    basis = features.reduction.basis if features.reduction else None
    return (projection.basis if basis is None else projection.basis @ basis).T


def measured_values(features: Features, points: Ints) -> Floats:
    """Measured axes × points, as they were clustered but for any principal components."""
    if not features.reduction:
        return features.columns[:, points]
    rows, table = features.rows[points], features.table
    scaled = [axis.to_space(axis.read(table[axis.column], rows)) for axis in features.measured]
    return features.reduction.scaled(np.array(scaled))


@dataclass(frozen=True, eq=False)
class Heat:
    points: Ints  # in the order of their tree
    axes: Ints  # of the measured ones, likewise
    values: Floats  # axes × points, each axis standardised
    point_tree: Dendrogram
    axis_tree: Dendrogram


def heat_map(distances: Distances, labels: Labels | None) -> Heat:
    """Rows are joined in the clustering's own distance, and columns by how alike their patterns are."""
    features = distances.features
    points = some_points(features, HEAT_ROWS)
    values = measured_values(features, points)
    axes = telling_axes(values, None if labels is None else labels[points])[:HEAT_COLUMNS]
    values = values[axes] - values[axes].mean(axis=1, keepdims=True)
    values /= values.std(axis=1, keepdims=True).clip(1e-300)
    linkage = "ward" if distances.name == "euclidean" else "average"
    point_tree = build_tree(distances.among(points), linkage)[0]
    by_axis = features.subset(np.zeros(len(axes), np.int64), np.ascontiguousarray(values.T))
    axis_tree = build_tree(distances_of(by_axis, "euclidean"), "average")[0]
    ordered = values[np.ix_(axis_tree.leaves, point_tree.leaves)]
    return Heat(points[point_tree.leaves], axes[axis_tree.leaves], ordered, point_tree, axis_tree)


@dataclass(frozen=True, eq=False)
class Lines:
    points: Ints
    names: list[str]  # of the columns, in the table's order
    values: Floats  # points × columns
    scaled: bool


def profile_lines(features: Features) -> Lines:
    points = some_points(features, LINES)
    shown = np.arange(0, len(features.measured), -(-len(features.measured) // _LINE_POINTS))
    axes = [features.measured[j] for j in shown]
    values = measured_values(features, points)[shown]
    own_units = features.scale == "none" and not (features.reduction and features.reduction.scales_rows)
    if own_units:
        values = np.array([features.values(axis)[points] for axis in axes])
    elif not features.reduction:
        values -= np.array([[axis.zero] for axis in axes])
    return Lines(points, [axis.name for axis in axes], values.T, not own_units)
