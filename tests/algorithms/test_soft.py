"""Gaussian mixtures and fuzzy c-means."""

import numpy as np
import pytest
from skfuzzy.cluster import cmeans
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

from algorithms.analysis import Recipe, analyse, features_for, summary
from algorithms.core.text import RefusalError
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Example, File, Pasted
from algorithms.insight.assignment import assign
from algorithms.insight.recommendation import search
from algorithms.io.export.table import export_assigned, export_table
from algorithms.methods.fuzzy.method import Fuzzy
from algorithms.methods.fuzzy.model import FuzzyCentres
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.mixture.method import Mixture, covariance_names
from algorithms.methods.soft.steps import Update
from tests.helpers import cluster, features_of, rows_of, same_partition

STRETCHED = features_for(Recipe(Generated.of("stretched")))
IRIS = features_for(Recipe(Example("iris"), Preparation(scale="standard")))


def theirs(k, shape, **settings):
    return GaussianMixture(k, covariance_type=shape.replace("diagonal", "diag"), random_state=0, **settings)


@pytest.mark.filterwarnings("ignore:Best performing")
@pytest.mark.parametrize("shape", covariance_names())
def test_from_one_start_em_gives_scikit_learns_figures(shape):
    steps = list(Mixture(3, "random", max_iter=12, tol=0, covariance=shape).steps(IRIS))
    start, points = steps[0].model, IRIS.points
    precision = 1 / start.covariances[0, 0, 0]
    precisions = {
        "full": [np.eye(4)] * 3,
        "tied": np.eye(4),
        "diagonal": np.ones((3, 4)),
        "spherical": np.ones(3),
    }
    given = {"means_init": start.centres, "precisions_init": precision * np.array(precisions[shape])}
    model = theirs(3, shape, max_iter=12, tol=0, weights_init=start.weights, **given).fit(points)
    figures = Mixture().figures(steps[-1])
    assert steps[-1].model.centres == pytest.approx(model.means_, abs=1e-7)
    assert steps[-1].memberships(IRIS.columns) == pytest.approx(model.predict_proba(points), abs=1e-7)
    assert (figures["log_likelihood"], figures["bic"]) == pytest.approx(
        (model.score(points) * 150, model.bic(points))
    )
    assert (np.diff([step.after.objective for step in steps if isinstance(step, Update)]) > 0).all()


@pytest.mark.parametrize("shape", covariance_names())
@pytest.mark.parametrize("features", [STRETCHED, IRIS, features_for(Recipe(Example("wine")))], ids=range(3))
def test_the_default_is_as_likely_as_the_best_of_ten_starts(features, shape):
    best = theirs(3, shape, n_init=10).fit(features.points).score(features.points) * len(features)
    assert Mixture(3, covariance=shape).last_step(features).fit.objective >= best - 1e-3 * abs(best)


@pytest.mark.parametrize("shape", covariance_names())
@pytest.mark.parametrize("unit", [1e-6, 1, 1e8])
def test_no_collapse_on_repeated_rows_constant_or_copied_columns(shape, unit):
    random, groups = np.random.default_rng(0), np.repeat([0, 1, 2], 100)
    x = np.where(groups == 2, 0, random.normal(size=300)).round(1) + 20 * groups
    result = cluster(np.column_stack([x, np.full(300, 7), 2 * x]) * unit, Mixture(3, covariance=shape))
    model = result.steps[-1].model
    assert same_partition(result.labels, groups)
    assert model.covariances[:, 0, 0].min() > (0.1 * unit) ** 2 / 13  # the rounding of the values
    assert np.isfinite(summary(result)["bic"])


def test_bic_chooses_k_and_names_a_better_shape():
    *trials, advice = search(STRETCHED, Mixture(), 2, 4, False)
    assert (advice.k, advice.structure) == (3, "clear")
    assert len(trials[-1].criteria) == 4
    assert "“BIC, Tied” at k = 3" in advice.evidence[1]  # the three blobs have one shape


def test_very_wide_data_is_offered_the_diagonal_covariance():
    points = np.random.default_rng(0).normal(size=(30, 201))
    with pytest.raises(RefusalError) as refusal:
        cluster(points, Mixture(2))
    assert cluster(points, Mixture(2).edited(**refusal.value.changes)).k == 2


def test_bezdeks_updates_by_hand():
    """With centres at 1 and 4, the squared distances of 0, 2 and 4 are 1 : 16, 1 : 4 and 9 : 0."""
    columns, model = np.array([[0.0, 2, 4]]), FuzzyCentres(np.array([[1.0], [4]]), 2.0)
    first = np.array([16 / 17, 4 / 5, 0])
    assert model.memberships(columns) == pytest.approx(np.array([first, 1 - first]))
    fit = model.fit(columns)
    assert fit.objective == pytest.approx(16 / 17 + 4 / 5)
    means = [np.average(columns[0], weights=shares**2) for shares in (first, 1 - first)]
    assert fit.improved.centres.ravel() == pytest.approx(means)


@pytest.mark.parametrize("fuzziness", [1.3, 2, 3.5])
def test_fuzzy_centres_are_scikit_fuzzys(fuzziness):
    centres, *_, objectives, _, _ = cmeans(IRIS.columns, 3, fuzziness, 1e-9, 1000, seed=0)
    answer = summary(cluster(IRIS.points, Fuzzy(3, fuzziness=fuzziness)))
    assert np.array(sorted(answer["centres"])) == pytest.approx(np.array(sorted(centres.tolist())), abs=1e-3)
    assert answer["objective"] == pytest.approx(objectives[-1])


def test_at_fuzziness_one_it_is_k_means():
    points = features_for(Recipe(Generated())).points
    fuzzy, hard = cluster(points, Fuzzy(4, fuzziness=1)), cluster(points, KMeans(4))
    assert same_partition(fuzzy.labels, hard.labels)
    assert (fuzzy.clustering.objective.value, fuzzy.clustering.overlap.doubt.max()) == pytest.approx(
        (hard.indices.sse, 0)
    )


def test_centres_that_run_together_are_reported():
    noise = np.random.default_rng(0).normal(size=(200, 40))
    assert "run together" in cluster(noise, Fuzzy(3)).outcome.notes[-1]
    assert not cluster(IRIS.points, Fuzzy(3, fuzziness=4)).outcome.notes


def test_large_data_starts_from_a_sample():
    random = np.random.default_rng(0)
    groups = random.integers(3, size=30_000)
    features = features_of(random.normal(size=(30_000, 2)) * (1, 6) + np.outer(groups, (9, 0)))
    assert adjusted_rand_score(groups, Mixture(3).final_labels(features)) > 0.999


@pytest.mark.parametrize("kind", [Mixture, Fuzzy])
def test_memberships_are_exported_and_not_clustered_again(kind, tmp_path):
    source = Pasted("x,y\n0,0\n1,0.5\n0.4,1\n,3\n9,9\n10,8.5\n9.4,10\n5,5\n")
    result = analyse(Recipe(source, method=kind(2)))
    export_table(result, tmp_path / "out.csv")
    export_assigned(result, assign(result, source), tmp_path / "new.csv")
    (names, *rows), (_, *assigned) = rows_of(tmp_path / "out.csv"), rows_of(tmp_path / "new.csv")
    assert (names[2:], rows[3][2:]) == (["cluster", "silhouette", "membership_1", "membership_2"], [""] * 4)
    shares = np.array([row[4:] for row in rows if row[2]], float)
    assert shares.sum(axis=1) == pytest.approx(1)
    assert shares.argmax(axis=1).tolist() == result.labels.tolist()
    assert [row[-2:] for row in assigned] == [row[-2:] for row in rows]
    assert features_for(Recipe(File(tmp_path / "out.csv"))).names == ["x", "y"]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("shape", ["unequal", "stretched"])
def test_a_mixture_escapes_the_traps_of_k_means(shape, seed):
    assert analyse(Recipe(Generated(shape, 600, seed=seed), method=Mixture(3))).adjusted_rand > 0.97
