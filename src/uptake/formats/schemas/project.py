"""Which files of a Rasa project folder make its schema."""

import os
from pathlib import Path

from uptake.errors import SchemaError

MAX_ENTRIES = 20_000
_SUFFIXES = (".yml", ".yaml", ".json", ".md")
_CONFIGS = ("config.yml", "config.yaml")
# Test examples must never be learned from, and models/ holds copies of older data.
_PASSED_OVER = ("tests", "models", "results", "train_test_split")


def config_file(folder: Path) -> Path | None:
    return next((folder / name for name in _CONFIGS if (folder / name).is_file()), None)


def data_files(folder: Path) -> list[Path]:
    """What may hold training data: the files under data/ or, with no data/, under the folder itself."""
    return _files(folder / "data" if (folder / "data").is_dir() else folder)


def domain_files(folder: Path) -> list[Path]:
    """domain.yml, and the files of a domain that is split over a folder."""
    split = _files(folder / "domain") if (folder / "domain").is_dir() else []
    paths = [folder / "domain.yml", folder / "domain.yaml", *split]
    return [path for path in paths if path.suffix.lower() in (".yml", ".yaml") and path.is_file()]


def _files(top: Path) -> list[Path]:
    found: list[Path] = []
    visited = set()
    entries = 0
    for name, folders, files in os.walk(top, onerror=_refuse, followlinks=True):
        here = Path(name)
        if here.resolve() in visited:
            folders.clear()
            continue
        visited.add(here.resolve())
        entries += len(folders) + len(files)
        if entries > MAX_ENTRIES:
            cause = (
                f"this folder holds over {MAX_ENTRIES:,} files; name the schema file or Rasa project in it"
            )
            raise SchemaError(cause, file=top)
        passed_over = (*_PASSED_OVER, *_CONFIGS) if here == top else ()
        folders[:] = sorted(entry for entry in folders if entry[0] != "." and entry not in passed_over)
        found += [here / entry for entry in sorted(files) if entry[0] != "." and entry not in passed_over]
    return [path for path in found if path.suffix.lower() in _SUFFIXES and path.is_file()]


def _refuse(error: OSError) -> None:
    raise SchemaError(f"cannot be read ({error.strerror}); check its permissions", file=error.filename)
