import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

import uptake.loading
from uptake.cli import uptake as group

TABLE = "a table for two at 7pm"


@pytest.fixture
def chat(nlu, monkeypatch, tmp_path):
    """Pipe lines to the command in this process, with the models loaded once."""
    monkeypatch.setattr(uptake.loading, "load", lambda *_, **__: nlu)
    monkeypatch.chdir(tmp_path)

    def run(*lines, layout="jsonl"):
        arguments = ["chat", "--format", layout]
        return CliRunner().invoke(group, arguments, "\n".join(lines), catch_exceptions=False, color=True)

    return run


def states(done):
    records = map(json.loads, done.stdout.splitlines())
    return [{slot: held["value"] for slot, held in record["state"].items()} for record in records]


def test_shows_each_answer_and_what_changed(command, examples):
    lines = f"/set restaurant.people 6\n{TABLE}\n/clear restaurant.time\n"
    done = command("chat", "--schema", examples / "bot.yml", stdin=lines)
    assert done.returncode == 0
    _, turn, cleared = (" ".join(block.split()) for block in done.stdout.strip().split("\n\n"))
    assert turn.startswith(f"user: {TABLE} act ")
    for part in (" topic ", "intent restaurant.book", "restaurant.people=2 (was 6)", "restaurant.time=19:00"):
        assert part in turn
    assert cleared == "changed restaurant.time cleared state restaurant.people=2"


def test_names_give_roles_and_two_slashes_escape(chat):
    done = chat(
        "\ufeffBot: Hello\r", "", "AGENT:What time?", "Customer: 7:30", "note: 7:30", "//quit", "/QUIT", "no"
    )
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(turn["index"], turn["role"], turn["text"]) for turn in turns] == [
        (0, "system", "Hello"),
        (1, "system", "What time?"),
        (2, "user", "7:30"),
        (3, "user", "note: 7:30"),
        (4, "user", "/quit"),
    ]


def test_set_clear_and_reset(chat):
    done = chat(
        *('/set taxi.pickup "Mill Road"', "/set restaurant.area downtown", "/state"),
        *("/clear taxi.pickup", "/state", "/clear", "/state"),
        *("/set restaurant.people four", "hello", "/reset", "hello"),
    )
    area = {"restaurant.area": "centre"}
    assert states(done) == [{"taxi.pickup": "Mill Road", **area}, area, {}, {"restaurant.people": 4}, {}]
    assert json.loads(done.stdout.splitlines()[-1])["index"] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("/stat", "try /state or /help"),
        ("/", "start with //"),
        ("/set restaurant.people", "/set SLOT VALUE"),
        ("/set people 3", "'restaurant.people'"),
        ("/set restaurant.area mars", "one of north"),
        ("/clear nothing", "no slot 'nothing'"),
        ("/reset restaurant.people", "/reset alone"),
        ("/save", "/save FILE"),
        ("/save .", "not a saved conversation"),
        (f"/save {'x' * 300}", "cannot be written"),
        ("/load ~nobody-at-all/x.json", "no such file"),
        ("x" * 250_001, "past the limit"),
    ],
    ids=lambda text: text[:24],
)
def test_an_error_is_shown_and_the_chat_goes_on(chat, line, message):
    done = chat("/set restaurant.people 4", line, "/state")
    assert states(done) == [{"restaurant.people": 4}]
    assert done.stderr.startswith("uptake: stdin, line 2: ")
    assert message in done.stderr
    assert done.exit_code == 2


def test_a_saved_conversation_goes_on(chat, nlu, tmp_path):
    assert (
        chat("hello", "/save my chat.json", "/set restaurant.people 4", '/save "my chat.json"').exit_code == 0
    )
    assert nlu.resume((tmp_path / "my chat.json").read_text()).state["restaurant.people"].value == 4
    done = chat("/load my chat.json", "thanks")
    assert (states(done), json.loads(done.stdout)["index"]) == ([{"restaurant.people": 4}], 1)


@pytest.mark.parametrize("content", [b"", b"intents: {}\n", b'{"turns": [{"text": "hi"}]}', b"\0\1\2"])
def test_other_files_are_neither_replaced_nor_loaded(chat, tmp_path, content):
    (tmp_path / "mine.json").write_bytes(content)
    done = chat("/set restaurant.people 4", "/save mine.json", "/load mine.json", "/state")
    assert [line.count("mine.json") for line in done.stderr.splitlines()] == [1, 1]
    assert states(done) == [{"restaurant.people": 4}]
    assert (tmp_path / "mine.json").read_bytes() == content


@pytest.mark.parametrize("layout", ["table", "jsonl"])
def test_users_text_stays_text(chat, layout):
    text = "[bold]x\x1b[2J\x9b\u202e"
    done = chat(text, f"/set taxi.pickup {text}", "/state", f"/{text}", f"/load {text}", layout=layout)
    assert "[bold]x" in done.stdout
    assert not any(code in done.stdout + done.stderr for code in ("\x1b[2J", "\x9b", "\u202e"))


def test_help_lists_the_commands(chat):
    listed = {line.split()[0] for line in chat("/help").stderr.splitlines()}
    assert {"/set", "/clear", "/state", "/reset", "/save", "/load", "/help", "/quit"} < listed


def test_answers_a_piped_line_before_the_next_is_sent():
    arguments = [sys.executable, "-m", "uptake", "chat", "--format", "jsonl"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for index, text in enumerate(("hello", "bot: hello")):
            print(text, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["index"] == index
    assert process.returncode == 0


@pytest.mark.parametrize("ending", ["Ctrl-D", "Ctrl-C"])
def test_at_a_terminal(examples, ending):
    pytest.importorskip("readline")
    keyboard, terminal = pytest.importorskip("pty").openpty()
    arguments = [sys.executable, "-m", "uptake", "chat", "--schema", examples / "bot.yml"]
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job passes on "ignore"
    process = subprocess.Popen(arguments, stdin=terminal, stdout=terminal, stderr=terminal)
    signal.signal(signal.SIGINT, before)
    os.close(terminal)

    def answer(keys):
        os.write(keyboard, keys)
        shown = b""
        while not shown.endswith(b"> "):
            shown += os.read(keyboard, 4096)
        return shown

    try:
        assert b"/help" in answer(b"")
        assert b"no command /oops" in answer(b"/oops\n")
        assert b"restaurant.people=4" in answer(b"/set restaurant.peo\t4\n")
        if ending == "Ctrl-D":
            os.write(keyboard, b"\x04")
        else:
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(keyboard)
