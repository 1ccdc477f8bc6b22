"""CSV, TSV and xlsx as rows of text under a header, however the file was saved."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from os import PathLike
from typing import NamedTuple

from uptake.errors import InputError, UptakeWarning
from uptake.formats import workbook
from uptake.formats.text import decode, lines, read_bytes

# What the caller calls a column -> its usual headers, best first. The first entry is the column
# that a header row must have.
Wanted = Mapping[str, Sequence[str]]

TEXT_NAMES = (
    *("text", "utterance", "message", "content", "message text", "utterance text", "body", "message body"),
    *("sentence", "transcript", "transcription", "query", "example", "phrase", "question", "msg", "文本"),
)
INTENT_NAMES = ("intent", "intent name", "label text", "label", "category", "class", "意图", "标签")

_HEADER_WITHIN = 30  # rows
_SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]  # stripped, with no empty cells at the end


@dataclass(frozen=True, slots=True)
class Grid:
    header: Row | None  # None if no row names the first wanted column
    columns: Mapping[str, int]  # the wanted columns that were found
    rows: Sequence[Row]  # those under the header, or all if there is none; never a blank one

    def cell(self, row: Row, column: str) -> str:
        """The text in a wanted column; empty if the table or the row lacks it."""
        index = self.columns.get(column)
        return row.cells[index] if index is not None and index < len(row.cells) else ""


def read_grid(path: str | PathLike[str], wanted: Wanted, *, sheet: str | None = None) -> Grid:
    """Read a table and find its columns, as in `{"text": TEXT_NAMES, "intent": INTENT_NAMES}`."""
    data = read_bytes(path)
    if workbook.is_workbook(data):
        return from_workbook(data, str(path), wanted, sheet=sheet)
    return from_text(decode(data, path), str(path), wanted)


def from_text(text: str, name: str, wanted: Wanted) -> Grid:
    separator = _separator(text, wanted)
    try:
        rows = list(_split(text, separator, name))
    except InputError:
        if separator != "\t":
            raise
        # Spreadsheets quote cells in a TSV; most programs do not, and their quotes are part of the text.
        rows = list(_split(text, separator, name, quoted=False))
    grid = _under_header(rows, name, wanted)
    if grid.header:
        width = len(grid.header.cells)
        spilt = [row for row in grid.rows if len(row.cells) > width]
        if spilt:
            raise InputError(
                f"{len(spilt[0].cells)} cells under a header of {width}; put double quotes around text "
                f"that holds {separator!r}, or give every column a header",
                file=name,
                line=spilt[0].line,
            )
    return grid


def from_workbook(data: bytes, name: str, wanted: Wanted, *, sheet: str | None = None) -> Grid:
    grids = {
        title: _under_header(list(_filled(rows)), name, wanted)
        for title, rows in workbook.sheets(data, name, only=sheet).items()
    }
    usable = [title for title, grid in grids.items() if grid.header and grid.rows]
    usable = usable or [title for title, grid in grids.items() if grid.header]
    usable = usable or [title for title, grid in grids.items() if grid.rows]
    if not usable:
        return Grid(None, {}, [])
    if len(usable) > 1:
        warnings.warn(
            f"{name}: read sheet {usable[0]!r} and passed over {', '.join(map(repr, usable[1:]))}",
            UptakeWarning,
            stacklevel=2,
        )
    return grids[usable[0]]


def has_header(text: str, wanted: Wanted, *, at_least: int) -> bool:
    """Whether text starts as a table does, with a row that names so many wanted columns."""
    return any(len(_header(_top(text, mark), wanted)[1]) >= at_least for mark in _SEPARATORS)


@lru_cache(maxsize=1024)
def plain_name(header: str) -> str:
    """One form for Speaker_ID, speakerId and "Speaker ID:" alike."""
    return re.sub(r"[\W_]+", "", header.casefold()) or header


def _separator(text: str, wanted: Wanted) -> str:
    if declared := _SEP_LINE.match(next(lines(text), (1, ""))[1]):
        return declared[1]

    def fit(separator: str) -> tuple[int, int, int]:
        rows = _top(text, separator)
        at, columns = _header(rows, wanted)
        if columns:
            return len(columns), len(rows[at].cells), separator == _NO_SEPARATOR
        # With no header: the separator that most rows share. Commas also occur in speech, tabs do not.
        widths = [len(row.cells) for row in rows if len(row.cells) > 1]
        return 0, max(map(widths.count, widths), default=0), separator != ","

    return max(_SEPARATORS + _NO_SEPARATOR, key=fit)


def _top(text: str, separator: str) -> list[Row]:
    """The first rows, or as many of them as this separator makes sense of."""
    rows: list[Row] = []
    try:
        rows.extend(islice(_split(text[:200_000], separator, "", strict=False), _HEADER_WITHIN))
    except InputError:
        return rows
    return rows


def _split(
    text: str, separator: str, name: str, *, quoted: bool = True, strict: bool = True
) -> Iterator[Row]:
    source = ("\n" if number == 1 and _SEP_LINE.match(line) else line + "\n" for number, line in lines(text))
    reader = csv.reader(
        source,
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            yield from _filled([(line, cells)])
            line = reader.line_num + 1
    except csv.Error as error:
        cause = (
            'a double quote is unclosed or out of place; quote the whole cell, and write "" for " inside it'
        )
        if "field limit" in str(error):
            cause = f"a cell is over {csv.field_size_limit():,} characters; split it, or close its quote"
        raise InputError(cause, file=name, line=line) from None


def _filled(rows: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Row]:
    for line, raw in rows:
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(line, tuple(cells))


def _columns(row: Row, wanted: Wanted) -> dict[str, int]:
    headers = [plain_name(cell) for cell in row.cells]
    found: dict[str, int] = {}
    for column, names in wanted.items():
        places = (headers.index(name) for name in map(plain_name, names) if name in headers)
        if (place := next((place for place in places if place not in found.values()), None)) is not None:
            found[column] = place
    return found if next(iter(wanted)) in found else {}


def _header(rows: Sequence[Row], wanted: Wanted) -> tuple[int, dict[str, int]]:
    """Which row names the most wanted columns, and where they are."""
    best: tuple[int, dict[str, int]] = (0, {})
    for at, row in enumerate(rows[:_HEADER_WITHIN]):
        columns = _columns(row, wanted)
        # One usual name could be somebody's one-word message, unless only a title is above it.
        titled = all(len(above.cells) < len(row.cells) for above in rows[:at]) or (
            at <= 3 and row.line > rows[at - 1].line + 1
        )
        better = (len(columns), len(row.cells)) > (len(best[1]), len(rows[best[0]].cells))
        if columns and better and (len(columns) > 1 or titled):
            best = at, columns
    return best


def _under_header(rows: list[Row], name: str, wanted: Wanted) -> Grid:
    at, columns = _header(rows, wanted)
    if not columns:
        return Grid(None, {}, rows)
    header = rows[at]
    names = [plain_name(cell) for cell in header.cells]
    for place in columns.values():
        if names.count(names[place]) > 1:
            raise InputError(
                f"two columns are called {header.cells[place]!r}; rename one", file=name, line=header.line
            )
    # Exports joined end to end repeat their header.
    repeat = header.cells if len(header.cells) > 1 else None
    return Grid(header, columns, [row for row in rows[at + 1 :] if row.cells != repeat])
