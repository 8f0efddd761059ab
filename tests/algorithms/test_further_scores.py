import numpy as np
import pytest
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import normalized_mutual_info_score

from algorithms.analysis import Recipe, analyse
from algorithms.data.generators import Generated
from algorithms.io.sheets import confusion_sheet, scores_sheet
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from algorithms.metrics.agreement import agreement
from algorithms.metrics.pairwise import cophenetic, density_validity, sorted_similarities
from tests.helpers import cluster


def test_purity_entropy_and_nmi():
    labels, classes = np.array([0, 0, 0, 0, 1, 1, -1, -1, 1]), np.array([0, 0, 1, 1, 2, 2, 0, 0, -1])
    found = agreement(labels, classes)
    assert (found.purity, found.entropy) == pytest.approx((6 / 8, 4 / 8))
    assert found.mutual_information == pytest.approx(normalized_mutual_info_score(classes[:-1], labels[:-1]))


@pytest.mark.parametrize("name", ["single", "average", "ward", "centroid"])
def test_the_cophenetic_correlation_is_scipys(name):
    points = np.random.default_rng(0).normal(size=(80, 3))
    expected, heights = cophenet(linkage(points, name), pdist(points))
    clustering, some = cluster(points, Hierarchical(3, name)).clustering, np.arange(3, 70, 7)
    assert cophenetic(clustering) == pytest.approx(expected)
    assert clustering.last.joining_heights(some) == pytest.approx(squareform(heights)[np.ix_(some, some)])


def test_dbcv_by_hand():
    """In 0, 1, 2, 3 the inner points have core distance 3 / (1 + 1 + ½); 2 and 11 are the nearest of them."""
    clustering = cluster([0, 1, 2, 3, 10, 11, 12, 13, 50], DBSCAN(1.1, 2)).clustering
    assert density_validity(clustering) == pytest.approx(8 / 9 * (9 - 1.2) / 9)


def test_dbcv_prefers_the_rings_and_the_silhouette_says_that_it_misleads():
    rings, halves = (analyse(Recipe(Generated.of("rings"), method=each)) for each in (DBSCAN(), KMeans(2)))
    assert density_validity(rings.clustering) > 0 > density_validity(halves.clustering)
    for result, misleads in ((rings, True), (halves, False)):
        sheet = scores_sheet(result)
        readings = dict(zip(sheet.columns[0], sheet.columns[-1], strict=True))
        assert ("mislead" in readings["Silhouette"], "DBCV" in readings) == (misleads, misleads)
    assert sorted(map(tuple, confusion_sheet(rings).columns[1:])) == [(0, 500), (500, 0)]


def test_similarities_are_sorted_by_cluster_with_the_noise_last():
    similarities, labels = sorted_similarities(cluster([0, 50, 10, 1, 11], DBSCAN(1.1, 2)).clustering, 300)
    assert labels.tolist() == [0, 0, 1, 1, -1]
    assert similarities[0] == pytest.approx([1, 0.98, 0.8, 0.78, 0])
