"""The line below DBSCAN's settings: the eps that was suggested, or the way back to it."""

from PySide6.QtWidgets import QWidget

from algorithms.core.text import tr
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.dbscan.steps import Finish
from algorithms.space.distances import with_unit
from gui.methods.extras import Extras
from gui.state.document import Document
from gui.widgets import basics


class SuggestedEps(Extras):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document)
        self.note = basics.label(role="note", wrap=True)
        tip = tr("The eps whose clusters agree best with the data's dense groups.")
        self.back = basics.button(tr("Use the suggested eps"), tip, self._suggest, "link")
        self.setLayout(basics.column(self.note, self.back))
        for signal in (document.recipe_changed, document.result_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _suggest(self) -> None:
        self.document.edit_method(self.document.recipe.method.edited(eps=None))

    def _refresh(self) -> None:
        method, result = self.document.recipe.method, self.document.result
        last = result.own_steps[-1] if result and result.recipe.method == method else None
        automatic = isinstance(method, DBSCAN) and method.eps is None
        self.back.setVisible(not automatic)
        on_map = self.document.data.features.space == "great-circle"
        self.note.setVisible(automatic or on_map)
        if not automatic:
            self.note.setText(tr("eps is in kilometres."))
        elif isinstance(last, Finish):
            self.note.setText(
                tr("The data suggests eps {eps}.", eps=with_unit(last.story.eps, last.story.distance))
            )
        else:
            self.note.setText(tr("Run suggests an eps from the data."))
