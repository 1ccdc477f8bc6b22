from textwrap import dedent

import pytest


@pytest.fixture
def write(tmp_path):
    """Saves text, less its indent and first line break, and returns the path."""

    def write(text, name="bot.yml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).removeprefix("\n"), encoding="utf-8")
        return path

    return write
