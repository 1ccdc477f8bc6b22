import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    """The folder of published corpora; see docs/benchmarks.md."""
    folder = os.environ.get("UPTAKE_DATA")
    if not folder:
        pytest.skip("set UPTAKE_DATA to the corpora folder")
    return Path(folder)
