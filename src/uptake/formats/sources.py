"""Files, folders and streams as one run of conversations with distinct ids."""

import os
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import IO

from uptake.conversation import Conversation
from uptake.errors import InputError, NoTurnsError, UptakeWarning
from uptake.formats import archives, choose, text
from uptake.formats.options import Options, Origin, UnknownFormatError

OnError = Callable[[InputError], object] | None


def files(source: str | PathLike[str]) -> list[Path]:
    path = Path(source)
    try:
        if not os.fspath(source):
            raise InputError("the path is empty; name a file or a folder")
        path.stat()
    except (OSError, ValueError) as error:
        if "\n" in str(source) or isinstance(error, ValueError):
            raise InputError("expected a path, not text; wrap text in io.StringIO") from None
        raise text.unreadable(error, source) from None
    if not path.is_dir():
        return [path]
    return _usable(sorted(_walk(path)), path, "folder")


def _usable(found: list[Path], path: Path, kind: str) -> list[Path]:
    # SGD keeps its schema among the dialogue files. MultiWOZ keeps databases and lists beside data.json.
    releases = {file.parent for file in found if file.stem == "testListFile"}
    releases &= {file.parent for file in found if file.name == "data.json"}
    found = [
        file
        for file in found
        if file.name.lower() != "schema.json" and (file.name == "data.json" or file.parent not in releases)
    ]
    usable = [file for file in found if _readable(file)]
    if not usable:
        raise NoTurnsError(
            f"no conversations in this {kind}; looked for {', '.join(choose.EXTENSIONS)}", file=path
        )
    if others := sorted(set(found).difference(usable)):
        names = ", ".join(str(file.relative_to(path)) for file in others[:3])
        more = f" and {len(others) - 3} more" if len(others) > 3 else ""
        _warn(f"{path}: passed over {names}{more}: not in a format that Uptake reads")
    return usable


def _readable(file: Path) -> bool:
    """In a folder, an archive is opened only if it is named for one file, as "talk.json.zip" is."""
    return (
        choose.unpacked(file.with_suffix("") if _zipped(file) else file).suffix.lower() in choose.EXTENSIONS
    )


def _zipped(file: Path) -> bool:
    return file.suffix.lower() == ".zip"


def conversations(
    sources: Sequence[str | PathLike[str] | IO[str] | IO[bytes]], options: Options, on_error: OnError
) -> Iterator[Conversation]:
    ids = _Ids()
    for source in sources:
        try:
            if source == "-" or not isinstance(source, str | PathLike):
                yield from map(ids.distinct, _from_stream(source, options))
            else:
                yield from map(ids.distinct, _from_path(source, options, on_error))
        except InputError as error:
            if not on_error:
                raise
            on_error(error)


class _Ids:
    """Numbers the second and later uses of an id."""

    def __init__(self) -> None:
        self.uses: Counter[str] = Counter()

    def distinct(self, conversation: Conversation) -> Conversation:
        name = conversation.id
        while name in self.uses:
            self.uses[conversation.id] += 1
            name = f"{conversation.id}#{self.uses[conversation.id]}"
        self.uses[name] = 1
        return conversation if name == conversation.id else replace(conversation, id=name)


def _from_path(source: str | PathLike[str], options: Options, on_error: OnError) -> Iterator[Conversation]:
    def read(path: Path, origin: Origin) -> Iterator[Conversation]:
        if _zipped(path):
            return _from_zip(path, options, on_error)
        return _spoken(choose.from_path(path, origin), origin)

    paths = files(source)
    if paths == [Path(source)]:
        return read(paths[0], Origin(str(source), _printable(choose.unpacked(source).stem), options))
    return _from_several(source, "folder", paths, read, options, on_error)


def _from_zip(source: Path, options: Options, on_error: OnError) -> Iterator[Conversation]:
    def read(path: Path, origin: Origin) -> Iterator[Conversation]:
        return _spoken(choose.from_content(archive.read(members[path]), origin), origin)

    archive = archives.Zip(text.read_bytes(source), str(source))
    members = {source / member.lstrip("/"): member for member in archive.members}
    paths = _usable(list(members), source, "archive")
    if len(paths) == 1:
        return read(paths[0], Origin(str(paths[0]), _printable(choose.unpacked(paths[0]).stem), options))
    return _from_several(source, "archive", paths, read, options, on_error)


def _from_several(
    source: str | PathLike[str],
    kind: str,
    paths: list[Path],
    read: Callable[[Path, Origin], Iterator[Conversation]],
    options: Options,
    on_error: OnError,
) -> Iterator[Conversation]:
    stems = Counter(choose.unpacked(path).stem for path in paths)
    passed_over = 0
    for path in paths:
        stem = choose.unpacked(path).stem
        name = stem if stems[stem] == 1 else path.relative_to(source).as_posix()
        try:
            yield from read(path, Origin(str(path), _printable(name), options, in_folder=True))
        except (NoTurnsError, UnknownFormatError) as error:
            passed_over += 1
            _warn(f"passed over {error}")
        except InputError as error:
            if not on_error:
                raise
            on_error(error)
    if passed_over == len(paths):
        raise NoTurnsError(
            f"no file in this {kind} has any turns; check that it is the right one", file=source
        )


def _from_stream(source: object, options: Options) -> Iterator[Conversation]:
    if source == "-":
        file, name = getattr(sys.stdin, "buffer", sys.stdin), "stdin"
    else:
        file, given = source, getattr(source, "name", None)
        name = given if isinstance(given, str) else "input"
    if not hasattr(file, "read"):
        raise InputError(f'cannot read from {type(file).__name__}; give a path, "-" or an open file')
    try:
        content = file.read(text.MAX_BYTES + 1)
    except UnicodeDecodeError:
        raise InputError('not in the encoding it was opened with; open it with "rb"', file=name) from None
    except OSError as error:
        raise text.unreadable(error, name) from None
    text.check_size(len(content), name)
    origin = Origin(name, _printable(choose.unpacked(name).stem.strip("<>")), options)
    return _spoken(choose.from_content(content, origin), origin)


def _spoken(found: Iterator[Conversation], origin: Origin) -> Iterator[Conversation]:
    empty = []
    spoken = False
    for conversation in found:
        if conversation.turns:
            spoken = True
            yield conversation
        else:
            empty.append(conversation.id)
    if not spoken:
        raise NoTurnsError(
            "no turns: nobody says anything in it; check that it is a transcript", file=origin.name
        )
    if empty:
        more = f" and {len(empty) - 1} more" if len(empty) > 1 else ""
        origin.warn(f"passed over conversation {empty[0]}{more} with no turns")


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise text.unreadable(error, error.filename)

    seen = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        real = os.path.realpath(parent)
        if real in seen:  # a link back into the tree
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        # "~$" starts the lock file of a workbook that is open in Excel.
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        yield from (path for path in paths if path.is_file() or not path.exists())


def _printable(name: str) -> str:
    """File names can hold bytes that are not text."""
    return name.encode(errors="replace").decode()


def _warn(message: str) -> None:
    warnings.warn(message, UptakeWarning, stacklevel=3)
