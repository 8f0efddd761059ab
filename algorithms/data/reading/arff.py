"""Weka's ARFF. SciPy's reader is not used: it refuses string attributes and loses the cells as written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from algorithms.core.text import InputError, quoted, tr
from algorithms.data.import_options import ImportOptions
from algorithms.data.reading.grid import Grid, Row, columns_of

# As in Weka, commas and white space both separate, and a comment may end any line.
_TOKEN = re.compile(r"""%.*|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[{}]|[^\s,{}%]+""")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
_NUMERIC = ("numeric", "real", "integer")


def is_arff(start: str) -> bool:
    return next(_statements(start.splitlines()), [""])[0].lower() == "@relation"


def read_arff(text: str, options: ImportOptions) -> Grid:
    statements = _statements(re.split(r"[\r\n]+", text))
    names, types, zeros = [], [], []
    for keyword, *rest in statements:
        if keyword.lower() == "@data":
            break
        if keyword.lower() == "@attribute" and len(rest) > 1:
            names.append(_unquoted(rest[0]))
            types.append(rest[1].lower())
            zeros.append(_unquoted(rest[2]) if rest[1] == "{" and rest[2:] else "0")
    else:
        names = []
    if not names:
        raise InputError(tr("The ARFF file lacks its @attribute lines or its @data line."))
    if "relational" in types:
        name = quoted(names[types.index("relational")])
        raise InputError(tr("The attribute {name} is relational: flatten it in Weka first.", name=name))
    weighted: list[int] = []
    rows = (_row(tokens, zeros, count, weighted) for count, tokens in enumerate(statements, 1))
    columns = columns_of(chain([names], rows))
    return Grid(
        columns,
        replace(options, decimal=".", header_row=1),
        (tr("The rows' weights are not used: each row counts once."),) if weighted else (),
        categories=frozenset(i for i, kind in enumerate(types) if kind not in (*_NUMERIC, "date")),
    )


def _statements(lines: Iterable[str]) -> Iterator[list[str]]:
    for line in lines:
        if tokens := [token for token in _TOKEN.findall(line) if token[0] != "%"]:
            yield tokens


def _row(tokens: list[str], zeros: Row, count: int, weighted: list[int]) -> Row:
    """`zeros` are what a sparse row leaves out."""
    if tokens[-3:-2] == ["{"] and tokens[-1] == "}":
        tokens = tokens[:-3]
        weighted.append(count)
    cells = list(map(_unquoted, tokens))
    if tokens[:1] == ["{"]:
        given = dict(zip(cells[1:-1:2], cells[2:-1:2], strict=False))
        cells = [given.pop(str(position), zero) for position, zero in enumerate(zeros)] + list(given)
    if len(cells) != len(zeros):
        raise InputError(
            tr(
                "Data row {row:,} has {count:,} values, but there are {width:,} attributes.",
                row=count,
                count=len(cells),
                width=len(zeros),
            )
        )
    return cells


def _unquoted(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"" or token[0] != token[-1]:
        return token
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), token[1:-1])
