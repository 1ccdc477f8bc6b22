import os
import subprocess
import sys
from pathlib import Path

import pytest

import uptake
from uptake.encoder import Encoder


@pytest.fixture(scope="session")
def data():
    """The folder of published corpora; see docs/benchmarks.md."""
    folder = os.environ.get("UPTAKE_DATA")
    if not folder:
        pytest.skip("set UPTAKE_DATA to the corpora folder")
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """A new cache, so that each run converts the encoders and fits the schemas as a first use does."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UPTAKE_CACHE", str(folder))
        patch.delenv("UPTAKE_ENCODER", raising=False)
        yield folder


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def nlu(examples):
    return uptake.load(examples / "bot.yml")


@pytest.fixture(scope="session")
def multilingual():
    return Encoder("multilingual")


@pytest.fixture(scope="session")
def talk():
    """Make a conversation from texts, or from pairs of text and labels. Two speakers take turns."""

    def make(*turns, id="c"):
        pairs = [(turn, {}) if isinstance(turn, str) else turn for turn in turns]
        return uptake.Conversation(
            id, [uptake.Turn(text, "AB"[i % 2], labels=labels) for i, (text, labels) in enumerate(pairs)]
        )

    return make


@pytest.fixture(scope="session")
def command():
    """Run the real command in a process of its own."""

    def run(*arguments, stdin="", env=None):
        return subprocess.run(
            [sys.executable, "-m", "uptake", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **(env or {})},
        )

    return run
