"""The cells of an xlsx workbook, as text."""

import io
import warnings
from datetime import date, time, timedelta

from uptake.errors import InputError

MAX_UNPACKED_BYTES = 256 * 2**20
MAX_CELLS = 20_000_000

Sheet = list[tuple[int, list[str]]]  # row number, cells

_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLD_OR_LOCKED))


def sheets(data: bytes, name: str, *, only: str | None = None) -> dict[str, Sheet]:
    """The visible sheets by title, or the one asked for."""
    if data.startswith(_OLD_OR_LOCKED):
        raise InputError("an old or password-protected Office file; save it as plain xlsx or CSV", file=name)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and drawings
            return _sheets(data, name, only)
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML parsers raise
        raise InputError("not a readable xlsx workbook; save it again as xlsx or CSV", file=name) from None


def _sheets(data: bytes, name: str, only: str | None) -> dict[str, Sheet]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    with ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            limit = MAX_UNPACKED_BYTES >> 20
            raise InputError(f"unpacks to more than the limit of {limit} MB; split it into parts", file=name)
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    chosen = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if only is not None:
        chosen = [sheet for sheet in book.worksheets if sheet.title.casefold() == only.casefold()]
        if not chosen:
            raise InputError(
                f"no sheet is called {only!r}; use one of {', '.join(book.sheetnames)}", file=name
            )
    found: dict[str, Sheet] = {}
    cells = 0
    for sheet in chosen:
        sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
        rows = found[sheet.title] = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) or 1
            if cells > MAX_CELLS:
                raise InputError(f"over the limit of {MAX_CELLS:,} cells; split it into parts", file=name)
            if values:
                rows.append((number, [_text(value) for value in values]))
    return found


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case date() | time():
            return value.isoformat()
        case timedelta():
            minutes, seconds = divmod(value.total_seconds(), 60)
            return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
        case float() if value.is_integer():
            return str(int(value))
        case _:
            return str(value).replace("_x000D_", "").replace("\r\n", "\n")  # Excel's escape for "\r"
