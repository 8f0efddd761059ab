"""The status bar: what is on show, and what is being computed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from algorithms.core import text
from algorithms.core.text import number, percent, tr
from algorithms.data.scaling import scale_names
from algorithms.space.distances import distance_names
from gui.state.document import Document
from gui.widgets import basics


class StatusBar(QStatusBar):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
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
        self.addPermanentWidget(self.progress)
        self.progress.hide()
        # Polling keeps a busy worker from flooding the window, and quick work from flashing a bar.
        self._poll = QTimer(self, interval=100)
        self._poll.timeout.connect(self._show_progress)
        document.jobs.changed.connect(self._watch)
        document.result_changed.connect(self._summarise)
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
