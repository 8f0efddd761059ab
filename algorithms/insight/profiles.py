"""What each cluster is like, in the data's own units."""

from dataclasses import dataclass

import numpy as np

from algorithms.analysis import Result
from algorithms.core import text
from algorithms.core.arrays import Floats, Ints
from algorithms.core.progress import report
from algorithms.core.text import listing, number, percent, tr
from algorithms.data.features import Axis
from algorithms.data.table import Column
from algorithms.metrics.indices import cluster_sums
from algorithms.metrics.silhouette import by_cluster

MOST_CLUSTERS = 200
_MOST_CATEGORIES = 30
_MOST_CATEGORY_COLUMNS = 20
_NOTABLE = 0.4  # standard deviations from the overall mean
_EXAMPLES = 5
QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)


@dataclass(frozen=True, eq=False)
class MakeUp:
    column: str
    categories: tuple[str, ...]
    shares: Floats  # clusters × categories
    overall: Floats


@dataclass(frozen=True, eq=False)
class Profiles:
    """Columns come in the order of how well they separate the clusters."""

    clusters: Ints  # which are described: all, or else the largest
    axes: tuple[Axis, ...]
    separation: Floats  # the share of each column's variance that lies between the clusters
    overall: Floats
    means: Floats  # clusters × columns; geometric for a column with a logarithm
    deviations: Floats  # the same, in standard deviations from the overall mean
    quantiles: Floats  # clusters × columns × QUANTILES
    make_ups: tuple[MakeUp, ...]
    typical: tuple[Ints, ...]
    doubtful: tuple[Ints, ...]
    sentences: tuple[str, ...]


def profile(result: Result) -> Profiles:
    features, sizes = result.features, result.indices.sizes
    clusters = np.sort(np.argsort(-sizes, kind="stable")[:MOST_CLUSTERS])
    order, ends = by_cluster(result.labels), np.cumsum(sizes)
    members = [order[ends[cluster] - sizes[cluster] : ends[cluster]] for cluster in clusters]
    overall, spread, separation = np.zeros((3, len(features.axes)))
    quantiles, centres = np.empty((len(clusters), len(features.axes), len(QUANTILES))), result.indices.means
    # In the clustered space, so that a column with a logarithm is judged by its logarithm.
    for j, (axis, column) in enumerate(zip(features.axes, features.columns, strict=True)):
        report(tr("Describing the clusters…"), j / len(features.axes))
        overall[j], spread[j], clustered = column.mean(), column.std(), column[order]
        between = (sizes * (centres[:, j] - clustered.mean()) ** 2).sum() / len(order)
        separation[j] = min(between / clustered.var(), 1) if np.ptp(clustered) else 0
        values = features.values(axis)
        quantiles[:, j] = [np.quantile(values[points], QUANTILES) for points in members]
    ranked = np.argsort(-separation, kind="stable")
    deviations = ((centres[clusters] - overall) / np.where(spread > 0, spread, np.inf))[:, ranked]
    axes, means = tuple(features.axes[j] for j in ranked), features.to_units(centres[clusters])[:, ranked]
    overall = features.to_units(overall)
    make_ups = tuple(_make_up(result, column, clusters) for column in _category_columns(result))
    examples = [_examples(result, cluster, points) for cluster, points in zip(clusters, members, strict=True)]
    sentences = tuple(
        _sentence(
            int(sizes[cluster]),
            len(features),
            _traits(axes, means[i], overall[ranked], deviations[i]),
            _majorities(make_ups, i),
        )
        for i, cluster in enumerate(clusters)
    )
    typical, doubtful = zip(*examples, strict=True)
    return Profiles(
        clusters,
        axes,
        separation[ranked],
        overall[ranked],
        means,
        deviations,
        quantiles[:, ranked],
        make_ups,
        typical,
        doubtful,
        sentences,
    )


def _category_columns(result: Result) -> list[Column]:
    features = result.features
    columns = [
        column
        for column in features.table.columns
        if (column.kind == "text" or column.levels) and column is not features.classes
    ]
    columns = [*([] if features.classes is None else [features.classes]), *columns]
    most = min(_MOST_CATEGORIES, len(features) / 2)
    return [column for column in columns[:_MOST_CATEGORY_COLUMNS] if 1 < len(column.categories[1]) <= most]


def _make_up(result: Result, column: Column, clusters: Ints) -> MakeUp:
    codes, names = column.categories
    codes = codes[result.features.rows]
    counts = np.column_stack(
        [cluster_sums(result.labels[codes == i], None, result.k) for i in range(len(names))]
    )
    overall = np.bincount(codes + 1, minlength=len(names) + 1)[1:] / len(codes)
    if column.numbers is not None and not column.levels:
        names = tuple(f"#{name}" for name in names)  # or it would run into its percentage
    return MakeUp(column.name, names, (counts / result.indices.sizes[:, None])[clusters], overall)


def _examples(result: Result, cluster: int, points: Ints) -> tuple[Ints, Ints]:
    """The rows nearest the mean; and those with the lowest silhouettes, or else the farthest."""
    report()
    means = zip(result.features.columns, result.indices.means[cluster], strict=True)
    nearest = points[np.argsort(sum((column[points] - mean) ** 2 for column, mean in means), kind="stable")]
    ranked = result.silhouette.blade(cluster) if result.silhouette else nearest
    doubtful = ranked[::-1][: min(_EXAMPLES, len(points) // 2)]
    return np.setdiff1d(nearest[: 2 * _EXAMPLES], doubtful, assume_unique=True)[:_EXAMPLES], doubtful.copy()


def _traits(axes: tuple[Axis, ...], means: Floats, overall: Floats, deviations: Floats) -> list[str]:
    traits: list[str] = []
    for j in np.argsort(-np.abs(deviations), kind="stable").tolist():
        if abs(deviations[j]) < (_NOTABLE if traits else _NOTABLE / 2) or len(traits) == 3:
            break
        if axes[j].category is not None:
            continue  # the make-up speaks of categories
        digits = next((n for n in range(3, 15) if number(means[j], n) != number(overall[j], n)), 3)
        values = {
            "name": " ".join(axes[j].name.split()),
            "mean": number(means[j], digits)
            if axes[j].log_shift is None
            else tr("typically {value}", value=number(means[j], digits)),
            "overall": number(overall[j], digits),
        }
        if abs(deviations[j]) < _NOTABLE:
            traits.append(
                tr("near the overall mean, and least so in {name} ({mean} against {overall})", **values)
            )
        elif deviations[j] > 0:
            traits.append(tr("high {name} ({mean} against {overall} overall)", **values))
        else:
            traits.append(tr("low {name} ({mean} against {overall} overall)", **values))
    return traits


def _majorities(make_ups: tuple[MakeUp, ...], row: int) -> list[str]:
    found = []
    for make_up in make_ups:
        top = int(make_up.shares[row].argmax())
        share = make_up.shares[row, top]
        if share >= 0.7 and share - make_up.overall[top] >= 0.2:
            found.append(
                tr(
                    "{share} {name} {value}",
                    share=f"{share:.0%}",
                    name=make_up.column,
                    value=make_up.categories[top],
                )
            )
    return found[:2]


def _sentence(size: int, total: int, traits: list[str], majorities: list[str]) -> str:
    share = f"{size / total:.0%}" if 0.01 <= size / total <= 0.99 else percent(size / total)
    described = listing([*traits, *majorities]) or tr("near the overall mean in every column")
    return tr("{rows} ({share}): {traits}.", rows=text.rows(size), share=share, traits=described)
