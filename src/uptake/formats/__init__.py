"""Conversations from files, folders and streams. The readers are imported when first used."""

from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import IO, TypedDict, Unpack

from uptake.conversation import Conversation
from uptake.errors import InputError
from uptake.formats.options import DATE_ORDERS, FORMATS, Options

__all__ = ["DATE_ORDERS", "FORMATS", "ReadOptions", "Source", "files", "read", "stream"]

Source = str | PathLike[str] | IO[str] | IO[bytes]


class ReadOptions(TypedDict, total=False):
    format: str | None  # one of FORMATS; by default told from the extension or the content
    text_column: str | None  # headers in a table, where they are not the usual ones
    speaker_column: str | None
    conversation_column: str | None
    time_column: str | None
    intent_column: str | None
    sheet: str | None  # of a workbook
    tier: str | None  # of a CHAT file: "eng" reads the translation where there is one
    date_order: str | None  # one of DATE_ORDERS, for dates such as 01/02/2027


def read(
    source: Source | Sequence[Source],
    *,
    on_error: Callable[[InputError], object] | None = None,
    **options: Unpack[ReadOptions],
) -> list[Conversation]:
    """The conversations in a file, a folder, an open file, "-" (stdin), or a list of those.

    The options are those of `ReadOptions`. A bad file raises `InputError`, unless `on_error` is given:
    then that is called with the error, and reading carries on with the next file.
    """
    return list(stream(source, on_error=on_error, **options))


def stream(
    source: Source | Sequence[Source],
    *,
    on_error: Callable[[InputError], object] | None = None,
    **options: Unpack[ReadOptions],
) -> Iterator[Conversation]:
    """Like `read`, but gives each conversation as soon as it has been read."""
    from uptake.formats.sources import conversations

    several = isinstance(source, Sequence) and not isinstance(source, str | bytes)
    sources: Sequence[Source] = source if several else [source]  # type: ignore[assignment, list-item]
    return conversations(sources, Options(**options), on_error)


def files(source: str | PathLike[str]) -> list[Path]:
    """The file itself, or those that `read` would try in a folder, in order."""
    from uptake.formats import sources

    return sources.files(source)
