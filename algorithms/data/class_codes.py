"""Numbers that stand for classes, which are what a clustering should find and not be told."""

import re

import numpy as np

from algorithms.data.column_facts import Facts

_CLASS_ENDINGS = {
    *("class", "label", "labels", "type", "category", "species", "variety", "cultivar", "sex", "gender"),
    *("region", "类别", "标签"),
}
# These also end the names of measurements: a colour's channel, a sales target.
_LOOSE_ENDINGS = {"target", "group", "channel", "segment", "outcome"}
_OUTCOMES = {"churn", "churned", "survived", "diagnosis", "defaulted", "exited", "attrition"}
_MOST_CODES = 12


def names_a_class(facts: Facts) -> bool:
    """For text, whose other names ("type", "region") are as likely to be features."""
    return len(facts.words) == 1 and facts.words[0] in {"class", "label", "segment", "target", "类别", "标签"}


def is_named_code(facts: Facts) -> bool:
    word = facts.words[-1]
    if word not in {"code", *_CLASS_ENDINGS, *_LOOSE_ENDINGS, *_OUTCOMES} or facts.names_quantity:
        return False
    if not facts.is_whole or word == "code":
        return facts.is_whole
    count = len(facts.distinct)
    if count > len(facts.values) / 2:
        return False
    if word in _OUTCOMES:
        return count == 2
    if word in _LOOSE_ENDINGS:
        most = 50 if len(facts.words) == 1 else _MOST_CODES
        return count <= most and _are_numbered(facts)
    return count <= _MOST_CODES or count > 0.7 * (facts.high - facts.low) or len(facts.words) == 1


def looks_like_code(facts: Facts, table: list[Facts]) -> bool:
    """Consecutive codes in the first or last column, whose neighbours are all measurements."""
    if facts is not table[-1] and facts is not table[0]:
        return False
    if len(table) < 3 or facts.names_quantity or not (_has_few_values(facts) and _are_numbered(facts)):
        return False
    # A count such as "visits" also runs 0, 1, 2. A code gives itself away: the rows are sorted by it,
    # or it has no name to tell us what it counts.
    in_runs = np.count_nonzero(facts.steps) < len(facts.distinct)
    nameless = re.fullmatch(r"(column |v|x)?\d+|y", facts.column.name.lower()) is not None
    if len(facts.column.levels) > 2:  # "never" to "always" has an order, which classes have not
        return False
    return (in_runs or nameless) and not any(_has_few_values(other) for other in table if other is not facts)


def _are_numbered(facts: Facts) -> bool:
    return facts.low in (-1, 0, 1, 2) and bool(np.diff(facts.distinct).max(initial=0) <= 2)


def _has_few_values(facts: Facts) -> bool:
    if not facts.is_whole or len(np.unique(facts.head)) > _MOST_CODES:
        return False
    return len(facts.distinct) <= min(_MOST_CODES, len(facts.values) / 3)
