"""Colouring the points by their clusters, or by any column."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from algorithms.core.arrays import UNASSIGNED
from algorithms.core.text import number, tr
from algorithms.data.table import Column
from gui import theme
from gui.canvas.markers import DISC
from gui.canvas.points import PointStyle
from gui.canvas.styles import class_shapes
from gui.state.run import Run

_STEPS, _NAMED = 25, 12


@dataclass(frozen=True, eq=False)
class Colouring:
    style: PointStyle
    legend: list[tuple[str, QColor, int]]

    def colour(self, point: int) -> QColor:
        return QColor(*self.style.colours[self.style.codes[point], :3].tolist())


def by_cluster(run: Run) -> Colouring:
    if not (result := run.result):
        return Colouring(PointStyle.plain(len(run.features)), [])
    legend = [(f"{i + 1}  {result.name(i)}".strip(), run.colour(i), DISC) for i in range(min(result.k, 30))]
    return Colouring(PointStyle.of(result.labels, theme.cluster_colours(run.slots(result.k))), legend)


def by_column(run: Run, column: Column) -> Colouring:
    """Numbers go by rank, so that a few large ones cannot take the whole ramp. A gap is grey."""
    if column.numbers is None:
        codes, names = column.categories[0][run.features.rows], column.categories[1]
        common = np.argsort(-np.bincount(codes + 1, minlength=len(names) + 1)[1:], kind="stable")[:_NAMED]
        numbers = np.full(len(names) + 1, UNASSIGNED, np.int32)
        numbers[common], shapes = np.arange(len(common)), class_shapes(len(common))
        legend = [(names[each], theme.cluster_colour(i), int(shapes[i])) for i, each in enumerate(common)]
        legend += [(tr("others"), QColor(theme.current().point), DISC)] * (len(names) > _NAMED)
        return Colouring(
            PointStyle.of(numbers[codes], theme.cluster_colours(np.arange(len(common))), shapes), legend
        )
    values = column.numbers[run.features.rows]
    known = values[~np.isnan(values)]
    if not len(known):
        return Colouring(PointStyle.plain(len(values)), [])
    edges = np.unique(
        np.quantile(known[:: 1 + len(known) // 50_000], np.linspace(0, 1, _STEPS), method="nearest")
    )
    ramp = pg.colormap.get("viridis").getLookupTable(0.1, 0.92, max(len(edges), 2), alpha=False)
    steps = np.where(np.isnan(values), UNASSIGNED, np.searchsorted(edges, values).clip(max=len(edges) - 1))
    words, marked = (
        dict(column.levels),
        np.unique(np.linspace(0, len(edges) - 1, 5).round().astype(int))[::-1],
    )
    legend = [
        (words.get(edges.item(i)) or number(edges.item(i)), QColor(*ramp[i].tolist()), DISC)
        for i in marked.tolist()
    ]
    return Colouring(PointStyle.of(steps.astype(np.int32), ramp), legend)
