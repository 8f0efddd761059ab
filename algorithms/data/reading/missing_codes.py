"""Numbers that stand for "no value", such as -999."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from algorithms.core.compiled import map_chunks
from algorithms.data.table import Column

# Nines, sevens or eights, or a round negative number. Any other repeated extreme is taken as real.
_LOOKS_LIKE_CODE = re.compile(r"-?99+[78]?(\.9+)?|-?7{3,}|-?8{3,}|-[1-9]0*|-77|-88|-32768|32767|65535")
_FEWEST_OTHER_VALUES = 4


@dataclass(frozen=True)
class _Suspect:
    value: float
    repeated: bool  # or so blatant that once is enough
    far: bool
    only_negative: bool


def mark_missing_codes(columns: list[Column]) -> list[Column]:
    suspects = map_chunks(lambda i, _: _suspects(columns[i]), len(columns), 1)
    everyone = [suspect for found in suspects for suspect in found]
    codes = {suspect.value for suspect in everyone if suspect.repeated and suspect.far}
    negatives = Counter(suspect.value for suspect in everyone if suspect.only_negative)
    codes |= {value for value, count in negatives.items() if count > 1}
    return [
        column.with_code(next((suspect.value for suspect in found if suspect.value in codes), None))
        for column, found in zip(columns, suspects, strict=True)
    ]


def _suspects(column: Column) -> list[_Suspect]:
    if column.numbers is None:
        return []
    found = []
    for value in {float(np.fmin.reduce(column.numbers)), float(np.fmax.reduce(column.numbers))}:
        if not _LOOKS_LIKE_CODE.fullmatch(f"{value:.15g}"):
            continue
        is_value = column.numbers == value
        others = column.numbers[~is_value & ~np.isnan(column.numbers)]
        distinct = len(np.unique(others[:: 1 + len(others) // 10_000]))
        # Beside a short scale only nines are suspect: -10, 0, 1 could be three real answers.
        if distinct < (2 if "99" in str(value) else _FEWEST_OTHER_VALUES):
            continue
        low, high = others.min(), others.max()
        gap = max(low - value, value - high)
        on_the_scale = value == -1 and low == 0 and high <= 10 and bool((others == np.rint(others)).all())
        # A round negative among other negatives may be a cluster, unless it is very far off.
        far = gap > (high - low) * (1 if "99" in str(value) or low >= 0 else 3)
        only_negative = value < 0 <= low and not on_the_scale
        if far or only_negative:
            blatant = "999" in str(value) and gap > 10 * (high - low)
            found.append(_Suspect(value, is_value.sum() > 1 or blatant, far, only_negative))
    return sorted(found, key=lambda suspect: suspect.value)
