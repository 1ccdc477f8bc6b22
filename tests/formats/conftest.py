from pathlib import Path

import pytest

from uptake import formats


@pytest.fixture
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture
def saved(tmp_path):
    """Writes a file, and gives its path."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def turns(saved):
    """Writes a file, and gives the turns of the one conversation in it."""

    def read(name, content, **options):
        (conversation,) = formats.read(saved(name, content), **options)
        return conversation.turns

    return read


@pytest.fixture
def said(turns):
    return lambda *file, **options: [(turn.speaker, turn.text) for turn in turns(*file, **options)]
