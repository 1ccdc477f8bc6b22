"""Bytes into text, for every file that Uptake reads."""

import re
import warnings
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from uptake.errors import InputError, UptakeWarning

MAX_BYTES = 512 * 2**20  # the whole of MultiWOZ is one file of about 300 MB

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def read_text(path: str | PathLike[str]) -> str:
    """The text of a file, as `decode` gives it."""
    return decode(read_bytes(path), path)


def read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            check_size(Path(path).stat().st_size, path)
            data = file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise unreadable(error, path) from None
    check_size(len(data), path)
    return data


def decode(data: bytes, name: str | PathLike[str]) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text, with no byte order mark and "\\n" for every line end."""
    from ftfy import guess_bytes

    check_size(len(data), name)
    try:
        text, encoding = guess_bytes(data)
    except UnicodeDecodeError:
        raise InputError("the text is cut short or damaged; save it again as UTF-8", file=name) from None
    if "\0" in text:
        raise InputError("this is not text (it holds NUL bytes); save it as UTF-8 text", file=name)
    if not encoding.startswith("utf"):
        warnings.warn(
            f"{name}: not UTF-8, so read as {encoding.removeprefix('sloppy-')}; "
            "if letters look wrong, save it as UTF-8",
            UptakeWarning,
            stacklevel=2,
        )
    return tidy(text)


def tidy(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. Unlike `str.splitlines`, this breaks at "\\n" alone, as editors count."""
    for number, match in enumerate(_LINE.finditer(text), 1):
        yield number, match[0].removesuffix("\n")


def check_size(size: int, name: str | PathLike[str]) -> None:
    if size > MAX_BYTES:
        raise InputError(f"larger than the limit of {MAX_BYTES >> 20} MB; split it into parts", file=name)


def unreadable(error: OSError, name: str | PathLike[str]) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError("no such file or folder; check the path", file=name)
    return InputError(
        f"cannot be read ({error.strerror or error}); check the path and its permissions", file=name
    )
