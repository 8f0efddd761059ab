"""The steps of spectral clustering."""

from dataclasses import dataclass

import numpy as np

from algorithms.clustering.step import Beginning, Step, nearest_rows
from algorithms.core import text
from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.text import number, tr
from algorithms.data.features import Features
from algorithms.methods.kmeans.steps import Partition
from algorithms.methods.spectral.graph import Graph


@dataclass(frozen=True, eq=False)
class Network:
    """Identical rows are one node."""

    graph: Graph
    rows: Ints  # a row for each node
    node_of: Ints  # and a node for each row
    distance: str


@dataclass(frozen=True, eq=False)
class Embedding:
    network: Network
    eigenvalues: Floats  # a few more than k, to show the gap
    space: Features  # of the nodes
    picture: Floats  # 2 × rows, within a circle of radius 1


@dataclass(frozen=True, eq=False)
class Unlinked(Beginning):
    @property
    def line(self) -> None:
        return None

    def caption(self) -> str:
        return tr("{points}. What counts is who is linked to whom.", points=text.points(self.count))


@dataclass(frozen=True, eq=False)
class Link(Beginning):
    network: Network
    k: int

    @property
    def line(self) -> int:
        return 0

    def name(self) -> str:
        return tr("link")

    def caption(self) -> str:
        graph = self.network.graph
        said = tr("Each point is linked to its {count} nearest.", count=graph.neighbours.shape[1])
        if graph.pieces > self.k:
            return (
                said
                + " "
                + tr("The graph is in {count:,} pieces, so the closest are joined.", count=graph.pieces)
            )
        return said + (" " + tr("The graph is in {count:,} pieces.", count=graph.pieces)) * (graph.pieces > 1)


@dataclass(frozen=True, eq=False)
class Embed(Beginning):
    embedding: Embedding

    @property
    def line(self) -> int:
        return 1

    def name(self) -> str:
        return tr("embed")

    def caption(self) -> str:
        return tr(
            "Each point moves to its values in the first {k} eigenvectors. Linked points come together.",
            k=len(self.embedding.space.axes),
        )


@dataclass(frozen=True, eq=False)
class Within(Step):
    """A step of k-means among the eigenvectors."""

    embedding: Embedding
    inner: Partition
    sizes: Ints

    @property
    def line(self) -> int:
        return 2

    def name(self) -> str:
        return self.inner.name()

    def caption(self) -> str:
        return self.inner.caption()

    def labels(self, features: Features) -> Labels:
        return self.inner.labels(self.embedding.space)[self.embedding.network.node_of]

    def cluster_sizes(self) -> Ints:
        return self.sizes

    def place(self, features: Features, columns: Floats) -> Labels:
        return self.labels(features)[nearest_rows(features, self.embedding.network.distance, columns)[0]]


@dataclass(frozen=True, eq=False)
class Return(Within):
    @property
    def line(self) -> int:
        return 3

    def name(self) -> str:
        return tr("return")

    def caption(self) -> str:
        return tr(
            "The points go back to their places, and keep their {clusters}.",
            clusters=text.clusters(len(self.sizes)),
        )

    def why(self, features: Features, point: int) -> str:
        network, space = self.embedding.network, self.embedding.space
        node, labels = network.node_of[point], self.inner.labels(space)
        near = labels[network.graph.neighbours[node]]
        said = tr(
            "Of its {count} nearest neighbours, {same} are in its cluster.",
            count=len(near),
            same=(near == labels[node]).sum(),
        )
        gaps = np.sort(np.linalg.norm(self.inner.centres - space.points[node], axis=1)).round(9)
        if len(gaps) == 1:
            return said
        values = {"own": number(gaps[0], 2), "other": number(gaps[1], 2)}
        return (
            said
            + " "
            + tr("Among the eigenvectors it is {own} from its centre, and {other} from the next.", **values)
        )
