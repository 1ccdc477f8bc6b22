import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.errors import InputError, UptakeWarning
from uptake.formats import workbook
from uptake.formats.grid import INTENT_NAMES, TEXT_NAMES, from_text, read_grid

WANTED = {"text": TEXT_NAMES, "intent": INTENT_NAMES}


def pairs(grid):
    return [(grid.cell(row, "text"), grid.cell(row, "intent")) for row in grid.rows]


@pytest.mark.parametrize(
    "written",
    [
        'text,label\n"hi, you",greet\nbye,leave',
        "Text;LABEL\nhi, you;greet\nbye;leave\n",
        "category\tutterance\ngreet\thi, you\nleave\tbye\n",
        "sep=|\ntext|intent\nhi, you|greet\nbye|leave\n",
        'Transcript\nExported:,today\n\n,text,label,\n,"hi, you",greet,\n,,,\n,bye,leave,\n',
        'text, Intent_Name\n"hi, you", greet\ntext, Intent_Name\nbye, leave\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(written):
    assert pairs(from_text(written, "f", WANTED)) == [("hi, you", "greet"), ("bye", "leave")]


@settings(derandomize=True)
@given(
    st.lists(
        st.tuples(*[st.text('ab ,;\t|"\né', min_size=1).map(lambda s: f"x{s}".strip())] * 2), min_size=1
    ),
    st.sampled_from(",;\t|"),
)
def test_whatever_a_csv_writer_writes_comes_back(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows([("text", "label"), *rows])
    assert pairs(from_text(file.getvalue(), "f", WANTED)) == rows


def test_rows_know_the_line_they_start_on():
    grid = from_text('Title\ntext,label\n"a\nb",x\n\nc,y\n', "f", WANTED)
    assert (grid.header.line, [row.line for row in grid.rows]) == (2, [3, 6])


def test_quotes_in_a_raw_tsv_are_text():
    assert pairs(from_text('text\tlabel\n"hi" she said\tx\n', "f", WANTED)) == [('"hi" she said', "x")]


def test_a_single_column_keeps_its_commas():
    assert pairs(from_text("text\nwell, yes\ntext\n", "f", WANTED)) == [("well, yes", ""), ("text", "")]


def test_without_a_header_no_row_is_lost():
    grid = from_text("hi, you\tgreet\nmessage\tsend\n", "f", WANTED)
    assert grid.header is None
    assert [row.cells for row in grid.rows] == [("hi, you", "greet"), ("message", "send")]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("text,label\nok,x\nhi, you,greet\n", "line 3: 3 cells under a header of 2"),
        ('text,label\n"hi,greet\nbye,leave\n', "line 2: a double quote is unclosed"),
        ("text,Text\na,b\n", "line 1: two columns"),
        ("text,label\n" + "a" * 200_000, "line 2: a cell is over"),
    ],
    ids=["spilt", "unclosed", "twice", "long"],
)
def test_a_broken_table_is_refused(written, message):
    with pytest.raises(InputError, match=message):
        from_text(written, "f", WANTED)


def test_the_first_sheet_with_a_header_is_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this export"])
    for title, row in [("May", [12.0, "count"]), ("June", ["bye", "leave"])]:
        sheet = book.create_sheet(title)
        sheet.append(["Text", "Label"])
        sheet.append(row)
    book.save(path := tmp_path / "f.xlsx")
    with pytest.warns(UptakeWarning, match="passed over 'June'"):
        assert pairs(read_grid(path, WANTED)) == [("12", "count")]
    assert pairs(read_grid(path, WANTED, sheet="june")) == [("bye", "leave")]
    with pytest.raises(InputError, match="Sheet, May, June"):
        read_grid(path, WANTED, sheet="July")


def test_a_workbook_is_measured_before_it_is_unpacked(tmp_path, monkeypatch):
    with zipfile.ZipFile(path := tmp_path / "f.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(2**21))
    with pytest.raises(InputError, match="not a readable xlsx"):
        read_grid(path, WANTED)
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 2**20)
    with pytest.raises(InputError, match="unpacks to more than the limit of 1 MB"):
        read_grid(path, WANTED)
