"""A result as small tables, the same in the window and in a workbook."""

import numpy as np

from algorithms.analysis import Result
from algorithms.clustering.method import Score, Sheet
from algorithms.core.text import listing, number, percent, tr
from algorithms.data.scaling import scale_names
from algorithms.insight.matching import MOST_MATCHED, contingency
from algorithms.metrics import pairwise
from algorithms.metrics.agreement import agreement
from algorithms.metrics.indices import separation


def further_scores(result: Result) -> list[Score]:
    """Those that take a moment, and that only some results have."""
    rows: list[Score] = []
    classes, sampled = result.features.class_labels(), len(result.labels) > pairwise.SAMPLE
    if classes is not None and (found := agreement(result.labels, classes)):
        rows += [
            (
                tr("Purity"),
                found.purity,
                tr("The share of rows in their cluster's commonest class. More clusters flatter it."),
            ),
            (
                tr("Entropy"),
                found.entropy,
                tr("How mixed a cluster's classes are, in bits; 0 is pure. More clusters flatter it."),
            ),
            (
                tr("NMI"),
                found.mutual_information,
                tr("Normalised mutual information with the classes, from 0 to 1 for a perfect match."),
            ),
        ]
    sample = (" " + tr("A sample of {count:,} rows.", count=pairwise.SAMPLE)) * sampled
    if (faith := pairwise.cophenetic(result.clustering)) is not None:
        reading = tr("How well the tree's heights keep the distances. Near 1 it is faithful.")
        rows.append((tr("Cophenetic correlation"), faith, reading + sample))
    method = result.recipe.method
    if method.traits.has_noise or result.indices.noise:
        reading = tr("Density within the clusters against that between, from −1 to 1. Noise lowers it.")
        rows.append((tr("DBCV"), pairwise.density_validity(result.clustering), reading + sample))
    return rows


def confusion_sheet(result: Result) -> Sheet | None:
    """Rows by cluster and known class."""
    classes, column = result.features.class_labels(), result.features.classes
    if classes is None or column is None or max(result.k, classes.max()) > MOST_MATCHED:
        return None
    counts = contingency(result.labels, classes)[: None if result.indices.noise else -1, :-1]
    clusters = [f"{cluster + 1} {result.name(cluster)}".strip() for cluster in range(result.k)]
    names = [f"{column.name} = {name}" for name in column.categories[1][: counts.shape[1]]]
    return Sheet(
        tr("Confusion"),
        [tr("Cluster"), *names],
        [np.array([*clusters, tr("noise")][: len(counts)]), *counts.T],
    )


def scores_sheet(result: Result, further: list[Score] | None = None) -> Sheet:
    found, silhouette = result.indices, result.silhouette
    unscored, method = result.why_unscored(), result.recipe.method
    name = tr("Silhouette")
    reading = tr("From −1 to 1. Near 1 the clusters are well apart; near 0 they overlap.")
    if silhouette and not silhouette.exact:
        name = tr("Silhouette (estimate ± {margin})", margin=number(silhouette.margin, 2))
    elif not result.scored:
        reading = tr("Not computed yet.")
    spread = tr("Spread between the clusters against spread within them. Higher is better.")
    if found.calinski_harabasz is None:
        spread = tr("Undefined, because every row sits exactly on its centre.")
    sse = tr("Summed squared distance from each row to its centre. Lower is tighter; more clusters lower it.")
    overlap = tr("How much each cluster overlaps its most similar one. Lower is better; 0 is the least.")
    rows: list[Score] = [
        (tr("SSE"), found.sse, sse if result.k else unscored or ""),
        (
            tr("Score (−SSE)"),
            found.sse and -found.sse,
            tr("The SSE negated, as scikit-learn scores. Higher is better."),
        ),
        (name, silhouette.mean if silhouette else None, unscored or reading),
        (tr("Calinski-Harabasz"), found.calinski_harabasz, unscored or spread),
        (tr("Davies-Bouldin"), found.davies_bouldin, unscored or overlap),
    ]
    if not result.features.has_coordinates:  # the other scores rest on means
        rows = [rows[2]]
    if method.finds_any_shape and result.k > 1:
        lower = tr("Favours round clusters, so it can mislead for this method. Lower is better.")
        higher = tr("Favours round clusters, so it can mislead for this method. Higher is better.")
        falling = tr("SSE"), tr("Davies-Bouldin")
        rows = [
            (title, value, words if value is None else lower if title in falling else higher)
            for title, value, words in rows
        ]
    if result.clustering.objective:  # saved labels that no run repeats have none
        rows[:0] = method.scores(result.clustering.last)
    if result.features.classes is None:
        matching = tr("Choose a column of known classes to see how well the clusters match them.")
    else:
        matching = tr("Agreement with the known classes: 1 is a perfect match, 0 is chance.")
    rows.append((tr("Adjusted Rand index"), result.adjusted_rand, matching))
    rows += further_scores(result) if further is None else further
    names, values, readings = zip(*rows, strict=True)
    headings = [tr("Measure"), tr("Value"), tr("How to read it")]
    columns = [np.array(names), np.array(values, float), np.array(readings)]
    if found.noise:
        headings.insert(2, tr("Noise"))
        columns.insert(2, np.full(len(names), percent(found.noise / len(result.labels))))
    return Sheet(tr("Scores"), headings, columns)


def clusters_sheet(result: Result, most_columns: int = 16_000, names_rows: bool = True) -> Sheet:
    found, silhouette = result.indices, result.silhouette
    estimated = silhouette is not None and not silhouette.exact
    headings = [
        tr("Cluster"),
        tr("Rows"),
        tr("SSE"),
        tr("Silhouette (estimate)") if estimated else tr("Silhouette"),
    ]
    means = silhouette.cluster_means if silhouette else np.full(result.k, np.nan)
    columns = [np.arange(1, result.k + 1), found.sizes, found.cluster_sse, means]
    if not result.features.has_coordinates:
        del headings[2], columns[2]
    if result.clustering.centres is None and names_rows:
        headings.append(tr("Central row"))
        columns.append(
            np.array(list(map(result.features.row_name, result.clustering.exemplars.tolist())), str)
        )
    if result.stability is not None:
        headings.append(tr("Stability"))
        columns.append(result.stability)
    if result.names:
        headings.insert(1, tr("Name"))
        columns.insert(1, np.array([result.name(cluster) for cluster in range(result.k)]))
    names = [axis.name for axis in result.features.measured[:most_columns]]
    return Sheet(tr("Clusters"), [*headings, *names], [*columns, *result.centres.T[:most_columns]])


def columns_sheet(result: Result) -> Sheet:
    """Every clustered column with its means, the one that parts the clusters best first."""
    features, shown = result.features, range(min(result.k, MOST_MATCHED))
    axes = features.measured
    shares = np.array(
        [separation(axis.unscaled.to_space(features.values(axis)), result.labels) for axis in axes]
    )
    columns = np.array([axis.name for axis in axes], str), shares, *result.centres[: len(shown)]
    order = np.argsort(-shares, kind="stable")
    return Sheet(
        tr("Columns"),
        [tr("Column"), tr("Separates"), *map(result.title, shown)],
        [each[order] for each in columns],
    )


def settings_sheet(result: Result) -> Sheet:
    features, method = result.features, result.recipe.method
    shown = {"metric": result.clustering.distances.name}
    rows = [
        (tr("Data"), features.table.name),
        (tr("Rows used"), tr("{used:,} of {all:,}", used=len(features), all=len(features.table))),
        (tr("Columns"), listing(features.used_columns, most=200)),
        *([(tr("Known classes"), features.classes.name)] if features.classes else []),
        (tr("Scaling"), scale_names()[features.scale]),
        (tr("Method"), method.title()),
        *(
            (option.label, option.shown(shown.get(option.field, getattr(method, option.field))))
            for option in method.options()
        ),
        *((tr("Note"), note) for note in result.notes),
    ]
    return Sheet(tr("Settings"), [tr("Setting"), tr("Value")], [np.array(c) for c in zip(*rows, strict=True)])
