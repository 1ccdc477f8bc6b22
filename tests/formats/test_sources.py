import io
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.errors import InputError, NoTurnsError, UptakeWarning
from uptake.formats import FORMATS, files, read

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())


def all_turns(conversations):
    return [conversation.turns for conversation in conversations]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_stdin_is_told_from_its_content(monkeypatch, path, encoding, newline):
    data = path.read_text(encoding="utf-8").replace("\n", newline).encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert all_turns(read("-")) == all_turns(read(path))


def test_open_files(samples):
    with (samples / "zoom.vtt").open("rb") as file:
        assert read(file) == read(samples / "zoom.vtt")
    assert read(io.StringIO("Ann: hi"))[0].turns[0].speaker == "Ann"


def test_a_format_overrides_the_extension(said):
    assert said("f.csv", "Ann: hi, you", format="plain") == [("Ann", "hi, you")]


def test_a_folder_is_read_in_order_with_distinct_ids(saved, tmp_path):
    for name in ("b.TXT", "a/x.txt", "c/x.txt", ".hidden.txt", ".git/y.txt", "~$open.xlsx"):
        saved(name, "Ann: hi")
    saved("d.jsonl", '{"id": "b", "turns": [{"text": "hi"}]}\n' * 2)
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert [path.name for path in files(tmp_path)] == ["x.txt", "b.TXT", "x.txt", "d.jsonl"]
    assert [conversation.id for conversation in read(tmp_path)] == ["a/x.txt", "b", "c/x.txt", "b#2", "b#3"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.png", ""), ("a.cha", "@End"), ("a.json", '{"v": 1}'), ("a.csv", "x,y\n1,2"), ("a.txt", "Read me.")],
)
def test_other_files_in_a_folder_are_passed_over(saved, tmp_path, name, content):
    saved(name, content)
    saved("b.txt", "Ann: hi")
    with pytest.warns(UptakeWarning, match=f"passed over .*{name}"):
        assert [conversation.id for conversation in read(tmp_path)] == ["b"]


def test_a_folder_with_nothing_is_an_error(saved, tmp_path):
    with pytest.raises(InputError, match="no conversations in this folder"):
        read(tmp_path)
    saved("a.cha", "@End")
    with pytest.warns(UptakeWarning), pytest.raises(NoTurnsError):
        read(tmp_path)


def test_reading_can_carry_on_after_a_bad_file(saved, tmp_path):
    saved("a.json", "{")
    saved("b.txt", "Ann: hi")
    with pytest.raises(InputError, match=r"a\.json"):
        read(tmp_path)
    errors = []
    assert [c.id for c in read([tmp_path / "gone.txt", tmp_path], on_error=errors.append)] == ["b"]
    assert [Path(error.file).name for error in errors] == ["gone.txt", "a.json"]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("gone.txt", {}, "no such file"),
        ("", {}, "path is empty"),
        ("Ann: hi\nBen: bye", {}, "expected a path"),
        (7, {}, "cannot read from int"),
        ("-", {"format": "word"}, "no format is called 'word'"),
        ("-", {"date_order": "uk"}, "use one of dmy"),
    ],
)
def test_bad_arguments(source, options, message):
    with pytest.raises(InputError, match=message):
        read(source, **options)


def test_other_kinds_of_file_get_a_fix(saved):
    with pytest.raises(InputError, match="unpack it first"):
        read(saved("chats.tar.gz", b"\x1f\x8b"))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 500),
    st.integers(0, 40),
    st.text('\n\t ":,[]{}<>-/.019a*\x15', max_size=5),
    st.none() | st.sampled_from(FORMATS),
)
def test_a_damaged_file_is_read_or_refused(path, at, cut, added, format):
    content = path.read_text(encoding="utf-8")
    with warnings.catch_warnings(action="ignore"):
        try:
            found = read(io.StringIO(content[:at] + added + content[at + cut :]), format=format)
        except InputError as error:
            assert error.file == "input"
        else:
            assert found and all(conversation.turns for conversation in found)


def test_reading_text_loads_no_heavy_library(samples):
    code = "import sys, uptake.formats as f; f.read(sys.argv[1]); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code, samples / "calls.csv"], capture_output=True, check=True)
    assert {"openpyxl", "dateutil", "numpy"}.isdisjoint(run.stdout.decode().split())
