"""The exported script's `distances(rows)`: from some rows of `X` to all of them."""

from algorithms.space.distances import Distances
from algorithms.space.metric import EARTH_RADIUS


def distances_function(distances: Distances) -> tuple[str, str]:
    """Its imports, and its definition."""
    features, head = distances.features, "def distances(rows):\n"
    if distances.name == "precomputed":
        return "", head + "    return X[rows]\n"
    if distances.name == "great-circle":
        assert features.places
        return "from sklearn.metrics.pairwise import haversine_distances", (
            f"{head}    places = np.radians(X[:, {list(features.places[::-1])}])\n"
            f"    return {EARTH_RADIUS} * haversine_distances(places[rows], places)\n"
        )
    if distances.name == "gower":
        return "", (
            f'{head}    """Gower\'s: the mean difference over the columns that both rows have."""\n'
            "    scaled = X / (np.nanmax(X, axis=0) - np.nanmin(X, axis=0))\n"
            f"    groups = {[group.tolist() for group in features.axes_by_column()]}\n"
            "    gaps = [np.abs(scaled[rows][:, None, g] - scaled[:, g]).max(axis=2) for g in groups]\n"
            "    return np.nan_to_num(np.nanmean(gaps, axis=0), nan=1)\n"
        )
    metric = distances.name.replace("manhattan", "cityblock")
    return "from scipy.spatial.distance import cdist", f"{head}    return cdist(X[rows], X, {metric!r})\n"
