"""A board with a pane for each frame."""

from PySide6.QtWidgets import QWidget

from gui.canvas.linked_board import LinkedBoard
from gui.canvas.method_view import MethodViews
from gui.canvas.pane import Pane
from gui.state.jobs import Worker
from gui.state.run import Frame


class ScatterBoard(LinkedBoard):
    def __init__(self, views: MethodViews, parent: QWidget | None, worker: Worker | None) -> None:
        super().__init__(parent, worker)
        self.views = views
        self.panes: list[Pane] = []

    def refresh(self) -> None:
        self.fill_panes([(frame, "cluster") for frame in self.frames])

    def fill_panes(self, contents: list[tuple[Frame, str]]) -> None:
        """One pane for each frame, coloured as its string says."""
        changed = len(contents) != len(self.panes)
        while len(self.panes) > len(contents):
            self.panes.pop().discard()
        for frame, _ in contents[len(self.panes) :]:
            self.panes.append(Pane(self, self.views, frame))
            self.panes[-1].view.sigRangeChangedManually.connect(self._follow_view)
        for pane, (frame, colour_by) in zip(self.panes, contents, strict=True):
            pane.selection = self.selection
            pane.show_frame(frame, colour_by)
        if changed:
            self.arrange()
        self.refreshed.emit()

    def _follow_view(self) -> None:
        leader = next((pane for pane in self.panes if pane.view is self.sender()), None)
        for pane in self.panes:
            if leader and pane is not leader and pane.projection is leader.projection:
                pane.at_home = False
                pane.view.setRange(leader.view.viewRect(), padding=0)

    def zoom_to(self, zoom: tuple[float, float, float, float] | None) -> None:
        self.reset_view()
        if zoom and -1e120 < zoom[0] < zoom[1] < 1e120 and -1e120 < zoom[2] < zoom[3] < 1e120:
            for pane in self.panes:
                pane.at_home = False
                pane.view.setRange(xRange=zoom[:2], yRange=zoom[2:], padding=0)

    def reset_view(self) -> None:
        for pane in self.panes:
            pane.reset_view()

    def restyle(self) -> None:
        super().restyle()
        if self.frames:
            self.refresh()
