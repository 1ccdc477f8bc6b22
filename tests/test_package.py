import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def test_the_wheel_works_with_only_what_it_asks_for(tmp_path):
    """In an environment of its own, since the dev extra brings PyTorch and holds other versions back."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    wheel = next(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(wheel) as files:
        assert "uptake/py.typed" in files.namelist()
        assert sum(file.file_size for file in files.infolist()) < 30e6
    venv.create(tmp_path / "env", with_pip=True)
    subprocess.run([tmp_path / "env/bin/pip", "install", "-q", "--no-compile", wheel], check=True)
    assert not list(tmp_path.glob("env/lib/*/site-packages/torch"))
    done = subprocess.run(
        [tmp_path / "env/bin/uptake", "parse", "please get me a taxi", "--schema", ROOT / "examples/bot.yml"],
        env={**os.environ, "UPTAKE_CACHE": str(tmp_path / "cache")},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.stdout.split()[:3:2] == ["taxi.book", "request"], done.stderr


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/command.md"])
def test_the_manuals_examples_run(page, command, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text("utf-8")
    programs = re.findall(r"```python\n(.*?)```", text, re.S)
    commands = re.findall(r"^uptake (.*examples/.*)$", text, re.M)
    assert programs or commands
    exec("\n".join(programs), {})
    for line in commands:
        done = command(*shlex.split(line, comments=True))
        assert done.returncode == 0, done.stderr
