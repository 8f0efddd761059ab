"""Dates that are written as plain numbers: 2024, 20240131, a spreadsheet's 45322, Unix time."""

import numpy as np

from algorithms.data.column_facts import ROWS_TO_TELL, Facts

_DATE_WORDS = {"date", "datetime", "timestamp", "dob", "datum", "fecha", "日期"}
_YEAR_WORDS = {"year", "yr", "jahr", "año", "année", "年份"}
_TIME_WORDS = {"time", "month", "day", "period", "epoch", "created", "updated", "时间"}
_ROWS_TO_SHOW_SHAPE = 30


def is_named_date(facts: Facts) -> bool:
    """The name says "date", and the values can be dates."""
    dated, yearly = facts.mentions(_DATE_WORDS), facts.mentions(_YEAR_WORDS)
    if not (dated or yearly or facts.mentions(_TIME_WORDS)) or facts.mentions({"per", "to"}):
        return False
    if _spells_dates(facts):
        return True
    if facts.names_quantity and not facts.mentions({"of"}):  # "salary_year", but "year of birth"
        return False
    return (
        (facts.is_whole and (dated or yearly) and facts.within(1800, 2200))
        or (facts.is_whole and facts.words == ["month"] and facts.within(1, 12))
        or (dated and facts.within(10_000, 60_000))
        or _is_unix_time(facts, 1e8 if dated else 9e8, 4e9 if dated else 2.2e9)
    )


def looks_like_date(facts: Facts) -> bool:
    """The values alone say "date"."""
    if facts.low < 1900 or len(facts.values) < ROWS_TO_TELL:
        return False
    if _spells_dates(facts) and len(facts.distinct) >= (3 if facts.low > 1e7 else 6):
        return True
    return not facts.names_quantity and (_are_years(facts) or _are_days(facts) or _are_moments(facts))


def _spells_dates(facts: Facts) -> bool:
    """Every value reads as yyyymm or yyyymmdd, perhaps with a time of day after it."""
    scale = next((s for s in (1e2, 1e4, 1e6, 1e8, 1e10) if facts.within(1800 * s, 2200 * s)), None)
    if scale is None or not facts.is_whole:
        return False
    month = facts.values // (scale / 100) % 100
    day = facts.values // (scale / 10_000) % 100 if scale > 100 else 1
    return bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())


def _are_years(facts: Facts) -> bool:
    if not (facts.within(1900, 2040) and facts.is_whole and len(facts.distinct) > 2):
        return False
    # A 2 kg pack that is weighed in grams has the same values, but few of them at either end.
    counts = np.unique(facts.values, return_counts=True)[1]
    evenly = facts.is_even if len(counts) > 12 else counts.min() > counts.max() / 2
    return bool(evenly and (np.diff(facts.distinct) == 1).mean() > 0.7)


def _are_days(facts: Facts) -> bool:
    """A spreadsheet's days, from 1990 to 2036. Incomes lie there too, so the calendar has to show."""
    if not facts.within(32_874, 50_000):
        return False
    days = np.unique(np.floor(facts.distinct))
    gaps = np.diff(days)
    if len(days) < ROWS_TO_TELL or (days % 5 == 0).mean() > 0.8:
        return False
    by_calendar = np.isin(gaps, (7, 14, 28, 29, 30, 31, 90, 91, 92, 365, 366)).mean() > 0.9
    daily = (gaps == 1).mean() > 0.6 and facts.is_ordered
    weekdays_only = len(days) >= _ROWS_TO_SHOW_SHAPE and (days % 7 > 1).all()
    if by_calendar or daily or weekdays_only:
        return True
    in_cents = not facts.is_whole and np.allclose(facts.head, facts.head.round(2), rtol=0, atol=1e-7)
    within_ten_years = facts.high - facts.low < 3700
    return len(facts.values) >= _ROWS_TO_SHOW_SHAPE and within_ten_years and not in_cents and facts.is_even


def _is_unix_time(facts: Facts, earliest: float, latest: float) -> bool:
    return any(facts.within(earliest * unit, latest * unit) for unit in (1, 1e3, 1e6, 1e9))


def _are_moments(facts: Facts) -> bool:
    """Unix time from 2004 to 2036. Amounts of that size seldom lie so close together."""
    if not _is_unix_time(facts, 1.1e9, 2.1e9) or len(facts.distinct) < ROWS_TO_TELL:
        return False
    seconds = facts.distinct / 1000 ** np.floor(np.log10(facts.low / 1e9) / 3)
    gaps = np.diff(seconds)
    if (gaps % 60 == 0).all() or np.ptp(gaps) == 0:
        return bool((seconds % 10_000).any())
    # A large population grows by about as much as the year before; events come irregularly.
    grows = facts.is_ordered and np.median(np.abs(np.diff(gaps)) / gaps[1:]) < 0.2 and gaps.mean() > 1e5
    return len(seconds) >= 20 and not grows and bool((seconds % 1000).any())
