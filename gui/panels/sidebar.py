"""The two panels and the Run button, which stays in view however long the panels grow."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from algorithms.core.text import tr
from gui.panels.data import DataPanel
from gui.panels.parameters import ParameterPanel
from gui.state.document import Document
from gui.state.finder import Finder
from gui.state.sketch import Sketch
from gui.state.work import kind_of
from gui.widgets import basics
from gui.widgets.form import commit_typing
from gui.widgets.scrolling import FittedScrollArea


def _padded(panel: QWidget) -> QWidget:
    layout = basics.column(panel)
    layout.setContentsMargins(18, 10, 18, 8)
    return basics.holder(layout)


class Sidebar(QWidget):
    started = Signal()
    find_wanted = Signal()
    refused = Signal(str)

    def __init__(self, document: Document, sketch: Sketch, finder: Finder) -> None:
        super().__init__()
        self._document, self._finder = document, finder
        self.data, self.parameters = DataPanel(document, sketch), ParameterPanel(document)
        self.run = basics.button(
            tr("Run"), tr("Cluster the data with these settings (Ctrl+R)."), self._press, "primary"
        )
        tip = tr("Try many methods and settings, and show the best answer (Ctrl+F).")
        self.find_clusters = basics.button("", tip, self._press_find)
        buttons = basics.row(self.find_clusters, self.run)
        for button, share in (self.find_clusters, 2), (self.run, 1):
            button.setFixedHeight(36)
            buttons.setStretchFactor(button, share)
        self.stale = basics.label(tr("The settings have changed since this run."), "note", wrap=True)
        foot = basics.column(self.stale, buttons, spacing=4)
        foot.setContentsMargins(18, 4, 18, 10)
        data, parameters = (FittedScrollArea(_padded(panel)) for panel in (self.data, self.parameters))
        self._panels = data, parameters
        for area in self._panels:
            area.setMinimumHeight(130)
        self._layout = layout = basics.column(
            data, basics.rule(), parameters, basics.STRETCH, foot, spacing=0
        )
        layout.setStretch(3, 0)
        self.setLayout(layout)
        foot.addStrut(280 - 36)
        for panel in (self.data, self.parameters):
            panel.refused.connect(self.refused)
        for signal in (document.jobs.changed, document.recipe_changed, document.run_changed):
            signal.connect(self._refresh)
        self._refresh()

    def put_away(self, away: bool) -> None:
        """A scene of words has no data and no method."""
        self.setEnabled(not away)
        for panel in self._panels:
            panel.setVisible(not away)

    def start(self) -> None:
        if self.isEnabled() and commit_typing(self):
            self._document.set_placing(False)
            self._document.start()
            self.started.emit()

    def _press(self) -> None:
        self._document.jobs.cancel() if self._stoppable else self.start()

    def _press_find(self) -> None:
        self._finder.stop() if self._finder.busy else self.start_finding()

    def start_finding(self) -> None:
        if self.isEnabled() and commit_typing(self):
            self._document.set_placing(False)
            self.find_wanted.emit()

    @property
    def _stoppable(self) -> bool:
        return self._document.running and self._document.run.growing and not self._changed

    @property
    def _changed(self) -> bool:
        return self._document.recipe.method != self._document.run.method

    def _refresh(self) -> None:
        document = self._document
        self.run.setText(tr("Stop") if self._stoppable else tr("Run"))
        self.find_clusters.setText(
            tr("Stop and keep the best") if self._finder.busy else tr("Find the clusters")
        )
        # A table calls for an answer; generated and drawn points, for watching a method.
        main = self.find_clusters if kind_of(document.recipe.source) == "file" else self.run
        # And in a low window, the panel that matters less scrolls first.
        for panel, matters in zip(self._panels, (main is not self.run, main is self.run), strict=True):
            self._layout.setStretchFactor(panel, 10_000 if matters else 100)
        for button in (self.find_clusters, self.run):
            if (role := "primary" * (button is main)) != button.objectName():
                button.setObjectName(role)
                button.style().polish(button)
        self.stale.setVisible(
            bool(document.result) and self._changed and not document.running and not document.loading
        )
