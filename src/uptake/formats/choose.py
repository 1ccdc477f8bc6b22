"""Picks the reader for a file, from its extension or else its content."""

import re
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path, PurePath

from uptake.conversation import Conversation
from uptake.formats import archives, chat, json_file, plain, subtitles, table, text, whatsapp, workbook
from uptake.formats.dialogues import multiwoz
from uptake.formats.options import Origin, UnknownFormatError

# None: the content decides.
EXTENSIONS = {
    **{f".{name}": name for name in ("jsonl", "json", "csv", "tsv", "xlsx", "vtt", "srt")},
    **{".ndjson": "jsonl", ".cha": "chat", ".txt": None},
}
# JSON Lines files over this size are not held in memory.
STREAM_BYTES = 32 * 2**20

_READERS: dict[str, Callable[[str, Origin], Iterator[Conversation]]] = {
    **dict.fromkeys(("jsonl", "json", "whisper"), json_file.read),
    **dict.fromkeys(("csv", "tsv", "xlsx"), table.read),
    **dict.fromkeys(("vtt", "srt"), subtitles.read),
    "chat": chat.read,
    "plain": plain.read,
    "whatsapp": whatsapp.read,
}
_OPENINGS = {
    "json": re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{])'),
    "vtt": re.compile(r"\s*(?:WEBVTT|(?:\d+\s+)?\d+:\d[\d:.,]* *-->.*\n)"),
    "chat": re.compile(r"\s*(?:@(?:UTF8|Begin|Font:|PID:|Window:|Languages:|Participants:)|\*\w+:\t)"),
}
_OTHER_KINDS = {
    **dict.fromkeys((".zip", ".gz", ".tar", ".tgz", ".bz2", ".xz", ".7z", ".rar"), "unpack it first"),
    **dict.fromkeys((".xls", ".ods", ".numbers", ".parquet"), "save it as xlsx or CSV"),
    **dict.fromkeys(
        (".doc", ".docx", ".odt", ".pdf", ".rtf", ".html", ".htm", ".xml"), "save it as plain text"
    ),
    **dict.fromkeys((".mp3", ".mp4", ".m4a", ".wav", ".ogg", ".opus"), "transcribe it first"),
}


def unpacked(name: str | PathLike[str]) -> PurePath:
    """A file's name without its ".gz"."""
    path = PurePath(name)
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def from_path(path: Path, origin: Origin) -> Iterator[Conversation]:
    try:
        if not _gzipped(origin) and _declared(origin) == "jsonl" and path.stat().st_size > STREAM_BYTES:
            with path.open("rb") as file:
                yield from json_file.read_lines(file, origin)
            return
    except OSError as error:
        raise text.unreadable(error, path) from None
    yield from from_content(text.read_bytes(path), origin)


def from_content(content: bytes | str, origin: Origin) -> Iterator[Conversation]:
    declared = _declared(origin)
    # An open file may carry the name of a .gz that the caller is already unpacking.
    if _gzipped(origin) and isinstance(content, bytes) and content.startswith(b"\x1f\x8b"):
        content = archives.gunzip(content, origin.name)
    if isinstance(content, str):
        content = text.tidy(content)
    elif workbook.is_workbook(content):
        return table.read_workbook(content, origin)
    else:
        content = text.decode(content, origin.name)
    if declared in (None, "tsv", "csv") and multiwoz.is_table(content):
        return multiwoz.from_table(content, origin)
    return _READERS[declared or _from_look(content, origin)](content, origin)


def _gzipped(origin: Origin) -> bool:
    return origin.name.lower().endswith(".gz")


def _declared(origin: Origin) -> str | None:
    extension = unpacked(origin.name).suffix.lower()
    if not origin.options.format and extension in _OTHER_KINDS:
        cause = f"{extension} files are not read; {_OTHER_KINDS[extension]}"
        raise UnknownFormatError(cause, file=origin.name)
    return origin.options.format or EXTENSIONS.get(extension)


def _from_look(content: str, origin: Origin) -> str:
    top = content[:10_000]
    for name, opening in _OPENINGS.items():
        if opening.match(top):
            return name
    if whatsapp.looks_like(content):
        return "whatsapp"
    return "csv" if table.looks_like(content, origin.options) else "plain"
