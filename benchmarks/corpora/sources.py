"""Finding a split, and reading its files without unpacking them."""

import tarfile
from fnmatch import fnmatchcase
from pathlib import Path


def split_name(split: str, **names: str) -> str:
    """What a corpus calls `split`; `names` lists the splits it has."""
    if split not in names:
        raise ValueError(f"this corpus has no split {split!r}; use one of {', '.join(names)}")
    return names[split]


def members(archive: Path, pattern: str) -> dict[str, bytes]:
    """The files in a tar archive whose paths match `pattern`, sorted by path."""
    files = {}
    # One pass in the archive's order: seeking backwards in xz starts over.
    with tarfile.open(archive) as tar:
        for member in tar:
            if fnmatchcase(member.name, pattern) and (file := tar.extractfile(member)):
                files[member.name] = file.read()
    return dict(sorted(files.items()))


def lines(path: Path) -> list[str]:
    """A file's lines. Unlike `str.splitlines`, this leaves U+2028 and its kin inside the text."""
    return path.read_text("utf-8").removesuffix("\n").split("\n")
