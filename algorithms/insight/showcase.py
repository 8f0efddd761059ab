"""Every method on six hard shapes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from algorithms.analysis import METHODS, Recipe, features_for, result_of
from algorithms.core.arrays import Floats, Labels
from algorithms.core.progress import part_of
from algorithms.core.text import tr
from algorithms.data.generators import Generated

SHAPES = {"rings": 2, "moons": 2, "spirals": 3, "stretched": 3, "unequal": 3, "uniform": 3}  # and their k
MOMENTS = 12


@dataclass(frozen=True, eq=False)
class Sample:
    recipe: Recipe
    xy: Floats
    moments: list[Labels]  # evenly through the run, to its end
    adjusted_rand: float | None  # None where the shape has no clusters


def showcase() -> Iterator[Sample]:
    """Method by method, with the default settings and the true k."""
    sources = [replace(Generated.of(shape), points=450) for shape in SHAPES]
    prepared = [features_for(Recipe(source)) for source in sources]
    for done, kind in enumerate(METHODS):
        for source, features in zip(sources, prepared, strict=True):
            with part_of(tr("Trying {method}…", method=kind.title()), done / len(METHODS)):
                result = result_of(Recipe(source, method=kind().with_k(SHAPES[source.shape])), features)
                at = np.linspace(0, len(result.steps) - 1, MOMENTS).round().astype(int)
                moments = [result.steps[step].labels(features) for step in at]
            score = None if source.shape == "uniform" else result.adjusted_rand
            yield Sample(result.recipe, features.points, moments, score)
