"""What each shipped lesson's notes claim is what happens."""

import contextlib
from dataclasses import replace

import numpy as np
import pytest

from algorithms.analysis import analyse, features_for
from algorithms.core.arrays import NOISE
from algorithms.core.text import InputError
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Pasted
from algorithms.insight.matching import compare, contingency
from algorithms.insight.recommendation import favourites
from algorithms.insight.sweep import sweep
from algorithms.io.saving.lesson import Lesson, Scene, open_lesson, portable, save_lesson, shipped_lessons
from algorithms.io.saving.view import View
from algorithms.methods.kmeans.bad_start import find_bad_start
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmeans.steps import Partition, Refine
from tests.helpers import ROOT, features_of

LESSONS = shipped_lessons()


def results(lesson):
    """For each scene its result, or the list of them where several run side by side."""
    found = [[analyse(recipe) for recipe in scene.recipes] for scene in LESSONS[lesson - 1].scenes]
    return [each[0] if len(each) == 1 else each for each in found]


def against_classes(result):
    return contingency(result.features.class_labels(), result.labels)[:-1, :-1]


def test_1_what_clustering_is():
    bare, _, found, nested, (complete, partial), fuzzy = results(1)
    assert len(bare.labels) == 600
    assert compare(found.features.class_labels(), found.labels).differing.mean() < 0.01
    lower = nested.features.points[:, 1] < 0.5
    assert (len(set(nested.labels[lower])), len(set(nested.steps[-1].tree.labels(2)[lower]))) == (3, 1)
    assert (complete.indices.noise, partial.k) == (0, 2)
    assert partial.indices.noise > 10
    largest = fuzzy.clustering.memberships(np.arange(600)).max(axis=1)
    assert (largest.min(), largest.max()) == pytest.approx((0.5, 1), abs=0.02)


def test_2_k_means():
    dozen, four, model = results(2)
    assert (dozen.indices.sizes.tolist(), four.indices.sizes.tolist()) == ([4] * 3, [20] * 4)
    assert (np.diff([step.sse for step in four.steps if isinstance(step, Partition)]) <= 1e-9).all()
    x, y = model.centres[model.steps[-1].place(model.features, np.zeros((2, 1)))[0]]
    assert x < 0 < y


def test_3_the_start():
    bad, seeds, spread, (once, restarted), refined = results(3)
    best = analyse(replace(bad.recipe, method=KMeans(4)))
    assert bad.indices.sse > 2 * best.indices.sse
    assert sorted(bad.indices.sizes) == [8, 12, 21, 39]
    assert sum(each.indices.sse > 1.01 * best.indices.sse for each in seeds) == 1
    assert len(set(best.steps[-1].place(best.features, spread.steps[4].centres.T.copy()))) == 4
    assert (once.indices.sse, restarted.indices.sizes.tolist()) == (bad.indices.sse, [20] * 4)
    first = LESSONS[2].scenes[-1].view.step
    assert refined.steps[first].sse == pytest.approx(bad.indices.sse)
    assert isinstance(refined.steps[first + 1], Refine)
    assert refined.indices.sse == pytest.approx(best.indices.sse)


def test_4_choosing_k():
    trials = list(sweep(results(4)[0].features, KMeans(), range(2, 8)))
    two, four, best = trials[0], trials[2], favourites(trials)
    assert (np.diff([trial.sse for trial in trials]) < 0).all()
    assert (best["elbow"], best["silhouette"], best["calinski_harabasz"]) == (4, 2, 4)
    assert (round(four.silhouette.mean, 2), two.sizes.max() / two.sizes.min()) == (0.65, 3)
    assert np.ptp(four.sizes) <= 5
    assert all(
        four.silhouette.values[four.silhouette.blade(c)].max() > four.silhouette.mean for c in range(4)
    )


def test_5_scaling():
    _, raw, standard = results(5)
    masses = raw.features.values(raw.features.axes[3])
    spans = sorted((masses[raw.labels == c].min(), masses[raw.labels == c].max()) for c in range(3))
    assert spans[0][1] < spans[1][0] and spans[1][1] < spans[2][0]
    assert (round(raw.adjusted_rand, 2), round(standard.adjusted_rand, 2)) == (0.32, 0.79)
    assert tuple(against_classes(standard).argmax(axis=0)) == LESSONS[4].scenes[2].colours


def test_6_where_k_means_fails():
    rings, moons, stretched, unequal, (_, single, dbscan) = results(6)
    assert np.abs(against_classes(rings) - 250).max() < 15
    assert 50 < against_classes(moons).min() < 100
    classes = stretched.features.class_labels()
    assert stretched.adjusted_rand < 0.4
    assert stretched.indices.sse < sum(
        stretched.features.points[classes == c].var(axis=0).sum() * 200 for c in range(3)
    )
    large, small, other = against_classes(unequal)
    assert sorted(large)[1] > 200 and small.argmax() == other.argmax()
    assert single.adjusted_rand == dbscan.adjusted_rand == 1


def test_7_hierarchy():
    eight, four, blobs, rings = results(7)
    assert len(eight.steps[-1].tree.heights) == 7
    assert np.abs(four.indices.sizes - 20).max() <= 1
    assert [each.adjusted_rand > 0.85 for each in blobs] == [True, False, True, True]
    assert blobs[1].indices.sizes.tolist() == [374, 124, 1, 1]
    assert [each.adjusted_rand > 0.1 for each in rings] == [False, True, False, False]
    assert rings[1].adjusted_rand == 1


def test_8_dbscan():
    ten, rings, (small, right, large), suggested = results(8)
    assert np.flatnonzero(~ten.steps[-1].story.core).tolist() == [4, 5]
    assert ten.labels[4:6].tolist() == [0, NOISE]
    assert rings.adjusted_rand == right.adjusted_rand == suggested.adjusted_rand == 1
    assert small.k > 10 and small.indices.noise > 300
    assert large.k == 1


def test_the_arithmetic_by_hand():
    features, method = features_of([[0, 0], [3, 4], [10, 0]]), KMeans().starting_from([[0.0, 0], [10.0, 0]])
    steps = list(method.steps(features))
    distances, means = (method.arithmetic(features, steps, step) for step in steps[1:3])
    assert (distances.rows[2], distances.marked) == (["B", "5.00", "8.06"], {(1, 1), (2, 1), (3, 2)})
    assert means.rows[1:3] == [["1: AB", "", ""], ["x1", "(0 + 3) / 2", "1.50"]]


def test_the_matrix_shrinks_and_marks_its_least_cell():
    result = results(7)[0]
    for left, step in zip(range(8, 1, -1), result.steps[1:-1], strict=True):
        sums = result.recipe.method.arithmetic(result.features, result.steps, step)
        ((row, column),) = sums.marked
        cells = [float(cell) for line in sums.rows[1:] for cell in line[1:] if cell]
        assert len(cells) == left * (left - 1) / 2
        assert float(sums.rows[row][column]) == min(cells) == pytest.approx(step.height, abs=0.005)


def test_a_bad_start_is_found_or_said_not_to_exist():
    features = features_for(LESSONS[2].scenes[0].recipes[0])
    bad, best = find_bad_start(features, 4)
    assert not bad.refines
    assert list(bad.steps(features))[-1].sse > 2 * list(best.steps(features))[-1].sse
    with pytest.raises(InputError, match="equally well"):
        find_bad_start(features, 1)


def test_a_lesson_is_one_file_with_its_data(tmp_path):
    pasted = Pasted("a,b\n1.5,2\n3,4.5\n9,9\n")
    own = Scene("<mine>", "注意", portable(pasted, pasted.load()), Preparation(), (KMeans(2),), View(step=1))
    scenes = (LESSONS[1].scenes[0], LESSONS[5].scenes[-1], LESSONS[4].scenes[1])
    save_lesson(tmp_path / "l.clusterlesson", Lesson("Mine", (*scenes, own)))
    lesson = open_lesson(tmp_path / "l.clusterlesson")
    assert lesson.scenes[:3] == scenes
    assert replace(lesson.scenes[3], source=own.source, preparation=own.preparation) == own
    assert lesson.scenes[3].source.load()["b"].numbers.tolist() == [2, 4.5, 9]


def test_version_1_opens_whole_and_damage_gets_a_message(tmp_path):
    whole, path = (
        (ROOT / "tests" / "fixtures" / "version-1.clusterlesson").read_bytes(),
        tmp_path / "l.clusterlesson",
    )
    path.write_bytes(whole)
    assert [
        (scene.title, len(scene.methods), len(scene.source.load())) for scene in open_lesson(path).scenes
    ] == [
        *(("A dozen points", 1, 12), ("Other methods, other ideas of a cluster", 3, 600)),
        *(("Unscaled, only the grams count", 1, 344), ("<mine>", 1, 3)),
    ]
    random = np.random.default_rng(0)
    for _ in range(100):
        data = bytearray(whole)
        data[random.integers(len(data))] = random.integers(256)
        path.write_bytes(data)
        with contextlib.suppress(InputError):
            assert len(open_lesson(path).scenes) == 4
    with pytest.raises(InputError, match="it holds a project"):
        open_lesson(ROOT / "tests" / "fixtures" / "version-1.clusterstage")
