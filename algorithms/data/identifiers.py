"""Numbers that name or count the rows, and measure nothing."""

import re

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.data.column_facts import ROWS_TO_TELL, Facts

_ID_ENDINGS = {"id", "uid", "uuid", "编号", "序号", "学号"}
_POSTAL_ENDINGS = {"zip", "zipcode", "postcode", "plz", "邮编"}
# These name an ID only where the values agree: "number" may as well be a count.
_SERIAL_ENDINGS = {"no", "nr", "num", "number", "nummer", "idx", "serial", "key", "#"}
_SERIAL_NAMES = {
    *("index", "row", "unnamed", "customer", "client", "user", "account", "student", "employee", "patient"),
    *("respondent", "participant", "subject", "case", "sample", "order", "invoice", "record", "obs", "ref"),
}
_GLUED_ID = re.compile(r".{3,}(?<![alcpuo])id|.+nummer")  # "userid", but not "lipid" or "unpaid"
_COORDINATES = {"x", "y", "z", "lat", "latitude", "lon", "longitude", "easting", "northing"}


def is_named_id(facts: Facts) -> bool:
    words = facts.words
    if words[-1] in _POSTAL_ENDINGS:
        return facts.is_whole and facts.high > 1000 and not facts.names_quantity
    if words[-1] in ("phone", "telephone"):
        return facts.is_whole and facts.low > 1e6
    return (
        words[-1] in _ID_ENDINGS or words[-1][-2:] in _ID_ENDINGS - {"id"} or words[0] == "id"
    ) and facts.is_whole


def looks_like_id(facts: Facts, table: list[Facts]) -> bool:
    """`table` holds the columns that may still be measurements."""
    if not facts.is_whole or facts.low < 0 or len(facts.values) < 2:
        return False
    if has_serial_name(facts) and _fits_serial_name(facts):
        return True
    if len(facts.values) < ROWS_TO_TELL:
        return False
    if _has_leading_zeros(facts):
        return True
    if facts.column.name.lower() in _COORDINATES or facts.mentions({"age", "年龄"}):
        return False
    if not facts.never_repeats:
        return _restarts(facts) and not facts.names_quantity and not _spans_grid(facts, table)
    if facts.is_ordered and facts.high - facts.low == len(facts.values) - 1:
        # A short run that starts anywhere, such as 18 to 65, is a quantity with one row for each value.
        return facts.low <= 1 or (facts.high > 120 and not facts.names_quantity)
    if facts.names_quantity:
        return False
    if facts.is_ordered:
        return _rises_like_id(facts) and not _is_running_total(facts, table)
    return _is_shuffled_id(facts)


def has_serial_name(facts: Facts) -> bool:
    words = facts.words
    named = words[-1] in _SERIAL_ENDINGS or _GLUED_ID.fullmatch(words[-1]) is not None
    return named or (len(words) == 1 and words[0] in _SERIAL_NAMES)


def _fits_serial_name(facts: Facts) -> bool:
    rows = len(facts.values)
    if not facts.never_repeats:
        # Several rows for each subject, one subject after the other.
        in_turn = (facts.steps >= 0).all() and (facts.steps <= 1).mean() > 0.9
        return bool(in_turn and len(facts.distinct) >= ROWS_TO_TELL and facts.is_even)
    if rows < 30:
        return bool((facts.steps > 0).all()) or (facts.first and rows >= ROWS_TO_TELL)
    # The value of an "order" need not repeat either, but it has a long tail.
    return facts.words[-1] not in _SERIAL_NAMES or facts.is_even or facts.high < 2 * facts.low


def _has_leading_zeros(facts: Facts) -> bool:
    column = facts.column
    assert column.numbers is not None
    if column.cells is None or not re.fullmatch(
        r"0\d{2,}", column.text(int(np.nanargmin(column.numbers))).strip()
    ):
        return False
    cells = (column.text(row).strip() for row in range(min(len(column), 200)))
    return len({len(cell) for cell in cells if cell.isdigit()}) == 1


def _restarts(facts: Facts) -> bool:
    """1, 2, 3, 1, 2, 1, 2, 3, 4: nearly every row adds one or starts again."""
    if facts.low > 1 or facts.high < facts.low + 2 or (np.diff(facts.head) == 1).mean() < 0.4:
        return False
    counts_on, starts = facts.steps == 1, facts.values[1:] == facts.low
    skips = facts.steps > 1  # deleted rows
    explained = (counts_on | starts).mean() > 0.8 and (counts_on | starts | skips).mean() > 0.97
    return bool(explained and counts_on.sum() >= 6 and (facts.steps < 0).any())


def _spans_grid(facts: Facts, table: list[Facts]) -> bool:
    """Whether another column takes one even step at each restart, as a grid's other coordinate does."""
    restarts = facts.steps < 0
    lengths = np.diff(np.flatnonzero(np.r_[True, restarts, True]))
    if (
        len(lengths) < 4
        or np.ptp(lengths)
        or max(len(lengths), lengths[0]) > 10 * min(len(lengths), lengths[0])
    ):
        return False
    return any(
        len(other.steps) == len(restarts)
        and np.array_equal(other.steps != 0, restarts)
        and np.allclose(np.median(other.steps[restarts]), np.quantile(other.steps[restarts], [0.3, 0.7]))
        and not has_serial_name(other)
        and not other.mentions({"group", "batch", "class", "site", "session"})
        for other in table
    )


def _rises_like_id(facts: Facts) -> bool:
    """In order and with gaps. So is a measurement by which the table is sorted."""
    gaps = np.diff(facts.distinct)
    if _avoids_ties(gaps, 6 if facts.first else 8) and ((gaps == 1).mean() > 0.5 or facts.is_even):
        return True
    if facts.low < max(1000, 20 * gaps.mean()) or len(gaps) < 20 or not facts.is_even:
        return False
    if (np.diff(gaps) > 0).mean() > 0.9:  # growth
        return False
    # The gaps of a sorted sample vary as much as their mean; and few measurements keep so far from zero.
    steady = gaps.std() < 0.7 * gaps.mean()
    return bool(steady or facts.high < 1.25 * facts.low or facts.low >= 1e5) and bool((gaps % 100).any())


def _avoids_ties(gaps: Floats, fewest: int) -> bool:
    """Measurements that so often lie one apart would now and then be equal."""
    sizes, counts = np.unique(gaps, return_counts=True)
    return bool(sizes[0] == 1 and counts[0] >= max(fewest, counts.max() / 3))


def _is_running_total(facts: Facts, table: list[Facts]) -> bool:
    return any(np.array_equal(other.values[1:], facts.steps) for other in table)


def _is_shuffled_id(facts: Facts) -> bool:
    gaps = np.diff(facts.distinct)
    if (gaps == 1).all() and facts.low <= 1:  # ranks look the same
        return facts.first
    return _avoids_ties(gaps, 20) and ((gaps == 1).mean() > 0.5 or facts.is_even)
