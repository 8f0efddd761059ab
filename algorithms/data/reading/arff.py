"""Weka's ARFF. SciPy's reader is not used: it refuses string attributes and loses the cells as written."""

import csv
import re
from dataclasses import replace
from itertools import chain

from algorithms.core.text import InputError, tr
from algorithms.data.import_options import ImportOptions
from algorithms.data.reading.grid import Grid, columns_of

_ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+(?:'([^'\n]*)'|"([^"\n]*)"|([^\s{]+))\s*(\S)""")


def read_arff(text: str, options: ImportOptions) -> Grid:
    header, *body = re.split(r"(?im)^[ \t]*@data\b", text, maxsplit=1)
    attributes = _ATTRIBUTE.findall(header)
    if not body or not attributes:
        raise InputError(tr("The ARFF file lacks its @attribute lines or its @data line."))
    lines = [line for line in map(str.strip, body[0].splitlines()) if line and not line.startswith("%")]
    if lines and lines[0].startswith("{"):
        raise InputError(tr("The file is sparse ARFF; save it from Weka with every value written out."))
    quote = '"' if body[0].count('"') > body[0].count("'") else "'"
    rows = csv.reader(lines, quotechar=quote, escapechar="\\", skipinitialspace=True)
    names = ["".join(attribute[:3]) for attribute in attributes]
    nominal = frozenset(i for i, attribute in enumerate(attributes) if attribute[3] in "{sS")
    return Grid(
        columns_of(chain([names], rows)), replace(options, decimal=".", header_row=1), categories=nominal
    )
