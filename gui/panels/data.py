"""The data panel: where the data comes from, and how it is prepared."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from algorithms.core import text
from algorithms.core.text import tr
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation, dropping_name
from algorithms.data.scaling import scale_names
from algorithms.data.sources import Drawn, origin_of
from gui.panels.drawing import DrawingTools
from gui.panels.table_source import TableSource
from gui.state.document import Document
from gui.state.sketch import Sketch
from gui.state.work import kind_of
from gui.widgets import basics
from gui.widgets.form import Form


class DataPanel(QWidget):
    refused = Signal(str)

    def __init__(self, document: Document, sketch: Sketch) -> None:
        super().__init__()
        self._document = document
        self._generated = Generated()
        self._source_shown: object = None
        self.kinds = basics.Segments(
            {
                "file": (tr("File"), tr("Cluster a table of your own, or an example.")),
                "generate": (tr("Generate"), tr("Make data with a known structure.")),
                "draw": (tr("Draw"), tr("Draw points on the canvas.")),
            }
        )
        self.table_source = TableSource(document)
        self.generator = Form(Generated.options())
        self.drawing = DrawingTools(sketch)
        self._sketch = sketch
        self._pages: dict[str, QWidget] = {
            "file": self.table_source,
            "generate": self.generator,
            "draw": self.drawing,
        }
        self.preparation = Form(Preparation.options())
        self.note = basics.label(role="note", wrap=True)
        self.way_out = basics.button("", tr("Overrule the automatic preparation."), self._overrule, "link")
        heading = basics.label(tr("Data"), "heading")
        self.setLayout(
            basics.column(
                heading,
                self.kinds,
                *self._pages.values(),
                self.preparation,
                self.note,
                basics.row(self.way_out, basics.STRETCH),
                spacing=6,
            )
        )

        self.kinds.chosen.connect(self._choose_kind)
        self.generator.edited.connect(self._edit_generator)
        self.generator.refused.connect(self.refused)
        self.preparation.edited.connect(self._edit_preparation)
        document.recipe_changed.connect(self._refresh)
        self._refresh()

    def _choose_kind(self, kind: str) -> None:
        self._show_page(kind)
        if work := self._document.works.last_of_kind.get(kind):
            self._document.go_to(work.latest)
        elif kind == "draw":
            self._document.open(Drawn())

    def _show_page(self, kind: str) -> None:
        self.kinds.set_value(kind)
        self._sketch.active = kind == "draw"
        for name, page in self._pages.items():
            page.setVisible(name == kind)

    def _edit_generator(self, field: str, value: Any) -> None:
        source = Generated.of(value) if field == "shape" else replace(self._generated, **{field: value})
        self._document.open(source)

    def _edit_preparation(self, field: str, value: Any) -> None:
        self._document.edit_preparation(**{field: value})

    def _overrule(self) -> None:
        changes = self._document.data.features.choices.way_out()[1]
        if isinstance(spared := changes.get("no_log"), tuple):
            changes["no_log"] = self._document.recipe.preparation.no_log + spared
        self._document.edit_preparation(**changes)

    def _refresh(self) -> None:
        recipe, features = self._document.recipe, self._document.data.features
        origin = origin_of(recipe.source)
        if isinstance(origin, Generated):
            self._generated = origin
        if recipe.source != self._source_shown:
            self._source_shown = recipe.source
            self._show_page(kind_of(recipe.source))
        self.generator.show_values(self._generated)
        for field in self.generator.fields:
            self.generator.set_row_visible(field, self._generated.uses(field))
        self.preparation.show_values(recipe.preparation)
        chosen = tr("Auto: {guess}", guess=scale_names()[features.scale])
        self.preparation.rename_first(
            "scale", chosen if self._document.data.preparation.scale == "auto" else scale_names()["auto"]
        )
        left_out = len(features.table) - len(features)
        self.preparation.set_row_visible(
            "missing",
            bool(left_out or features.filled or features.gaps is not None) and features.matrix is None,
        )
        self.preparation.rename_first("missing", dropping_name(features.space))
        self.way_out.setText(features.choices.way_out()[0])
        only_choice = (
            features.choices.reason in ("asked", "one unit", "one column", "shapes")
            and not features.choices.skewed
        )
        self.way_out.setVisible(not (only_choice or features.choices.is_by_distance))
        self.preparation.set_row_visible("scale", features.has_coordinates)
        notes = [features.choices.sentence()]
        if left_out:
            notes.append(tr("{rows} left out.", rows=text.rows(left_out)))
        if features.filled:
            notes.append(tr("{rows} filled in.", rows=text.rows(features.filled)))
        self.note.setText(" ".join(notes))
