"""A board with panes on it: what they share, and how they tell the document what the user did."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from algorithms.core.arrays import Bools, Floats
from algorithms.io.saving.view import Display
from gui.canvas.board import Board
from gui.canvas.pane import Pane
from gui.state.jobs import Worker
from gui.state.run import Frame
from gui.state.sketch import Sketch


class ScatterBoard(Board):
    method_edited = Signal(object, object)  # the new settings, and the step to run to, if any
    selected = Signal(object)
    point_clicked = Signal(object)
    grabbed = Signal()
    refreshed = Signal()

    def __init__(self, parent: QWidget | None, worker: Worker | None) -> None:
        super().__init__(parent)
        self.worker = worker
        self.display = Display()
        self.editable = False
        self.placing = False  # clicks place the method's own things, such as centres
        self.probe: Floats | None = None  # a new point, in the clustered space
        self.selection: Bools | None = None
        self.lassoing = False
        self.sketch: Sketch | None = None
        self.explanation: tuple[int, str, str] | None = None  # a point, a title and some sentences
        self.panes: list[Pane] = []
        self.frames: list[Frame] = []

    def show_frames(self, frames: list[Frame]) -> None:
        if self.frames and frames[0].run.features is not self.frames[0].run.features:
            self.probe = self.selection = None
        if self.frames and frames[0].run is not self.frames[0].run:
            self.explanation = None
        self.frames = frames
        self.refresh()

    def refresh(self) -> None:
        self.fill_panes([(frame, "cluster") for frame in self.frames])

    def fill_panes(self, contents: list[tuple[Frame, str]]) -> None:
        """One pane for each frame, coloured as its string says."""
        changed = len(contents) != len(self.panes)
        while len(self.panes) > len(contents):
            self.panes.pop().discard()
        for frame, _ in contents[len(self.panes) :]:
            self.panes.append(Pane(self, frame))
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

    def hold(self, frame: Frame) -> None:
        self.frames = [frame if each.run is frame.run else each for each in self.frames]
        self.refresh()

    def set_probe(self, probe: Floats | None) -> None:
        self.probe = probe
        self.refresh()

    def set_selection(self, selection: Bools | None) -> None:
        self.selection = selection
        self.refresh()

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
