"""The status bar: what is on show, and what is being computed."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QProgressBar, QStatusBar

from algorithms.core import text
from algorithms.core.text import number, percent, tr
from algorithms.data.scaling import scale_names
from algorithms.space.distances import distance_names
from gui.state.workbench import Workbench
from gui.widgets import basics
from gui.widgets.workbench_menus import fill_for_selection


class StatusBar(QStatusBar):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._document = document = bench.document
        self.selected = basics.button("", tr("Move the selected rows, or leave them out."), role="link")
        self.selected.setMenu(QMenu(self))
        self.selected.menu().aboutToShow.connect(partial(fill_for_selection, bench, self.selected.menu()))
        self.back = basics.button("", tr("Use all the rows again."), bench.bring_back, "link")
        self.summary = basics.Line("note")
        self.stage = basics.label(role="note")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(140)
        self.bar.setAccessibleName(tr("Progress"))
        self.cancel = basics.button(tr("Cancel"), tr("Stop the work (Esc)."), document.jobs.cancel, "link")
        self.progress = basics.holder(basics.row(self.stage, self.bar, self.cancel, spacing=10))
        self.setSizeGripEnabled(False)
        self.setContentsMargins(14, 0, 12, 0)
        self.setFixedHeight(28)
        self.addWidget(self.summary, 1)
        for widget in (self.selected, self.back, self.progress):
            self.addPermanentWidget(widget)
        self.progress.hide()
        # Polling keeps a busy worker from flooding the window, and quick work from flashing a bar.
        self._poll = QTimer(self, interval=100)
        self._poll.timeout.connect(self._show_progress)
        document.jobs.changed.connect(self._watch)
        document.result_changed.connect(self._summarise)
        document.selection_changed.connect(self._summarise)
        self._summarise()

    def _watch(self) -> None:
        if not self._document.jobs.working:
            self._poll.stop()
            self.progress.hide()
        elif not self._poll.isActive():
            self._poll.start()

    def _show_progress(self) -> None:
        progress = next((worker.progress for worker in self._document.jobs.working if worker.progress), None)
        self.stage.setText(progress.stage if progress else tr("Working…"))
        fraction = progress.fraction if progress else None
        self.bar.setRange(0, 0 if fraction is None else 1000)
        self.bar.setValue(int(1000 * (fraction or 0)))
        self.progress.show()

    def _summarise(self) -> None:
        features, result = self._document.data.features, self._document.result
        selection = self._document.selection
        self.selected.setVisible(selection is not None)
        if selection is not None:
            count = int(selection.sum())
            rows = features.row_title(int(selection.argmax()))[:60] if count == 1 else text.rows(count)
            self.selected.setText(basics.plain_menu_text(tr("{rows} selected", rows=rows)))
        self.back.setVisible(features.withheld > 0)
        inside = self._bench.outside is not None
        self.back.setText(
            tr("Back out of this cluster")
            if inside
            else tr("Bring back {rows}", rows=text.rows(features.withheld))
        )
        parts = [features.table.name, text.rows(len(features))]
        if left_out := len(features.table) - len(features):
            parts.append(tr("{count:,} left out", count=left_out))
        if features.filled:
            parts.append(tr("{count:,} filled in", count=features.filled))
        if features.measured:
            parts.append(text.columns(len(features.used_columns)))
        if features.choices.is_by_distance:
            parts += [] if features.places else [distance_names()[features.space]]
        elif features.scale != "none":
            parts.append(tr("scaling: {name}", name=scale_names()[features.scale]))
        if result:
            parts.append(result.outcome.summary)
            if result.indices.noise:
                parts.append(tr("{share} noise", share=percent(result.indices.noise / len(features))))
            parts += result.fit()
            if result.silhouette:
                mean = ("" if result.silhouette.exact else "≈") + number(result.silhouette.mean, 3)
                parts.append(tr("silhouette {value}", value=mean))
        self.summary.setText(" · ".join(parts))
