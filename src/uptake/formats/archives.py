"""The files inside a .gz or a .zip."""

import gzip
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from uptake.errors import InputError
from uptake.formats import text


def gunzip(data: bytes, name: str) -> bytes:
    with _unpacking(name), gzip.open(io.BytesIO(data)) as file:
        content = file.read(text.MAX_BYTES + 1)
    text.check_size(len(content), name)
    return content


class Zip:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        with _unpacking(name):
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        # Without the hidden files, which macOS adds many of.
        self.members = sorted(
            member
            for member in self._archive.namelist()
            if not member.endswith("/")
            and not any(part.startswith((".", "~$", "__MACOSX")) for part in PurePosixPath(member).parts)
        )

    def read(self, member: str) -> bytes:
        text.check_size(self._archive.getinfo(member).file_size, f"{self.name}/{member}")
        with _unpacking(f"{self.name}/{member}"):
            return self._archive.read(member)


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # each compression method has errors of its own
        cause = (
            "cannot be unpacked: it is damaged, encrypted or no archive; unpack it yourself, or get it again"
        )
        raise InputError(cause, file=name) from None
