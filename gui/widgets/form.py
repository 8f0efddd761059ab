"""A form built from a list of options."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox, QWidget

from algorithms.core.options import Choice, Option, Real, Whole
from algorithms.core.text import tr
from gui.widgets import basics

LABEL_WIDTH = 100


def typed_number(text: str) -> float | None:
    """A number as the locale writes it or, failing that, with either decimal mark."""
    text = text.strip().replace("−", "-")
    value, fits = QLocale().toDouble(text)
    if fits and not re.match(r"[-+]?0\d*[.,]", text):  # no number of thousands starts with 0
        return value
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None


def number_to_type(value: float, digits: int) -> str:
    """What `typed_number` reads back."""
    return f"{value:.{digits}g}".replace(".", QLocale().decimalPoint())


def _is_window_shortcut(event: QEvent, editing: bool) -> bool:
    """Text boxes claim Ctrl+E, Ctrl+K, Ctrl+Z and more, which here belong to the menus."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    keys = (
        Qt.Key.Key_D,
        Qt.Key.Key_E,
        Qt.Key.Key_F,
        Qt.Key.Key_K,
        *(() if editing else (Qt.Key.Key_Z, Qt.Key.Key_Y)),
    )
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier) and event.key() in keys


class WholeBox(QSpinBox):
    chosen = Signal(object)

    def __init__(self, option: Whole) -> None:
        super().__init__(minimum=option.low - option.automatic, maximum=min(option.high, 2**31 - 1))
        # Automatic is one below the lowest number, or an empty box.
        self.setSpecialValueText(tr("Automatic") * option.automatic)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(60)
        self.valueChanged.connect(self._announce)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt's own check refuses the locale's thousands separator."""
        if self.specialValueText() and not text:
            return QValidator.State.Acceptable, text, position
        checked = super().validate(text.replace(self.locale().groupSeparator(), ""), position)
        return checked[0], text, position

    def valueFromText(self, text: str) -> int:
        if self.specialValueText() and not text:
            return self.minimum()
        return super().valueFromText(text.replace(self.locale().groupSeparator(), ""))

    def _announce(self, value: int) -> None:
        self.chosen.emit(None if self.specialValueText() and value == self.minimum() else value)

    def set_value(self, value: int | None) -> None:
        value = self.minimum() if value is None else value
        if value != self.value():
            self.blockSignals(True)
            self.setValue(min(value, self.maximum()))
            self.blockSignals(False)

    def commit(self) -> bool:
        self.interpretText()
        return True

    def event(self, event: QEvent) -> bool:
        return _is_window_shortcut(event, editing=False) or super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class TextBox(QLineEdit):
    """Announces its text once the typing is done."""

    typed = Signal(str)

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder)
        self.editingFinished.connect(self.commit)

    def event(self, event: QEvent) -> bool:
        return _is_window_shortcut(event, self.isModified()) or super().event(event)

    def commit(self) -> bool:
        """False if the text is refused."""
        if not self.isModified():
            return True
        self.setModified(False)
        return self._take(self.text().strip())

    def _take(self, typed: str) -> bool:
        self.typed.emit(typed)
        return True


class RealBox(TextBox):
    """Takes any magnitude, which a spin box with fixed decimals cannot."""

    chosen = Signal(object)
    refused = Signal(str)

    def __init__(self, option: Real) -> None:
        super().__init__(tr("Automatic") if option.automatic else "")
        self._option = option
        self._value: float | None = None

    def set_value(self, value: float | None) -> None:
        if value != self._value or not self.isModified():
            self._value = value
            self.setText("" if value is None else number_to_type(value, 6))

    def _take(self, typed: str) -> bool:
        value = typed_number(typed)
        if (value is not None or not typed) and self._option.accepts(value):
            self.chosen.emit(value)
            return True
        self.set_value(self._value)
        self.refused.emit(self._option.complaint(typed or "–"))
        return False


Field = WholeBox | RealBox | basics.Combo


def form_layout() -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(6)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
    return layout


def add_field(layout: QFormLayout, name: str, tip: str, field: QWidget) -> None:
    label = basics.label(name, "muted")
    label.setMinimumWidth(LABEL_WIDTH)
    field.setAccessibleName(name)
    for widget in (label, field):
        widget.setToolTip(basics.plain_tip(tip))
    layout.addRow(label, field)


class Form(QWidget):
    edited = Signal(str, object)
    refused = Signal(str)

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self.fields: dict[str, Field] = {}
        self.rows = form_layout()
        self.setLayout(self.rows)
        for option in options:
            field = self.fields[option.field] = self._field(option)
            field.chosen.connect(lambda value, name=option.field: self.edited.emit(name, value))
            add_field(self.rows, option.label, option.tip, field)

    def _field(self, option: Option) -> Field:
        if isinstance(option, Choice):
            return basics.Combo(option.label, option.choices)
        if isinstance(option, Whole):
            return WholeBox(option)
        assert isinstance(option, Real)
        box = RealBox(option)
        box.refused.connect(self.refused)
        return box

    def show_values(self, settings: Any) -> None:
        for name, field in self.fields.items():
            field.set_value(getattr(settings, name))

    def rename_first(self, name: str, words: str) -> None:
        """A default whose meaning depends on the data."""
        field = self.fields[name]
        assert isinstance(field, basics.Combo)
        field.setItemText(0, words)

    def set_row_visible(self, name: str, visible: bool) -> None:
        self.rows.setRowVisible(self.fields[name], visible)


def commit_typing(within: QWidget) -> bool:
    """Take what has been typed but not yet entered. False if it is refused."""
    box = within.focusWidget()
    return box.commit() if isinstance(box, WholeBox | TextBox) else True
