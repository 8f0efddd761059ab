"""The data panel's page for drawing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from algorithms.core.text import tr
from gui.state.sketch import Sketch
from gui.widgets import basics


class DrawingTools(QWidget):
    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self._sketch = sketch
        self.tools = basics.Segments(
            {
                "point": (tr("Point"), tr("Click to add one point.")),
                "spray": (tr("Spray"), tr("Drag to spray points.")),
                "erase": (tr("Erase"), tr("Drag to rub points out.")),
                "move": (tr("Move"), tr("Drag a point to another place.")),
            }
        )
        self.tools.set_value(sketch.chosen_tool)
        self.live = QCheckBox(tr("Live"))
        self.live.setToolTip(tr("The clusters follow as you draw."))
        self.live.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clear = basics.button(
            tr("Clear"), tr("Remove all the points. Undo brings them back."), sketch.clear
        )
        self.setLayout(
            basics.column(self.tools, basics.row(self.live, basics.STRETCH, self.clear), spacing=6)
        )
        self.tools.chosen.connect(self._choose)
        self.live.toggled.connect(sketch.set_live)

    def _choose(self, tool: str) -> None:
        self._sketch.chosen_tool = tool
