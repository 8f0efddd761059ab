"""The button that asks scikit-learn for a second opinion."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from algorithms.core import text
from algorithms.core.text import number, tr
from algorithms.methods.kmeans.crosscheck import Agreement, crosscheck
from algorithms.methods.kmeans.method import KMeans
from gui.methods.extras import Extras
from gui.state.document import Document
from gui.widgets import basics


class Crosscheck(Extras):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document)
        self._worker = document.jobs.worker()
        tip = tr("Run scikit-learn from the same starting centres, and compare it with our Lloyd iterations.")
        self.button = basics.button(tr("Check with scikit-learn"), tip, self._check)
        self.algorithm = basics.Combo(
            tr("scikit-learn's algorithm"), {"lloyd": tr("Lloyd"), "elkan": tr("Elkan")}
        )
        self.verdict = basics.label(role="note", wrap=True)
        layout = basics.row(self.button, self.algorithm, self.verdict)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        document.run_changed.connect(self._reset)
        self._reset()

    def _reset(self) -> None:
        self._worker.drop()
        self.verdict.clear()
        self.setVisible(isinstance(self.document.run.method, KMeans))

    def _check(self) -> None:
        result = self.document.result
        if result and isinstance(method := result.recipe.method, KMeans):
            steps: Any = result.own_steps
            self._worker.start(
                partial(crosscheck, result.features, method, steps, self.algorithm.value()), self._show
            )

    def _show(self, agreement: Agreement) -> None:
        if agreement.differing:
            labels = tr(
                "Differs on {some:,} of {rows}; ties can break either way.",
                some=agreement.differing,
                rows=text.rows(agreement.rows),
            )
        else:
            labels = tr("Agrees on all {rows}.", rows=text.rows(agreement.rows))
        figures = tr(
            "Before any refinement, ours against theirs: SSE {sse[0]} and {sse[1]}, "
            "iterations {iterations[0]} and {iterations[1]}; centres at most {gap} apart.",
            sse=[number(each, 9) for each in agreement.sse],
            iterations=agreement.iterations,
            gap=number(agreement.centre_gap, 2),
        )
        self.verdict.setText(f"{labels} {figures}")
