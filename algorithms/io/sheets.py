"""A result as small tables, the same in the window and in a workbook."""

import numpy as np

from algorithms.analysis import Result
from algorithms.clustering.method import Sheet
from algorithms.core.text import number, percent, tr
from algorithms.data.scaling import scale_names


def scores_sheet(result: Result) -> Sheet:
    found, silhouette = result.indices, result.silhouette
    unscored = result.why_unscored()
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
    rows = [
        (tr("SSE"), found.sse, sse if result.k else unscored),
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
    if (objective := result.clustering.objective) and result.clustering.centres is None:
        rows.insert(
            0,
            (
                objective.name.capitalize(),
                objective.value,
                tr("Summed distance from each row to its medoid. Lower is tighter."),
            ),
        )
    if result.features.classes is None:
        agreement = tr("Choose a column of known classes to see how well the clusters match them.")
    else:
        agreement = tr("Agreement with the known classes: 1 is a perfect match, 0 is chance.")
    rows.append((tr("Adjusted Rand index"), result.adjusted_rand, agreement))
    names, values, readings = zip(*rows, strict=True)
    headings = [tr("Measure"), tr("Value"), tr("How to read it")]
    columns = [np.array(names), np.array(values, float), np.array(readings)]
    if found.noise:
        headings.insert(2, tr("Noise"))
        columns.insert(2, np.full(len(names), percent(found.noise / len(result.labels))))
    return Sheet(tr("Scores"), headings, columns)


def clusters_sheet(result: Result) -> Sheet:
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
    if result.clustering.centres is None:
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
    return Sheet(tr("Clusters"), [*headings, *result.features.names], [*columns, *result.centres.T])


def settings_sheet(result: Result) -> Sheet:
    features, method = result.features, result.recipe.method
    shown = {"metric": result.clustering.distances.name}
    rows = [
        (tr("Data"), features.table.name),
        (tr("Rows used"), tr("{used:,} of {all:,}", used=len(features), all=len(features.table))),
        (tr("Columns"), tr(", ").join(features.used_columns)),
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
