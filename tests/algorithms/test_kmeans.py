import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn import cluster as sk

from algorithms.analysis import Recipe, analyse, features_for
from algorithms.core import compiled
from algorithms.core.text import InputError
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Example, File
from algorithms.methods.kmeans import bounds
from algorithms.methods.kmeans.assignment import nearest
from algorithms.methods.kmeans.crosscheck import crosscheck
from algorithms.methods.kmeans.lloyd import lloyd
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmeans.regions import voronoi_cells
from algorithms.methods.kmeans.seeding import SEEDINGS
from algorithms.methods.kmeans.steps import Assign, Move, Partition, Pick, Refine, Relocate
from algorithms.methods.kmeans.tiles import TileAssigner
from tests.helpers import clouds, cluster, features_of, same_partition, shared


def given_start(*centres, **settings):
    return KMeans(**settings).starting_from(np.reshape(centres, (len(centres), -1)).astype(float).tolist())


def test_four_groups():
    result = analyse(Recipe(Example("four-groups"), method=KMeans(4)))
    expected = [
        (-3.38237045, -2.9473363),
        (-2.46154315, 2.78737555),
        (2.6265299, 3.10868015),
        (2.80293085, -2.7315146),
    ]
    assert result.indices.sizes.tolist() == [20] * 4
    np.testing.assert_allclose(sorted(result.centres.tolist()), expected)
    origin = result.features.to_space(np.zeros((1, 2))).T.copy()
    np.testing.assert_allclose(
        result.centres[result.steps[-1].place(result.features, origin)[0]], expected[1]
    )


def test_the_blobs():
    three, four = (analyse(Recipe(Generated(), method=KMeans(k))) for k in (3, 4))
    assert four.indices.sse == pytest.approx(908.3855684760616, rel=1e-12)
    assert four.silhouette.mean == pytest.approx(0.6505186632729437, rel=1e-12)
    assert four.indices.calinski_harabasz == pytest.approx(2704.4858735121097, rel=1e-12)
    assert three.silhouette.mean == pytest.approx(0.5882004012129721, rel=1e-12)


@pytest.mark.parametrize("seed", range(5))
def test_refinement_escapes_the_local_optima_of_five_blobs(seed):
    assert analyse(Recipe(Generated(), method=KMeans(5, seed=seed))).indices.sse <= 818.11


def test_penguins():
    result = analyse(Recipe(Example("penguins")))
    assert sorted(result.indices.sizes) == [87, 123, 132]
    assert (result.indices.sse, result.silhouette.mean, result.adjusted_rand) == pytest.approx(
        (379.3925, 0.4472, 0.7928), abs=1e-4
    )


@pytest.mark.parametrize(
    ("name", "k", "reference", "seeds"),
    [
        ("s1.csv", 15, 8.91765e12, 20),
        ("s3.csv", 15, 1.68896e13, 20),
        ("a1.csv", 20, 1.214626e10, 20),
        ("a3.csv", 50, 2.893742e10, 20),
        ("unbalance.csv", 8, 2.144921e11, 20),
        ("birch1.csv.gz", 100, 9.277286e13, 3),
    ],
)
def test_every_true_cluster_is_found(name, k, reference, seeds):
    features = features_for(
        Recipe(File(shared(f"benchmarks/{name}")), Preparation(scale="none", classes="label"))
    )
    truth = np.array([features.points[features.class_labels() == label].mean(axis=0) for label in range(k)])
    for seed in range(seeds):
        last = list(KMeans(k, seed=seed).steps(features))[-1]
        gaps = cdist(last.centres, truth)
        assert len(set(gaps.argmin(axis=0))) == len(set(gaps.argmin(axis=1))) == k
        assert last.sse == pytest.approx(reference, rel=1e-3)


@given(points=clouds(), k=st.integers(1, 6), tol=st.sampled_from([0, 1e-2]))
def test_the_same_start_gives_scikit_learns_iterations(points, k, tol):
    start = points[:k] + 0.01
    ours = cluster(points, given_start(*start, tol=tol))
    theirs = sk.KMeans(k, init=start, n_init=1, tol=tol).fit(points)
    np.testing.assert_allclose(ours.centres, theirs.cluster_centers_, atol=1e-7)
    assert ours.steps[-1].iteration == theirs.n_iter_
    if not tol:
        assert ours.labels.tolist() == theirs.labels_.tolist()


@given(
    points=clouds() | clouds(ties=True), init=st.sampled_from(list(SEEDINGS)), limit=st.sampled_from([1, 300])
)
def test_every_step_reports_the_sizes_and_sse_of_its_own_labels(points, init, limit):
    k = min(4, len(np.unique(points, axis=0)))
    result = cluster(points, KMeans(k, init, max_iter=limit))
    steps = [step for step in result.steps if isinstance(step, Partition)]
    for step in steps:
        labels = step.labels(result.features)
        assert step.sizes.tolist() == np.bincount(labels, minlength=k).tolist()
        assert step.sse == pytest.approx(
            ((result.features.points - step.centres[labels]) ** 2).sum(), abs=1e-9
        )
    assert (np.diff([step.sse for step in steps]) < 1e-9).all()
    assert result.indices.sizes.all()
    assert result.indices.sse == pytest.approx(steps[-1].sse, abs=1e-9)


def test_assign_and_move_are_separate_steps():
    result = cluster([0, 2, 3, 10], given_start(0, 2))
    assign, move = result.steps[1:3]
    assert (type(assign), type(move)) == (Assign, Move)
    assert assign.labels(result.features).tolist() == [0, 1, 1, 1]
    assert result.features.to_units(move.centres).tolist() == [[0], [5]]


def test_an_emptied_centre_moves_in_a_step_of_its_own():
    result = cluster([1, 2, 3], given_start(4, 0, 1))
    assert isinstance(result.steps[2], Relocate)
    assert result.indices.sse == 0


@pytest.mark.parametrize("init", SEEDINGS)
def test_repeated_rows(init):
    points = [[0, 0], [1, 0.1], [5, 5]] * 4
    assert cluster(points, KMeans(3, init)).indices.sizes.tolist() == [4, 4, 4]
    with pytest.raises(InputError, match="only 3 distinct rows"):
        cluster(points, KMeans(5, init))


def test_a_large_offset_changes_nothing():
    points = features_for(Recipe(Generated())).points
    near, far = (cluster(points + np.array([shift, 0]), KMeans(4)) for shift in (0, 1e9))
    assert same_partition(near.labels, far.labels)
    assert (near.indices.sse, near.silhouette.mean) == pytest.approx(
        (far.indices.sse, far.silhouette.mean), rel=1e-7
    )


def test_only_plus_plus_refines_by_default():
    def refined(method):
        return any(
            isinstance(step, Refine) for step in analyse(Recipe(Generated(centres=12), method=method)).steps
        )

    assert refined(KMeans(12))
    assert refined(KMeans(12, "random", refine=True))
    assert not any(
        map(
            refined,
            [KMeans(12, refine=False), KMeans(12, "random"), KMeans(12, "box"), KMeans(12, "farthest")],
        )
    )


def test_restarts_show_only_the_best_start():
    once, often = (
        analyse(Recipe(Generated(centres=12), method=KMeans(12, "random", restarts=n))) for n in (1, 20)
    )
    assert often.indices.sse < once.indices.sse
    assert sum(isinstance(step, Pick) for step in often.steps) == 12


def test_farthest_first():
    picks = [
        step for step in cluster([0, 1, 2, 50, 100], KMeans(3, "farthest")).steps if isinstance(step, Pick)
    ]
    assert sorted(picks[-1].centres.ravel())[1:] == [50, 100]


@pytest.mark.parametrize("dimensions", [2, 40])
def test_threads_do_not_change_a_bit(monkeypatch, dimensions):
    features = features_of(np.random.default_rng(0).normal(size=(70_000, dimensions)))
    ends = []
    for threads in (1, 4):
        monkeypatch.setattr(compiled, "THREADS", threads)
        ends.append(list(KMeans(6, max_iter=12, refine=False).steps(features))[-1])
    assert ends[0].centres.tobytes() == ends[1].centres.tobytes()
    assert ends[0].sse == ends[1].sse


@pytest.mark.parametrize("algorithm", ["lloyd", "elkan"])
def test_the_crosscheck_compares_the_lloyd_iterations(algorithm):
    result = analyse(Recipe(Generated(centres=12), method=KMeans(12)))
    agreement = crosscheck(result.features, result.recipe.method, result.steps, algorithm)
    assert agreement.differing == 0
    assert agreement.iterations[0] == agreement.iterations[1]
    assert agreement.sse[0] == pytest.approx(agreement.sse[1])
    assert agreement.sse[0] > result.indices.sse


def test_regions_tile_the_box_even_with_doubled_and_collinear_centres():
    def area(cell):
        x, y = cell.T
        return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2

    cells = voronoi_cells(np.array([[1.0, 5], [3, 5], [3, 5], [9, 5]]), 10, 10)
    assert [area(cell) for cell in cells] == [20, 40, 0, 40]


@pytest.mark.parametrize("dimensions", [1, 2, 7, 30, 45])
@pytest.mark.parametrize("ties", [False, True])
def test_skipping_by_bounds_equals_the_plain_search(monkeypatch, dimensions, ties):
    random = np.random.default_rng(dimensions)
    points = (
        random.normal(size=(6000, dimensions)) * 2
        + random.normal(size=(5, dimensions))[random.integers(5, size=6000)] * 6
    )
    features, runs = features_of(points.round() if ties else points), []
    for few in (0, points.size):
        monkeypatch.setattr(bounds, "FEW_VALUES", few)
        runs.append([step for step in KMeans(9, "box").steps(features) if isinstance(step, Partition)])
    for fast, plain in zip(*runs, strict=True):
        assert (
            fast.sizes.tolist()
            == plain.sizes.tolist()
            == np.bincount(fast.labels(features), minlength=9).tolist()
        )
        assert fast.sse == pytest.approx(plain.sse, rel=1e-11)
        np.testing.assert_allclose(fast.centres, plain.centres, atol=1e-11)


@pytest.mark.parametrize("dimensions", [1, 2])
@pytest.mark.parametrize(
    "shape", ["blobs", "ties", "heavy tails", "far from zero", "one constant column", "denormal"]
)
def test_tiles_equal_the_plain_search(dimensions, shape):
    random = np.random.default_rng(dimensions)
    points = random.normal(size=(6001, dimensions)) + random.integers(4, size=(6001, dimensions)) * 4
    points = {
        "ties": points.round(),
        "heavy tails": random.standard_cauchy(points.shape),
        "far from zero": points + 1e6,
        "one constant column": points * [1, 0][:dimensions],
        "denormal": points * [1, 1e-310][:dimensions],
    }.get(shape, points)
    columns, start = points.T.copy(), points[[0, 0, 1, 2, 3, 4, 5]]  # the twin is emptied, and jumps
    runs = [list(lloyd(each, start, 40)) for each in (TileAssigner(columns), columns)]
    assert any(step.taken for step in runs[0])
    for tiled, plain in zip(*runs, strict=True):
        assert tiled.sizes.tolist() == plain.sizes.tolist()
        assert getattr(tiled, "changed", 0) == getattr(plain, "changed", 0)
        assert tiled.sse == pytest.approx(plain.sse, rel=1e-8)
        np.testing.assert_allclose(tiled.centres, plain.centres, rtol=1e-12, atol=1e-11)


@pytest.mark.parametrize("dimensions", [1, 2, 3])
@pytest.mark.parametrize("k", [1, 4, 7])
def test_the_nearest_centre_is_the_first_of_any_that_tie(dimensions, k):
    points = np.random.default_rng(k).integers(5, size=(700, dimensions)).astype(float)
    squares = ((points[:, None] - points[:k]) ** 2).sum(axis=2)
    labels, distances = nearest(points.T.copy(), points[:k])
    assert (labels == squares.argmin(axis=1)).all() and (distances == squares.min(axis=1)).all()


@pytest.mark.parametrize("seed", range(4))
def test_few_rows_of_many_columns_do_not_trap_it(seed):
    groups, points = np.arange(120) % 6, np.random.default_rng(seed).normal(size=(120, 2000))
    points[:, :600] += 1.3 * (np.arange(600) // 100 == groups[:, None])
    planted = sum(points[groups == each].var(axis=0).sum() * 20 for each in range(6))
    assert KMeans(6).last_step(features_of(points)).sse <= planted * (1 + 1e-9)
