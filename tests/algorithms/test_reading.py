import contextlib
import gzip
import io
import json
import zipfile

import numpy as np
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.analysis import Recipe, features_for
from algorithms.core.text import InputError
from algorithms.data import limits
from algorithms.data.import_options import ImportOptions
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.reading.reader import read_bytes
from algorithms.data.sources import File, Pasted
from tests.helpers import csv_of, shared

CLEAN = "name,size,cost\nAnn,1.5,1200\nBob,-2.25,35000.5\nCy,0.435,7\nDi,12,980\n"
NUMBERS = {"size": [1.5, -2.25, 0.435, 12], "cost": [1200, 35000.5, 7, 980]}
HEAD, BODY = CLEAN.split("\n", 1)


def read(data, **options):
    return read_bytes(data.encode() if isinstance(data, str) else data, "test", ImportOptions(**options))


def numbers_in(table):
    return {column.name: column.numbers.tolist() for column in table.columns if column.kind == "number"}


FORMS = {
    "clean": CLEAN,
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs and decimal commas": CLEAN.replace(",", "\t").replace(".", ","),
    "bars": CLEAN.replace(",", "|"),
    "aligned with spaces": "".join(
        f"  {a:<6}{b:>8}{c:>10}\n" for a, b, c in (line.split(",") for line in CLEAN.split())
    ),
    "doubled tabs": CLEAN.replace(",", "\t").replace("Cy\t", "Cy\t\t"),
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "each line in quotes": "".join(f'"{line}"\r\n' for line in CLEAN.replace("Cy", '""Cy""').split()),
    "gzip": gzip.compress(CLEAN.encode()),
    "quoted and padded": "\n".join(
        ", ".join(f'"{cell}"' for cell in line.split(",")) for line in CLEAN.split()
    ),
    "titles": "Sales, by person\n\nExported:,2024-01-05\n" + CLEAN,
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "units": HEAD + "\n,cm,EUR\n" + BODY,
    "a title with a number": "Report,2024,\n" + CLEAN,
    "units in the cells": CLEAN.replace("1.5", "1.5 kg").replace("12,", "12kg,"),
    "numpy's header": "# " + CLEAN.replace(",", " "),
    "aligned names with spaces": CLEAN.replace(",", "   ").replace("Cy", "New York"),
    "statistics below": CLEAN + "Mean,2.9,9296\nSD,6.2,17143\nN,4,4\n",
    "group names": ",Measures,\n" + CLEAN,
    "empty rows and columns": CLEAN.replace(",", ",,").replace("\n", ",\n,,,,,\n"),
    "total and footnote": CLEAN + "Total,11.685,37187.5\n\nSource: the ledger\n",
    "joined files": CLEAN.replace("Cy", HEAD + "\nCy"),
    "thousands and currency": CLEAN.replace("1200", '"$1,200"').replace("35000.5", '"$35,000.50"'),
    "european thousands": "name;size;cost\nAnn;1,5;1.200 €\nBob;−2,25;35.000,50 €\nCy;0,435;7 €\nDi;12;980 €\n",
    "spaced thousands": "name;size;cost\nAnn;1,5 %;1\u202f200\nBob;(2,25 %);35 000,5\nCy;0,435 %;7\nDi;12 %;980\n",
    "typed marks": CLEAN.replace(",", ";").replace("1.5", "1,5").replace("12;", "+１２;"),
    "row names as R writes them": "size cost\n" + BODY.replace(",", " "),
    "arff": "% a note\n@relation r\n@attribute name string\n@attribute 'size' real\n@attribute cost real\n@data\n"
    + BODY,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_numbers(form, tmp_path):
    data = FORMS[form]
    (tmp_path / "t.csv").write_bytes(data.encode() if isinstance(data, str) else data)
    table = File(tmp_path / "t.csv").load()
    assert numbers_in(table) == NUMBERS
    assert table.columns[0].text(1).strip() == "Bob"


@pytest.mark.parametrize(
    ("name", "encoding"), [("Größe in µm", "cp1252"), ("国际排名", "gbk"), ("Durée réelle", "cp1252")]
)
def test_a_code_page_is_guessed_and_named(name, encoding):
    table = read(CLEAN.replace("size", name).encode(encoding))
    assert name in table
    assert "guess" in table.notes[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0,435;1,286\n0,5;2,25\n", {"x1": [0.435, 0.5], "x2": [1.286, 2.25]}),
        ("a;b\n0,435;1,286\n", {"a": [0.435], "b": [1.286]}),
        ("len, cm;w, kg\n1,5;2,5\n3,5;4,5\n", {"len, cm": [1.5, 3.5], "w, kg": [2.5, 4.5]}),
        ("body mass\n0,435\n1,286\n3,5\n", {"body mass": [0.435, 1.286, 3.5]}),
        ("1,2\n3,4\n5,6\n", {"x1": [1, 3, 5], "x2": [2, 4, 6]}),
        ("0,1\n3.5,4.5\n5.5,6.5\n", {"0": [3.5, 5.5], "1": [4.5, 6.5]}),
        ("land,1990,2000\nA,3.5,4\nB,5.5,6.5\n", {"1990": [3.5, 5.5], "2000": [4, 6.5]}),
        ("a,a,\n1,2,3\n4,5,6\n", {"a": [1, 4], "a_2": [2, 5], "column 3": [3, 6]}),
        ("s,400,450,500\nA,4,9,6\nB,5,63,7\n", {"400": [4, 5], "450": [9, 63], "500": [6, 7]}),
        ("id,1,2,3\n1,5,2,2\n2,4,4,1\n", {"id": [1, 2], "1": [5, 4], "2": [2, 4], "3": [2, 1]}),
        ("land,a,b,c\nX,10,20,30\nY,1,9,4\n", {"a": [10, 1], "b": [20, 9], "c": [30, 4]}),
        ("a,b\ncm,kg\n1,5\n3,4\n", {"a": [1, 3], "b": [5, 4]}),
        ('a,b\n" $-   ",1\n $5.00 ,2\n', {"a": [0, 5], "b": [1, 2]}),
        ("0\n2\n3\n10\n", {"x1": [0, 2, 3, 10]}),
    ],
)
def test_headers_and_marks(text, expected):
    assert numbers_in(read(text)) == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \r\n\n", "empty"),
        (b"a,b\n", "no rows"),
        (bytes(range(256)) * 4, "binary"),
        (b"PK\x03\x04 broken", "not a workbook"),
        (b'a,b\n1,"two\n3,4\n', "row 2 and never closes"),
        (b'n,b\n"Big,1\nx,2\n"Small,3\ny,4\n', "row 2 and never closes"),
        (b"Height (cm) Weight\n1 2\n3 4\n5 6\n", "more words"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", "Row 3 of the file has more"),
        (b"a\tb\n1,234\t5\n2,345\t6\n", "“1,234” could have a decimal mark or a thousands"),
        (b"a;b\n1.234;5\n987;6\n", "“1.234” could have"),
    ],
)
def test_bad_input_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.parametrize("label", ["", "All seven stores"])
def test_a_row_of_sums_is_known_by_its_arithmetic(label):
    rows, total = [f"s{i},{i * i},{10 - i}.5" for i in range(1, 8)], f"{label},140,45.5"
    for lines in ([*rows, total], [total, *rows], [*rows[:2], "Subtotal,5,18", *rows[2:], total]):
        assert read("\n".join(["name,a,b", *lines]))["a"].numbers.tolist() == [1, 4, 9, 16, 25, 36, 49]
    assert len(read("\n".join(["name,a,b", *rows, f"{label},150,50"]))) == 8


def test_every_guess_can_be_overridden():
    data = "9|9\nЦена|b\n1.234|5\n987|x\n".encode("cp1251")
    table = read(data, encoding="cp1251", separator="|", decimal=",", header_row=2, missing_code="x")
    assert table["Цена"].numbers.tolist() == [1234, 987]
    assert (table["b"].missing, len(table["b"].strays)) == (1, 0)


def test_stray_words_are_reported_with_their_rows():
    table = read(csv_of(a=[1.5, 2, "tbd", 4, "N/A", 6, "#DIV/0!", 8], b=np.arange(8) * 1.5))
    assert "“tbd” in row 3" in " ".join(prepare(table, Preparation()).notes)
    assert table["a"].missing == 3


@pytest.mark.parametrize(
    ("columns", "code"),
    [
        ({"a": [-999, 3, 4, 5, 6, -999, 2, -3]}, -999),
        ({"a": [9999, 3, 4, 5, 6, 9999, 2, 1]}, 9999),
        ({"a": [-200, 300, 900, 500, 60, 700], "b": [1000, -200, 4, 500, 600, 800]}, -200),
        ({"a": [500, 3, 4, 5, 6, 500, 2, 1]}, None),
        ({"a": [99, 97, 40, 50, 60, 99, 20]}, None),
        ({"a": [-1, 0, 1, 2, 3, -1], "b": [3, 2, -1, -1, 0, 1]}, None),
    ],
)
def test_missing_value_codes(columns, code):
    table = Pasted(csv_of(**columns)).load()
    assert table["a"].code == code
    assert table["a"].missing == columns["a"].count(code)
    assert table.with_codes_kept([code] if code else [])["a"].numbers.tolist() == columns["a"]


def test_a_workbook_opens_on_the_sheet_with_the_numbers(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        book.add_worksheet("Cover").write(0, 0, "Our figures")
        for name, sign in (("Data", 1), ("Other", -1)):
            sheet = book.add_worksheet(name)
            for position, (heading, values) in enumerate(NUMBERS.items()):
                sheet.write_column(2, position + 1, [heading, *(sign * value for value in values)])
    table = File(tmp_path / "t.xlsx").load()
    assert (numbers_in(table), table.sheets) == (NUMBERS, ("Cover", "Data", "Other"))
    assert File(tmp_path / "t.xlsx", ImportOptions(sheet="Other")).load()["size"].numbers[0] == -1.5


def test_an_opendocument_sheet(tmp_path):
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = "".join(
        f"<table:table-row>{cell.format(a)}{cell.format(b)}</table:table-row>"
        for a, b in zip(*NUMBERS.values(), strict=True)
    )
    with zipfile.ZipFile(tmp_path / "t.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        file.writestr(
            "content.xml",
            f'<office:body xmlns:office="o" xmlns:table="t"><table:table table:name="S">{rows}</table:table></office:body>',
        )
    assert list(numbers_in(File(tmp_path / "t.ods").load()).values()) == list(NUMBERS.values())


@pytest.mark.parametrize(
    ("name", "rows", "used", "columns"),
    [
        ("penguins.csv", 344, 342, 4),
        ("USArrests.csv", 50, 50, 4),
        ("Mall_Customers.csv", 200, 200, 3),
        ("seeds_dataset.txt", 210, 210, 7),
        ("testSet.txt", 80, 80, 2),
        ("world_bank_life_expectancy.csv", 264, 191, 59),
        ("AirQualityUCI.csv", 9357, 6941, 12),
        ("asian_football_gbk.csv", 20, 20, 3),
        ("Raisin_Dataset.xlsx", 900, 900, 7),
        ("glass.arff", 214, 214, 9),
    ],
)
def test_real_files(name, rows, used, columns):
    features = features_for(Recipe(File(shared(f"real/{name}"))))
    assert (len(features.table), len(features), len(features.axes)) == (rows, used, columns)


def test_csv_spectrum():
    files = sorted(shared("csv-spectrum/csvs").iterdir())
    assert files
    for path in files:
        table = File(path).load()
        rows = [{column.name: column.text(row) for column in table.columns} for row in range(len(table))]
        assert rows == json.loads(shared(f"csv-spectrum/json/{path.stem}.json").read_bytes()), path.name


@pytest.mark.parametrize(("limit", "value"), [("MAX_ROWS", 2), ("MAX_COLUMNS", 2), ("MAX_BYTES", 1000)])
def test_limits_are_refused_by_name(monkeypatch, tmp_path, limit, value):
    monkeypatch.setattr(limits, limit, value)
    (tmp_path / "t.gz").write_bytes(gzip.compress((CLEAN + BODY * 100).encode()))
    with pytest.raises(InputError, match="limit"):
        File(tmp_path / "t.gz").load()


PIECES = [
    *',,;;\t\n\n\n\r" .-%$',
    "1",
    "23",
    "4.5",
    "6,7",
    "1e999",
    "NA",
    "x",
    "é",
    "\x00",
    "sep=",
    "@relation ",
    "Total",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.binary(max_size=60))
def test_any_input_opens_or_gets_a_message(data):
    with contextlib.suppress(InputError):
        table = read(data)
        assert len({len(column) for column in table.columns}) == 1
        assert np.isfinite(prepare(table, Preparation()).columns).all()


def test_one_quoted_column_of_decimal_commas_stays_one_column():
    (column,) = read('"size, cm"\n"1,5"\n"2,5"\n"<0,5"\n"3,25"\n"4,5"\n').columns
    assert np.array_equal(column.numbers, [1.5, 2.5, np.nan, 3.25, 4.5], equal_nan=True)


def test_a_stray_cell_far_from_the_table_is_named():
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", "x")
    with pytest.raises(InputError, match="stray one far"):
        read(data.getvalue())
