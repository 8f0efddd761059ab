"""The Explore tab: other pictures of the same rows, coloured by the clusters or by any column."""

from itertools import combinations
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from algorithms.core.text import tr
from algorithms.insight import embedding, pictures
from algorithms.space.projection import project
from gui import theme
from gui.canvas import colouring
from gui.canvas.colouring import Colouring
from gui.canvas.explorer import Biplot, Explorer, LassoScatter
from gui.canvas.heat_map import ClusteredHeatMap
from gui.canvas.lines import line_plots
from gui.state.document import Document
from gui.state.run import Run
from gui.tabs.base import Tab
from gui.widgets import basics

_MATRIX, _LISTED = 4, 500  # axes, and columns to colour by


def _views() -> dict[str, tuple[str, str]]:
    """Each one's name, and how to read it."""
    return {
        "components": (
            tr("PCA"),
            tr("The two directions of most variation. An arrow points to where its column is high."),
        ),
        "embedding": (
            tr("Embedding"),
            tr(
                "t-SNE keeps neighbours together. "
                "The sizes of the groups, and the distances between them, mean nothing."
            ),
        ),
        "matrix": (tr("Scatter matrix"), tr("The columns that part the clusters best, two at a time.")),
        "heat": (
            tr("Heat map"),
            tr("The columns that part the clusters best. Orange is above a column's mean, and blue below."),
        ),
        "lines": (
            tr("Lines"),
            tr("A line for each row, across the columns. The thick one is the cluster's median."),
        ),
    }


def _compute(view: str, run: Run) -> Any:
    features, labels = run.features, run.result.labels if run.result else None
    distances = run.method.distances(features)
    if view == "embedding":
        return features.remembered("embedding", distances.name, lambda: embedding.embed(distances))
    if view == "components":
        return project(features, None)
    if view == "matrix":
        some = slice(None, None, 1 + len(features) // 20_000)
        telling = pictures.telling_axes(features.columns[:, some], None if labels is None else labels[some])
        return [project(features, pair) for pair in combinations(telling[:_MATRIX].tolist(), 2)]
    return pictures.heat_map(distances, labels) if view == "heat" else pictures.profile_lines(features)


class ExploreTab(Tab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.view = "components"
        self.views = basics.Segments(_views())
        self.views.setFixedWidth(500)
        self.colour_by = basics.Combo(tr("Colour"))
        self.colour_by.setFixedWidth(230)
        self.board, self.reading = Explorer(self), basics.label(role="note", wrap=True)
        self.empty = basics.label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(basics.card(self.empty))
        self._pages.addWidget(self.board)
        layout = basics.column(
            basics.row(self.views, basics.STRETCH, self.colour_by), self._pages, self.reading, spacing=6
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._worker = document.jobs.worker()
        self._wanted: tuple[object, ...] = ()
        self._drawn: tuple[object, ...] = ()

        self.views.chosen.connect(self._choose_view)
        self.board.selected.connect(self._select)
        for signal in (self.colour_by.chosen, document.selection_changed, self.board.restyled):
            signal.connect(self.invalidate)
        for signal in (self._worker.cancelled, self._worker.failed):
            signal.connect(self._stopped)
        document.data_changed.connect(self._follow_data)
        self._follow_data()

    def _select(self, points: Any) -> None:
        if self.board.features is self.document.data.features:
            self.document.select(points)

    def _choose_view(self, view: str) -> None:
        self.view = view
        self.invalidate()

    def _stopped(self) -> None:
        self._wanted = ()
        self.empty.setText(tr("Stopped. Choose another view, or come back to this one."))

    def _follow_data(self) -> None:
        features, chosen = (
            self.document.data.features,
            self.colour_by.value() if self.colour_by.count() else None,
        )
        used = set(features.used_columns)
        columns = sorted(
            (c for c in features.table.columns if c.kind != "empty"), key=lambda c: c.name in used
        )
        choices = {c.name: tr("Colour by {name}", name=c.name) for c in columns[:_LISTED]}
        self.colour_by.set_choices({None: tr("Colour by cluster"), **choices})
        self.colour_by.set_value(chosen if chosen in choices else None)
        self._worker.drop()
        self._wanted = self._drawn = ()
        if features.reduction and features.reduction.scales_rows:
            self.view = "lines"
        elif self.view == "embedding":  # too slow to start unasked
            self.view = "components"
        self.views.set_value(self.view)

    def refresh(self) -> None:
        run, view, name = self.document.run, self.view, self.colour_by.value()
        features, result = run.features, run.result
        self.reading.setText(_views()[view][1] + self._sampling(len(features)))
        width = len(features.measured if view in ("heat", "lines") else features.axes)
        if len(features) < 5 or (width < 2 and view != "embedding"):
            self._worker.drop()
            self._wanted = ()
            lacking = tr("This view needs columns of measurements, and a matrix has only distances.")
            few = tr("This view needs at least five rows and two columns.")
            self._say(lacking if len(features) >= 5 and not features.measured else few)
            return
        picture = view, features, result and result.clustering, result and result.names, theme.current()
        if (*picture, name) == self._wanted:
            if not self._worker.busy:
                self.board.show_points(self.board.colouring, self.document.selection)
            return
        self._wanted, is_new = (*picture, name), picture != self._drawn
        if is_new:
            self._drawn = ()
            self._say(tr("Working…"))

        def work() -> tuple[Any, Colouring]:
            colours = (
                colouring.by_cluster(run) if name is None else colouring.by_column(run, features.table[name])
            )
            return _compute(view, run) if is_new else None, colours

        def show(made: tuple[Any, Colouring]) -> None:
            self.board.features, self._drawn = features, picture
            if is_new:
                self._build(view, run, made[0])
            self.board.show_points(made[1], self.document.selection)
            self._pages.setCurrentWidget(self.board)

        self._worker.start(work, show)

    def _sampling(self, rows: int) -> str:
        most = {"embedding": embedding.ROWS, "heat": pictures.HEAT_ROWS, "lines": pictures.LINES}.get(
            self.view, rows
        )
        return " " + tr("A sample of {count:,} rows.", count=most) if rows > most else ""

    def _say(self, words: str) -> None:
        self.empty.setText(words)
        self._pages.setCurrentIndex(0)

    def _build(self, view: str, run: Run, made: Any) -> None:
        board, features = self.board, run.features
        if view == "components" and features.matrix is None:
            board.show_cards([Biplot(board, features, made, pictures.loadings(features, made))])
        elif view in ("components", "embedding"):
            board.show_cards([scatter := LassoScatter(board, features, made)])
            scatter.set_bare(view == "embedding")
        elif view == "matrix":
            board.show_cards([LassoScatter(board, features, each) for each in made], min(len(made), 3))
        elif view == "heat":
            board.show_cards([ClusteredHeatMap(board, made)])
        else:
            plots = line_plots(board, run, made)
            board.show_cards(plots, int(np.ceil(len(plots) ** 0.5)))
