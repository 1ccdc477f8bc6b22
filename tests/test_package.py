import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def test_the_wheel_works_outside_the_checkout_without_pytorch(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        assert "uptake/py.typed" in wheel.namelist()
        assert sum(file.file_size for file in wheel.infolist()) < 30e6
    program = (
        "import sys; sys.modules['torch'] = sys.modules['transformers'] = sys.modules['sklearn'] = None\n"
        "import uptake\n"
        "answer = uptake.load({'intents': ['book_taxi', 'play_music']}).parse('please get me a taxi')\n"
        "print(uptake.__file__, answer.act.name, answer.intent.name)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == [str(tmp_path / "uptake/__init__.py"), "request", "book_taxi"], done.stderr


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
