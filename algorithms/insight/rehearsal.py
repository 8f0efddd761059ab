"""Runs everything once, so that every kernel is compiled before anyone waits for it."""

import numpy as np

from algorithms.analysis import METHODS, Recipe, analyse, features_for
from algorithms.core.compiled import Kernel
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.insight.finding.search import find
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.lloyd import TILES_PAY
from algorithms.methods.kmeans.method import KMeans
from algorithms.metrics.silhouette import EXACT_ROWS
from algorithms.space.distances import MANY_POINTS


def rehearse() -> None:
    """The likeliest needs come first."""
    Kernel.patience = 0
    recipe = Recipe(Generated(points=300), Preparation())
    features = features_for(recipe)
    methods = [kind() for kind in METHODS] + [Hierarchical(3, "single"), Hierarchical(3, "average")]
    for method in methods:
        result = analyse(recipe.with_method(method), features)
        result.clustering.assign(np.ascontiguousarray(features.columns[:, :9]))
    analyse(Recipe(recipe.source, method=Hierarchical(3, "single", metric="gower")))
    for method in (KMeans(9), DBSCAN()):  # each has another way with many columns
        analyse(Recipe(Generated(points=1000, features=40, centres=9), method=method))
    analyse(Recipe(Generated(points=60, features=40)))  # with few rows of them
    analyse(Recipe(Generated(points=4000, features=12), method=KMeans(9, refine=False)))  # with a dozen
    many = Generated(points=max(TILES_PAY, EXACT_ROWS + 1))  # and with many rows, as has the silhouette
    analyse(Recipe(many, method=KMeans(refine=False)))
    analyse(Recipe(Generated(points=MANY_POINTS + 1), method=Hierarchical(3, "average")))
    list(find(recipe, features))
