"""Which columns are measurements, and which would only mislead a clustering."""

import re
from collections.abc import Collection
from weakref import WeakKeyDictionary

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.data.table import Column, Table, kind_names

_ID_ENDINGS = {"id", "uid", "uuid", "key", "编号", "序号", "学号"}
# These name an ID only where no value repeats: "number" may as well be a count.
_SERIAL_ENDINGS = {"no", "nr", "num", "number", "nummer", "idx", "serial", "#"}
_SERIAL_NAMES = {
    *("index", "row", "unnamed", "customer", "client", "user", "account", "student", "employee", "patient"),
    *("respondent", "participant", "subject", "case", "sample", "order", "invoice", "record", "obs"),
}
_CODE_ENDINGS = {
    *("class", "label", "labels", "target", "type", "category", "group", "code", "species", "variety"),
    *("sex", "gender", "region", "channel", "segment", "outcome", "cultivar", "类别", "标签"),
}
_POSTAL_ENDINGS = {"zip", "zipcode", "postcode", "plz", "邮编", "phone", "telephone"}
_DATE_WORDS = {"year", "yr", "date", "month", "timestamp", "time", "年份", "日期"}
_MOST_CODES = 12
_ROWS_TO_TELL = 8  # fewer rows than this count 1, 2, 3 or repeat by chance

_reasons: WeakKeyDictionary[Table, dict[str, str]] = WeakKeyDictionary()


def reasons_to_skip(table: Table) -> dict[str, str]:
    """For each column that starts unticked, why."""
    if table not in _reasons:
        _reasons[table] = {} if table.synthetic else _find_reasons(table)
    return _reasons[table]


def row_name_column(table: Table, exclude: Collection[str]) -> str:
    """The first column whose text, or else whose IDs, tell the rows apart; "" if there is none."""
    candidates = [column for column in table.columns[:3] if column.name not in exclude]
    for column in candidates:
        if column.kind == "text" and len(column.categories[1]) >= 0.95 * len(column):
            return column.name
    return next((c.name for c in candidates if c.numbers is not None and _is_named_id(c)), "")


def _find_reasons(table: Table) -> dict[str, str]:
    results = _earlier_results(table)
    reasons = {}
    for position, column in enumerate(table.columns):
        report()
        reason = (
            tr("result of an earlier export") if column.name in results else _own_reason(column, position)
        )
        if reason:
            reasons[column.name] = reason
    rest = [column for column in table.columns if column.name not in reasons]
    for suspects, reason in (
        ([c for c in rest if _is_id(c, c is table.columns[0])], tr("ID or row number")),
        ([c for c in rest if _is_named_code(c)], tr("category code")),
        ([c for c in rest if _looks_like_code(c, rest)], tr("category code")),
    ):
        # A suspect gives way only to real measurements; on its own it is the data.
        if any(column not in suspects and column.name not in reasons for column in rest):
            reasons |= {column.name: reason for column in suspects if column.name not in reasons}
    return {column.name: reasons[column.name] for column in table.columns if column.name in reasons}


def _earlier_results(table: Table) -> set[str]:
    pairs = ((c.name, "silhouette" + c.name.removeprefix("cluster")) for c in table.columns)
    return {
        name
        for pair in pairs
        if re.fullmatch(r"cluster(_\d+)?", pair[0]) and pair[1] in table
        for name in (*pair, f"{pair[0]}_name")
    }


def _own_reason(column: Column, position: int) -> str | None:
    if column.numbers is None:
        return kind_names()[column.kind]
    if column.missing > len(column) / 2:
        return tr("over half empty")
    values = _present(column)
    if len(values) > 1 and values.min() == values.max():
        return tr("constant")
    if _is_date(column):
        return tr("date or time")
    return tr("ID or row number") if _is_named_id(column) else None


def _words(column: Column) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)
    return re.findall(r"[^\W_]+|#", spaced.lower()) or [""]


def _present(column: Column) -> Floats:
    assert column.numbers is not None
    return column.numbers[~np.isnan(column.numbers)] if column.missing else column.numbers


def _is_whole(values: Floats) -> bool:
    return all(bool((part == np.rint(part)).all()) for part in (values[:100], values))


def _few_values(column: Column) -> Floats | None:
    """The distinct values of a column that repeats a few whole numbers."""
    values = _present(column)
    if not _is_whole(values) or len(np.unique(values[:1000])) > _MOST_CODES:
        return None
    distinct = np.unique(values)
    return distinct if len(distinct) <= min(_MOST_CODES, len(values) / 3) else None


def _is_date(column: Column) -> bool:
    values, words = _present(column), _words(column)
    named = _DATE_WORDS & set(words)
    if not named or {"per", "to"} & set(words) or not _is_whole(values):
        return False
    ranges = [(18000101, 22001231), (10**9, 2**63)]  # 20240131, or Unix time
    if named - {"month", "time"}:
        ranges.append((1800, 2200))
    if "date" in named:
        ranges.append((20000, 60000))  # a spreadsheet's count of days
    if words == ["month"]:
        ranges.append((1, 12))
    return any(first <= values.min() and values.max() <= last for first, last in ranges)


def _is_named_id(column: Column) -> bool:
    values, words = _present(column), _words(column)
    postal = words[-1] in _POSTAL_ENDINGS and values.max(initial=0) > 1000 and "on" not in words
    return bool(words[-1] in _ID_ENDINGS or words[0] == "id" or postal) and _is_whole(values)


def _is_id(column: Column, first: bool) -> bool:
    values, words = _present(column), _words(column)
    if not _is_whole(values) or words in (["x"], ["y"]):
        return False
    steps, word = np.diff(values), words[-1]
    glued = (
        len(word) > 5
        and word.endswith(("id", "nummer"))
        and not word.endswith(("aid", "lid", "cid", "pid", "uid", "oid"))
    )
    if (
        word in _SERIAL_ENDINGS
        or glued
        or words[0] == "unnamed"
        or (len(words) == 1 and word in _SERIAL_NAMES)
    ):
        # A count that never repeats and never falls is rare; so is a large one that never repeats.
        return bool(
            (steps > 0).all()
            or (
                len(values) >= _ROWS_TO_TELL
                and len(np.unique(values)) == len(values)
                and (first or len(values) >= 30)
            )
        )
    if len(values) < _ROWS_TO_TELL:
        return False
    if _has_leading_zeros(column) or (steps == 1).all():
        return True
    # As the first column, also with some rows deleted, or shuffled.
    return first and bool(
        ((steps > 0).all() and (steps == 1).mean() > 0.8) or (np.diff(np.sort(values)) == 1).all()
    )


def _has_leading_zeros(column: Column) -> bool:
    cells = [column.text(row).strip() for row in range(min(len(column), 200))]
    padded = [cell for cell in cells if re.fullmatch(r"0\d{2,}", cell)]
    return bool(padded) and len({len(cell) for cell in cells if cell.isdigit()}) == 1


def _is_named_code(column: Column) -> bool:
    values = _present(column)
    if (
        _words(column)[-1] not in _CODE_ENDINGS
        or {"of", "per"} & set(_words(column))
        or not _is_whole(values)
    ):
        return False
    return _words(column)[-1] == "code" or len(np.unique(values)) <= len(values) / 2


def _looks_like_code(column: Column, columns: list[Column]) -> bool:
    """Consecutive codes in the first or last column, whose neighbours are all measurements."""
    if column is not columns[-1] and column is not columns[0]:
        return False
    distinct = _few_values(column)
    if distinct is None or distinct[0] not in (-1, 0, 1) or np.diff(distinct).max() > 2:
        return False
    others = [other for other in columns if other is not column]
    # A count such as "children" also runs 0, 1, 2. A code gives itself away: the rows are sorted by it,
    # or it has no name to tell us what it counts.
    in_runs = np.count_nonzero(np.diff(_present(column))) < len(distinct)
    nameless = re.fullmatch(r"(column |v|x)?\d+|y", column.name.lower()) is not None
    return len(others) > 1 and (in_runs or nameless) and all(_few_values(other) is None for other in others)
