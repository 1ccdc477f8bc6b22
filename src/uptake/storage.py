"""Where cached things live, and writes that either finish or leave nothing."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("UPTAKE_CACHE") or platformdirs.user_cache_dir("uptake"))


@contextmanager
def staged(target: Path, *, keep: bool = False) -> Iterator[Path]:
    """Yield a path at which to build a file or folder, which then takes the target's place.

    With `keep`, a target that another process has made meanwhile stays, as it may be in use.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    stage = Path(tempfile.mkdtemp(prefix=".uptake-", dir=target.parent))
    try:
        yield stage / "new"
        if keep and target.exists():
            return
        if target.is_dir() and (stage / "new").is_dir():  # a folder cannot be renamed over a full one
            target.rename(stage / "old")
        (stage / "new").replace(target)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
