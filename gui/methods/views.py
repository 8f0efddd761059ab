"""The list of methods, as the window sees them."""

from dataclasses import dataclass

from algorithms.clustering.method import Method
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmedoids.method import KMedoids
from gui.canvas.chart import Chart
from gui.canvas.overlay import Overlay
from gui.methods.dbscan.chart import KDistanceChart
from gui.methods.dbscan.overlay import NeighbourhoodOverlay
from gui.methods.dbscan.suggested import SuggestedEps
from gui.methods.extras import Extras
from gui.methods.hierarchy.dendrogram import DendrogramChart
from gui.methods.hierarchy.overlay import MergeOverlay
from gui.methods.kmeans.crosscheck import Crosscheck
from gui.methods.kmeans.given import GivenCentres
from gui.methods.kmeans.overlay import CentresOverlay
from gui.methods.kmedoids.overlay import MedoidsOverlay
from gui.methods.objective import ObjectiveCurve


@dataclass(frozen=True)
class MethodView:
    overlay: type[Overlay]
    chart: type[Chart]
    controls: type[Extras] | None = None  # shown below its settings
    checks: type[Extras] | None = None  # shown below its scores


VIEWS: dict[type[Method], MethodView] = {
    KMeans: MethodView(CentresOverlay, ObjectiveCurve, GivenCentres, Crosscheck),
    KMedoids: MethodView(MedoidsOverlay, ObjectiveCurve),
    Hierarchical: MethodView(MergeOverlay, DendrogramChart),
    DBSCAN: MethodView(NeighbourhoodOverlay, KDistanceChart, SuggestedEps),
}
