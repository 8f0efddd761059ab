"""What each cluster is like, in the data's own units."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from algorithms.analysis import Result
from algorithms.core import text
from algorithms.core.arrays import Floats, Ints, by_cluster
from algorithms.core.progress import report
from algorithms.core.text import listing, number, percent, tr
from algorithms.data.features import Axis
from algorithms.data.roles import measurements
from algorithms.data.table import Column
from algorithms.insight.outlines import has_curves, outline
from algorithms.insight.pictures import measured_values, telling_axes
from algorithms.insight.reference import some_points
from algorithms.insight.rules import MOST_COLUMNS, Rule, rules, suggested_names
from algorithms.metrics.indices import separation

MOST_CLUSTERS = 200
_MOST_DESCRIBED = 240  # of the clustered columns, and of the others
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
    strength: float  # Cramér's V


@dataclass(frozen=True, eq=False)
class Profiles:
    """Columns come in the order of how well they separate the clusters."""

    clusters: Ints  # which are described: all, or else the largest
    axes: tuple[Axis, ...]
    clustered: tuple[bool, ...]  # the other columns only describe
    separation: Floats  # the share of each column's variance that lies between the clusters
    overall: Floats
    overall_medians: Floats
    means: Floats  # clusters × columns; geometric for a column with a logarithm
    deviations: Floats  # the same, in standard deviations from the overall mean
    quantiles: Floats  # clusters × columns × QUANTILES
    make_ups: tuple[MakeUp, ...]
    typical: tuple[Ints, ...]
    doubtful: tuple[Ints, ...]
    traits: tuple[tuple[str, ...], ...]  # what sets each apart, the largest effect first
    sentences: tuple[str, ...]
    rules: tuple[Rule | None, ...]
    names: tuple[str, ...]  # suggested


def profile(result: Result) -> Profiles:
    features, sizes = result.features, result.indices.sizes
    clusters = np.sort(np.argsort(-sizes, kind="stable")[:MOST_CLUSTERS])
    order, ends = by_cluster(result.labels), np.cumsum(sizes)
    members = [order[ends[cluster] - sizes[cluster] : ends[cluster]] for cluster in clusters]
    own, others = _axes(result)
    every = [*own, *others]
    described = np.empty((len(every), len(clusters), 2 + len(QUANTILES)))
    overall, medians, separations = np.zeros((3, len(every)))
    for j, axis in enumerate(every):
        report(tr("Describing the clusters…"), j / len(every))
        overall[j], medians[j], separations[j], described[j] = _describe(result, axis, clusters)
    ranked = np.argsort(-separations, kind="stable")
    axes, clustered = tuple(every[j] for j in ranked), ranked < len(own)
    overall, described = overall[ranked], described[ranked].swapaxes(0, 1)
    means, deviations, quantiles = described[..., 0], np.nan_to_num(described[..., 1]), described[..., 2:]
    make_ups = tuple(
        sorted(
            (_make_up(result, column, clusters) for column in _category_columns(result)),
            key=lambda each: -each.strength,
        )
    )
    # A rule speaks of levels, which have no part in a shape.
    found = rules(
        result, [] if has_curves(features) else [*compress(axes, clustered)][:MOST_COLUMNS], clusters
    )
    examples = [_examples(result, cluster, points) for cluster, points in zip(clusters, members, strict=True)]
    notable = deviations * (~clustered & (abs(deviations) >= _NOTABLE))
    outlines = [outline(result, c, points) for c, points in zip(clusters, members, strict=True)]
    traits = tuple(
        (
            *(outlines[i] or ())[1:],
            *(
                []
                if outlines[i]
                else _traits(result, axes, means[i], overall, deviations[i] * clustered, found[i])
            ),
            *(_traits(result, axes, means[i], overall, notable[i])[:2] if notable[i].any() else ()),
            *_majorities(make_ups, i),
            *_around(result, cluster),
        )
        for i, cluster in enumerate(clusters)
    )
    sentences = tuple(
        _sentence(int(sizes[c]), len(features), own) for c, own in zip(clusters, traits, strict=True)
    )
    typical, doubtful = zip(*examples, strict=True)
    return Profiles(
        clusters,
        axes,
        tuple(clustered.tolist()),
        separations[ranked],
        overall,
        medians[ranked],
        means,
        deviations,
        quantiles,
        make_ups,
        typical,
        doubtful,
        traits,
        sentences,
        tuple(found),
        tuple(suggested_names(result, clusters, found, [each[0] if each else "" for each in outlines])),
    )


def _axes(result: Result) -> tuple[list[Axis], list[Axis]]:
    """The clustered columns, or the most telling of very many; and the other measurements."""
    features, own = result.features, list(result.features.measured)
    if len(own) > _MOST_DESCRIBED:
        some = some_points(features, 1_000)
        own = [
            own[j]
            for j in telling_axes(measured_values(features, some), result.labels[some])[:_MOST_DESCRIBED]
        ]
    taken = {
        *features.used_columns,
        *(each.name for each in (features.classes, features.row_names) if each is not None),
    }
    others = (
        []
        if features.matrix is not None
        else [c for c in measurements(features.table) if c.name not in taken]
    )
    return own, [Axis(c.name) for c in others[:_MOST_DESCRIBED] if not c.is_missing()[features.rows].all()]


def _describe(result: Result, axis: Axis, clusters: Ints) -> tuple[float, float, float, Floats]:
    """A column's overall mean, median and separation; and for each cluster its mean, deviation and quantiles.

    A column with a logarithm is judged by its logarithm.
    """
    import pandas as pd

    scale = axis.unscaled
    values = pd.Series(scale.to_space(result.features.values(axis)))
    clustered = values[result.labels >= 0]
    groups = clustered.groupby(result.labels[result.labels >= 0])
    quantiles = scale.to_units(groups.quantile(np.array(QUANTILES)).unstack().to_numpy(float)[clusters])
    own, overall = np.asarray(groups.mean(), np.float64)[clusters], np.full((), float(values.mean()))
    deviations = (own - overall) / (values.std(ddof=0) or np.inf)
    own, overall = (scale.usual(scale.to_units(each)) for each in (own, overall))
    median = float(scale.usual(scale.to_units(np.array(values.median()))))
    return (
        float(overall),
        median,
        separation(np.asarray(values, np.float64), result.labels),
        np.column_stack([own, deviations, quantiles]),
    )


def _around(result: Result, cluster: int) -> list[str]:
    """Where there are no columns to speak of."""
    features, exemplar = result.features, result.clustering.exemplars[cluster]
    return [] if features.measured else [tr("around {row}", row=features.row_mention(exemplar))]


def _category_columns(result: Result) -> list[Column]:
    features = result.features
    used = set(features.used_columns)
    columns = [
        c for c in features.table.columns if (c.kind == "text" or c.levels) and c is not features.classes
    ]
    columns = [
        *([] if features.classes is None else [features.classes]),
        *sorted(columns, key=lambda c: c.name not in used),
    ]
    most = min(_MOST_CATEGORIES, len(features) / 2)
    return [column for column in columns[:_MOST_CATEGORY_COLUMNS] if 1 < len(column.categories[1]) <= most]


def _make_up(result: Result, column: Column, clusters: Ints) -> MakeUp:
    import pandas as pd

    codes, names = column.categories
    rows = pd.DataFrame({"cluster": result.labels, "category": codes[result.features.rows]})
    counts = rows.value_counts().unstack(fill_value=0).reindex(columns=range(len(names)), fill_value=0)
    if column.numbers is not None and not column.levels:
        names = tuple(f"#{name}" for name in names)  # or it would run into its percentage
    table = counts.loc[clusters].to_numpy(float)
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)).clip(1e-9)
    strength = max((table**2 / expected).sum() - 1, 0) / max(min(table.shape) - 1, 1)
    # Of the rows that have a value, as the means are.
    shares, overall = (
        each / each.sum(axis=-1, keepdims=True).clip(1) for each in (table, counts.sum().to_numpy())
    )
    return MakeUp(column.name, names, shares, overall, float(strength**0.5))


def _examples(result: Result, cluster: int, points: Ints) -> tuple[Ints, Ints]:
    """The exemplar and the rows nearest it; and those with the lowest silhouettes, or else the farthest."""
    report()
    distances, exemplar = result.clustering.distances, result.clustering.exemplars[cluster]
    gaps = distances.block(distances.of([exemplar]), distances.of(points))[0]
    # A row with gaps is compared on fewer columns, and so only seems near.
    lacking = (
        np.zeros(len(points)) if result.features.gaps is None else result.features.gaps[:, points].sum(axis=0)
    )
    nearest = points[np.lexsort((points != exemplar, gaps, lacking))]
    ranked = result.silhouette.blade(cluster) if result.silhouette else nearest
    doubtful = ranked[ranked != exemplar][::-1][: min(_EXAMPLES, len(points) // 2)]
    return np.setdiff1d(nearest[: 2 * _EXAMPLES], doubtful, assume_unique=True)[:_EXAMPLES], doubtful.copy()


def _traits(
    result: Result,
    axes: tuple[Axis, ...],
    means: Floats,
    overall: Floats,
    deviations: Floats,
    rule: Rule | None = None,
) -> list[str]:
    traits: list[str] = []
    middling = {bound.axis for bound in rule.bounds if not bound.standing} if rule else set()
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
        if (levels := result.features.table[axes[j].column].levels) and abs(deviations[j]) >= _NOTABLE:
            word = min(levels, key=lambda level: abs(level[0] - means[j]))[1]
            traits.append(
                tr("{name}: about “{word}” ({mean} against {overall} overall)", word=word, **values)
            )
        elif abs(deviations[j]) < _NOTABLE:
            traits.append(
                tr("near the overall mean, and least so in {name} ({mean} against {overall})", **values)
            )
        elif axes[j] in middling:  # as its suggested name says
            traits.append(tr("mid {name} ({mean} against {overall} overall)", **values))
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
            values = {"share": f"{share:.0%}", "name": make_up.column, "value": make_up.categories[top]}
            found.append((share - make_up.overall[top], tr("{name}: {share} {value}", **values)))
    return [words for _, words in sorted(found, key=lambda each: -each[0])[:3]]


def _sentence(size: int, total: int, traits: tuple[str, ...]) -> str:
    share = f"{size / total:.0%}" if 0.01 <= size / total <= 0.99 else percent(size / total)
    described = listing(traits, most=8) or tr("near the overall mean in every column")
    return tr("{rows} ({share}): {traits}.", rows=text.rows(size), share=share, traits=described)
