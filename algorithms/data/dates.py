"""A column of dates as days."""

import re
from collections.abc import Iterable

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.text import InputError, quoted, tr
from algorithms.data.table import Column

_NUMBERS_FIRST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2\d")


def is_day_first(texts: Iterable[str]) -> bool | None:
    """None where the dates do not show it."""
    parts = [match for text in texts if (match := _NUMBERS_FIRST.match(text))]
    day_first, month_first = (any(int(match[i]) > 12 for match in parts) for i in (1, 3))
    if parts and not day_first and not month_first and parts[0][2] == ".":
        return True  # nobody writes the month first with dots
    return None if day_first == month_first else day_first


def days_of(column: Column) -> Floats:
    """Since 1970, with NaN for a gap."""
    codes, names = column.categories
    day_first = is_day_first(names)
    if day_first is None and any(
        match and match[1] != match[3] for match in map(_NUMBERS_FIRST.match, names)
    ):
        raise InputError(
            tr(
                "The dates in {name} could have the day or the month first: write them as 2024-01-31.",
                name=quoted(column.name),
            )
        )
    return np.append(parse_days(list(names), bool(day_first)), np.nan)[codes]


def days_of_numbers(values: Floats) -> Floats | None:
    """A spreadsheet's day numbers, 20240131, or Unix time in seconds or milliseconds. None for years."""
    usual = np.nanmedian(values)
    if 19e6 < usual < 22e6:
        distinct, which = np.unique(values, return_inverse=True)
        return parse_days([f"{each:.0f}" for each in distinct])[which]
    if usual > 1e8:
        return values / (86_400_000 if usual > 1e11 else 86_400)
    return values - 25_569 if 10_000 < usual < 100_000 else None


def parse_days(texts: list[str], day_first: bool = False) -> Floats:
    import pandas as pd

    written = pd.Series(texts, dtype=str).str.replace("[年月]", "-", regex=True).str.replace("日", "")
    dates = pd.to_datetime(written, format="ISO8601", errors="coerce", utc=True)
    others = pd.to_datetime(
        written[dates.isna()], format="mixed", dayfirst=day_first, errors="coerce", utc=True
    )
    epoch = pd.Timestamp("1970-01-01", tz="UTC")  # not in nanoseconds, which end in 2262
    days = [(each - epoch) / pd.Timedelta(days=1) for each in (dates, others)]
    return np.asarray(days[0].fillna(days[1]), np.float64)
