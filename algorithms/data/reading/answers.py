"""Answers in words that have an order: yes and no, agreement, frequency.

A word has the same number in every table, so that new rows can be assigned whichever answers they hold.
"""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.data.reading.numbers import is_missing
from algorithms.data.table import Column

Scale = dict[str, float]

_NO_ANSWER = re.compile(
    r"(i )?(don'?t|do not) know|not sure|unsure|unknown|no (answer|opinion|response)|not applicable"
    r"|prefer not to (say|answer)|refused|declined|不知道|不适用"
)
_NUMBERING = re.compile(r"^\(?\d\)?\s*[-–=.:)]?\s*(?=\D)|\s*\(\d\)$")


def _ladder(*rungs: str, first: int = 1) -> Scale:
    return {word: float(n) for n, words in enumerate(rungs, first) for word in words.split("|")}


def _both_ways(against: str, favour: str) -> Scale:
    """From 1 to 5. A seven-point scale's milder answers fall halfway."""
    strengths = {"": 1.0, **dict.fromkeys(("somewhat", "slightly", "mildly", "fairly", "tend to"), 0.5)}
    strengths |= dict.fromkeys(("strongly", "very", "completely", "totally", "extremely", "highly"), 2.0)
    scale = dict.fromkeys(("neutral", "neither", "undecided"), 3.0)
    for one, other, sign in ((against, favour, -1), (favour, against, 1)):
        scale |= dict.fromkeys((f"neither {one} nor {other}", f"neither {one} or {other}"), 3.0)
        for adverb, strength in strengths.items():
            scale |= dict.fromkeys(
                (f"{adverb} {one}".strip(), f"{one} {adverb}".strip()), 3 + sign * strength
            )
    return scale


_SCALES = (
    _ladder("no|n|nein|non|nee|não|нет|否", "yes|y|ja|oui|sí|si|sim|да|是", first=0)
    | _ladder("false|f|falsch|faux", "true|t|wahr|vrai", first=0),
    _ladder("no", "maybe", "yes", first=0),
    _both_ways("disagree", "agree"),
    _both_ways("dissatisfied", "satisfied") | _both_ways("unsatisfied", "satisfied"),
    *(_both_ways("un" + word, word) for word in ("likely", "happy", "important", "comfortable")),
    _both_ways("difficult", "easy"),
    _both_ways("negative", "positive"),
    _ladder("never", "rarely|seldom", "sometimes", "often|frequently", "always")
    | {"almost never": 1.5, "very rarely": 1.5, "occasionally": 2.5, "about half the time": 3.25}
    | {"usually": 4.25, "most of the time": 4.25, "very often": 4.5, "almost always": 4.75},
    _ladder("never", "yearly|annually", "monthly", "weekly", "daily"),
    _ladder("not at all", "slightly|a little", "moderately|somewhat", "very|a lot|very much", "extremely"),
    _ladder("very poor|very bad|terrible", "poor|bad", "fair|average|ok", "good", "very good", "excellent"),
    _ladder("very low", "low", "medium|moderate", "high", "very high"),
    _ladder("none", "mild", "moderate", "severe", "very severe", first=0),
    _ladder("非常不同意|很不同意", "不同意", "一般|中立", "同意", "非常同意|很同意"),
    _ladder("非常不满意|很不满意", "不满意", "一般", "满意", "非常满意|很满意"),
    _ladder("从不", "很少", "有时", "经常", "总是"),
)  # fmt: skip


def answer_column(name: str, cells: pa.ChunkedArray, sample: list[str]) -> Column | None:
    """The answers as numbers; None unless nearly all are on one scale."""
    words = [word for word in map(_plain, sample) if not _NO_ANSWER.fullmatch(word)]
    scale = max(_SCALES, key=lambda each: sum(word in each for word in words))
    if sum(word in scale for word in words) * 2 <= len(words) or (
        len(set(words)) == 1 and len(words[0]) == 1
    ):
        return None
    distinct = pc.unique(cells)
    written = distinct.to_pylist()
    words, codes = list(map(_plain, written)), pc.index_in(cells, distinct).to_numpy()
    values = np.array([scale.get(word, np.nan) for word in words])
    is_stray = np.array(
        [not (word in scale or is_missing(word) or _NO_ANSWER.fullmatch(word)) for word in words]
    )
    strays = np.flatnonzero(is_stray[codes])
    if len(strays) > len(cells) / 50:  # more than slips: these are other categories
        return None
    levels = {
        scale[word]: cell.strip()
        for word, cell in zip(words[::-1], written[::-1], strict=True)
        if word in scale
    }
    return Column(name, "number", values[codes], cells, strays, levels=tuple(sorted(levels.items())))


def _plain(cell: str) -> str:
    words = " ".join(cell.casefold().replace("_", " ").replace("’", "'").split())
    return _NUMBERING.sub("", words)
