"""Files, folders and streams as one run of conversations with distinct ids."""

import os
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path, PurePath
from typing import IO

from uptake.conversation import Conversation
from uptake.errors import InputError, NoTurnsError, UptakeWarning
from uptake.formats import choose, text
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
    found = sorted(_walk(path))
    usable = [file for file in found if file.suffix.lower() in choose.EXTENSIONS]
    if not usable:
        raise InputError(
            f"no conversations in this folder; looked for {', '.join(choose.EXTENSIONS)}", file=path
        )
    if others := sorted(set(found).difference(usable)):
        names = ", ".join(str(file.relative_to(path)) for file in others[:3])
        more = f" and {len(others) - 3} more" if len(others) > 3 else ""
        _warn(f"{path}: passed over {names}{more}: not in a format that Uptake reads")
    return usable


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
    paths = files(source)
    if paths == [Path(source)]:
        origin = Origin(str(source), _printable(paths[0].stem), options)
        yield from _spoken(choose.from_path(paths[0], origin), origin)
        return
    stems = Counter(path.stem for path in paths)
    passed_over = 0
    for path in paths:
        name = path.stem if stems[path.stem] == 1 else path.relative_to(source).as_posix()
        origin = Origin(str(path), _printable(name), options, in_folder=True)
        try:
            yield from _spoken(choose.from_path(path, origin), origin)
        except (NoTurnsError, UnknownFormatError) as error:
            passed_over += 1
            _warn(f"passed over {error}")
        except InputError as error:
            if not on_error:
                raise
            on_error(error)
    if passed_over == len(paths):
        raise NoTurnsError(
            "no file in this folder has any turns; check that it is the right one", file=source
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
    origin = Origin(name, _printable(PurePath(name).stem.strip("<>")), options)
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
