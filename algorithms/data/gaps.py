"""Columns that are not worth the rows which their gaps would cost."""

import numpy as np

from algorithms.core.arrays import Bools, Floats
from algorithms.data.table import Column

# One of n columns is worth an nth of the rows, which keeps the most cells. But no column of a wide table
# goes for a handful of rows, and none of a narrow table stays at the price of very many.
_LEAST_WORTH, _MOST_WORTH = 0.05, 0.2
_SMALL_LOSS, _HEAVY_LOSS = 0.1, 0.3  # between these, a column goes only if it alone costs very many rows
_FEWEST_ROWS = 5
_FEWEST_COLUMNS = 2


def costly_columns(columns: list[Column]) -> dict[str, int]:
    """The columns to leave out, each with the number of rows that ticking it again would cost."""
    gappy = [column for column in columns if column.missing]
    if len(columns) <= _FEWEST_COLUMNS or sum(c.missing for c in gappy) <= _SMALL_LOSS * len(columns[0]):
        return {}
    gaps = np.array([column.is_missing() for column in gappy])
    if len(gappy) == len(columns):
        gaps = gaps[:, ~gaps.all(axis=0)]  # no choice saves an empty row
    loss = gaps.any(axis=0).mean()
    if loss <= _SMALL_LOSS:
        return {}
    worth = _worth(len(columns))
    dropped = _best_to_drop(gaps, len(columns), worth)
    # A column may have come along only because its gaps lie in the rows of others.
    complete = ~np.delete(gaps, dropped, axis=0).any(axis=0)
    for position in dropped[::-1]:
        cost = np.count_nonzero(gaps[position] & complete)
        if cost < max(_FEWEST_ROWS, (_LEAST_WORTH if loss > _HEAVY_LOSS else _MOST_WORTH) * complete.sum()):
            dropped.remove(position)
            complete &= ~gaps[position]
    return {gappy[position].name: int(np.count_nonzero(gaps[position] & complete)) for position in dropped}


def _worth(count: int) -> Floats:
    """The share of the rows that the first, second, … column to go must win, as a logarithm."""
    return -np.log1p(-np.clip(1 / np.arange(count, _FEWEST_COLUMNS, -1), _LEAST_WORTH, _MOST_WORTH))


def _best_to_drop(gaps: Bools, count: int, worth: Floats) -> list[int]:
    """Columns are tried together, the costliest first: gaps in the same rows are saved only together."""
    lacking, missing = gaps.sum(axis=0), gaps.sum(axis=1)
    # Gaps that all the columns have alike are no column's fault.
    usual = np.quantile(np.r_[missing, np.zeros(count - len(gaps))], 0.25, method="lower")
    blame = [(1 / lacking[each]).sum() for each in gaps]
    order = [i for i in np.argsort(blame, kind="stable")[::-1].tolist() if missing[i] > 2 * usual][
        : len(worth)
    ]
    complete = [np.count_nonzero(lacking == 0)]
    for position in order:
        lacking -= gaps[position]
        complete.append(np.count_nonzero(lacking == 0))
    gain = np.log1p(complete) - np.r_[0, np.cumsum(worth[: len(order)])]
    return order[: gain.argmax()]
