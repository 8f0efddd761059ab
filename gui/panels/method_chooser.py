"""The list of methods, by family, each with a line on when to use it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QStandardItemModel
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate

from algorithms.clustering.method import Method, family_names
from algorithms.core.text import tr
from gui import paint, theme
from gui.guard import guarded
from gui.widgets import basics

_ABOUT = Qt.ItemDataRole.AccessibleDescriptionRole


class _Entries(QStyledItemDelegate):
    def sizeHint(self, option: Any, index: Any) -> QSize:
        about = index.data(_ABOUT) or ""
        return QSize(round(paint.width_of(about, 12)) + 24, 44 if about else 26)

    @guarded
    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        area, colours, about = QRectF(option.rect), theme.current(), index.data(_ABOUT)
        painter.fillRect(
            area, colours.wash if option.state & QStyle.StateFlag.State_Selected else colours.card
        )
        if about:
            paint.text(painter, area.adjusted(12, 3, -4, -21), index.data(), bold=True)
            paint.text(painter, area.adjusted(12, 22, -4, -4), about, 12, colours.muted)
        else:
            paint.text(painter, area.adjusted(12, 6, -4, 0), index.data(), 12, colours.accent, bold=True)


class MethodChooser(basics.Combo):
    def __init__(self, methods: Sequence[type[Method]]) -> None:
        choices: dict[object, str] = {}
        for family, name in family_names().items():
            members: dict[object, str] = {
                kind: kind.title() for kind in methods if kind.traits.family == family
            }
            choices |= {family: name, **members} if members else {}
        super().__init__(tr("Algorithm"), choices)
        self.setToolTip(tr("The clustering method."))
        self.setView(QListView())
        self.setItemDelegate(_Entries(self))
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        for row, choice in enumerate(choices):
            if isinstance(choice, type) and issubclass(choice, Method):
                self.setItemData(row, choice.about(), _ABOUT)
            else:
                model.item(row).setEnabled(False)
