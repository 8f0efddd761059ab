"""Why one point is where it is."""

import numpy as np

from algorithms.analysis import Result
from algorithms.core.text import number, tr
from algorithms.metrics.indices import cluster_sums
from algorithms.space.distances import expand, metric_columns, reduced_distances


def explain(result: Result, point: int) -> list[str]:
    features, own, sizes = result.features, int(result.labels[point]), result.indices.sizes
    said = [reason] if (reason := result.steps[-1].why(features, point)) else []
    if own < 0:
        return said
    to_means = np.linalg.norm(result.indices.means - features.points[point], axis=1)
    if result.k < 2:
        return [*said, tr("It is {gap} from its cluster's centre.", gap=number(to_means[own], 3))]
    others = np.delete(np.arange(result.k), own)
    following = others[to_means[others].argmin()]
    said.append(
        tr(
            "It is {own} from its own centre, and {other} from the next, that of cluster {n}.",
            own=number(to_means[own], 3),
            other=number(to_means[following], 3),
            n=following + 1,
        )
    )
    if sizes[own] == 1:
        return [*said, tr("It is alone in its cluster, so its silhouette is 0.")]
    distance = result.recipe.method.distance()
    columns = metric_columns(features, distance)
    totals = cluster_sums(
        result.labels, expand(reduced_distances(columns, columns[:, point], distance), distance), result.k
    )
    neighbour = others[(totals / sizes)[others].argmin()]
    a, b = totals[own] / (sizes[own] - 1), totals[neighbour] / sizes[neighbour]
    said.append(
        tr(
            "On average it is a = {a} from the rest of its cluster and b = {b} from cluster {n}, "
            "so its silhouette, (b − a) / max(a, b), is {value}.",
            a=number(a, 3),
            b=number(b, 3),
            n=neighbour + 1,
            value=number((b - a) / (max(a, b) or 1), 3),
        )
    )
    return said
