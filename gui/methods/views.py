"""The list of methods, as the window sees them."""

from dataclasses import dataclass

from algorithms.clustering.method import Method
from algorithms.methods.bisecting.method import Bisecting
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.fuzzy.method import Fuzzy
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.methods.mixture.method import Mixture
from algorithms.methods.spectral.method import Spectral
from gui.canvas.chart import Chart
from gui.canvas.overlay import Overlay
from gui.methods.bisecting.chart import SplitTree
from gui.methods.bisecting.overlay import SplitOverlay
from gui.methods.dbscan.chart import KDistanceChart
from gui.methods.dbscan.overlay import NeighbourhoodOverlay
from gui.methods.dbscan.suggested import SuggestedEps
from gui.methods.extras import Extras
from gui.methods.hdbscan.chart import CondensedChart
from gui.methods.hdbscan.overlay import TreeOverlay
from gui.methods.hierarchy.dendrogram import DendrogramChart
from gui.methods.hierarchy.overlay import MergeOverlay
from gui.methods.kmeans.crosscheck import Crosscheck
from gui.methods.kmeans.given import GivenCentres
from gui.methods.kmeans.overlay import CentresOverlay
from gui.methods.kmedoids.overlay import MedoidsOverlay
from gui.methods.objective import ObjectiveCurve
from gui.methods.soft.ellipses import EllipsesOverlay
from gui.methods.soft.fuzziness import FuzzinessSlider
from gui.methods.soft.overlay import SoftOverlay
from gui.methods.spectral.chart import EigenvalueChart
from gui.methods.spectral.overlay import GraphOverlay


@dataclass(frozen=True)
class MethodView:
    overlay: type[Overlay]
    chart: type[Chart]
    controls: type[Extras] | None = None  # shown below its settings
    checks: type[Extras] | None = None  # shown below its scores


VIEWS: dict[type[Method], MethodView] = {
    KMeans: MethodView(CentresOverlay, ObjectiveCurve, GivenCentres, Crosscheck),
    KMedoids: MethodView(MedoidsOverlay, ObjectiveCurve),
    Mixture: MethodView(EllipsesOverlay, ObjectiveCurve),
    Fuzzy: MethodView(SoftOverlay, ObjectiveCurve, FuzzinessSlider),
    Bisecting: MethodView(SplitOverlay, SplitTree),
    HDBSCAN: MethodView(TreeOverlay, CondensedChart),
    Spectral: MethodView(GraphOverlay, EigenvalueChart),
    Hierarchical: MethodView(MergeOverlay, DendrogramChart),
    DBSCAN: MethodView(NeighbourhoodOverlay, KDistanceChart, SuggestedEps),
}
