"""Why one point is where it is."""

import numpy as np

from algorithms.analysis import Result
from algorithms.core.text import number, tr
from algorithms.metrics.indices import cluster_sums


def explain(result: Result, point: int) -> list[str]:
    clustering, own, sizes = result.clustering, int(result.labels[point]), result.indices.sizes
    said = [reason] if (reason := clustering.why(point)) else []
    if own < 0 or result.k < 2:
        return said
    if sizes[own] == 1:
        return [*said, tr("It is alone in its cluster, so its silhouette is 0.")]
    distances, others = clustering.distances, np.delete(np.arange(result.k), own)
    totals = cluster_sums(result.labels, distances.from_point(point), result.k)
    neighbour = others[(totals / sizes)[others].argmin()]
    a, b = totals[own] / (sizes[own] - 1), totals[neighbour] / sizes[neighbour]
    said.append(
        tr(
            "On average it is a = {a} from the rest of its cluster and b = {b} from cluster {n}, "
            "so its silhouette, (b − a) / max(a, b), is {value}.",
            a=distances.shown(a, 3),
            b=distances.shown(b, 3),
            n=neighbour + 1,
            value=number((b - a) / (max(a, b) or 1), 3),
        )
    )
    return said
