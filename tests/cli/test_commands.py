import csv
import json
import shutil
import subprocess
import sys
import tarfile

import pytest

import uptake


def records(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_analyze_prints_speakers_acts_intents_and_segments(command, examples):
    done = command("analyze", examples / "night_out.txt", "--schema", examples / "bot.yml")
    assert done.returncode == 0
    assert "== FoodAndDrink" in done.stdout
    (line,) = (line for line in done.stdout.splitlines() if "Will it rain" in line)
    assert line.split()[:4] == ["6", "User", "question", "weather.forecast"]


def test_jsonl_from_stdin_is_what_python_gives(command, examples, nlu):
    file = examples / "catch_up.vtt"
    turns = records(
        command("analyze", "--format", "jsonl", "--schema", examples / "bot.yml", stdin=file.read_text())
    )
    expected = [turn.to_dict() for turn in nlu.analyze(uptake.read(file)[0])]
    assert [{**turn, "conversation": "catch_up"} for turn in turns] == expected
    assert {"mentions", "state", "requested"} < turns[0].keys()


def test_users_text_stays_text(command, tmp_path):
    text = '=HYPERLINK("x") \x1b[2J\x9b[bold]é\u2028.'
    (tmp_path / "in.jsonl").write_text(json.dumps({"turns": [{"speaker": "@Ann\x1b[31m", "text": text}]}))
    for name in ("out.csv", "out.jsonl", "out.txt"):
        assert command("analyze", tmp_path / "in.jsonl", "-o", tmp_path / name).returncode == 0
        assert not {"\x1b", "\x9b", "\u2028"} & set((tmp_path / name).read_text("utf-8"))
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["text"][:11], row["speaker"][:5]) == ("'=HYPERLINK", "'@Ann")
    assert json.loads((tmp_path / "out.jsonl").read_text("utf-8"))["text"] == text
    assert "[bold]é" in (tmp_path / "out.txt").read_text("utf-8")


def test_one_bad_file_does_not_stop_the_rest(command, examples, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"turns": [{"text": "hi"}]}\n{"turns": [')
    shutil.copy(examples / "catch_up.vtt", tmp_path)
    done = command("analyze", tmp_path)
    assert done.returncode == 2
    assert "a.jsonl, line 2" in done.stderr
    assert "puppy" in done.stdout


def test_never_writes_over_the_input_or_leaves_half_a_file(command, examples, tmp_path):
    file = shutil.copy(examples / "night_out.txt", tmp_path / "talk.txt")
    assert command("analyze", file, "-o", file).returncode == 2
    assert (
        command("analyze", examples / "catch_up.vtt", "--schema", "missing.yml", "-o", file).returncode == 2
    )
    assert file.read_text() == (examples / "night_out.txt").read_text()
    assert list(tmp_path.iterdir()) == [file]


def test_parse_gives_one_answer_for_each_line(command, examples):
    lines = "\ufeffbook a taxi\r\n\r\nwill it rain"
    turns = records(command("parse", "--schema", examples / "bot.yml", "--format", "jsonl", stdin=lines))
    assert [(turn["text"], turn["intent"]["name"]) for turn in turns] == [
        ("book a taxi", "taxi.book"),
        ("", None),
        ("will it rain", "weather.forecast"),
    ]


def test_parse_answers_a_line_before_the_next_is_sent():
    arguments = [sys.executable, "-m", "uptake", "parse", "--format", "jsonl"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for text, act in (("hello", "greeting"), ("thank you", "thanks")):
            print(text, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["act"]["name"] == act


def test_an_unreadable_script_is_reported_once(command):
    done = command("parse", "你好吗", "谢谢你", "--format", "jsonl", env={"LC_ALL": "C"})
    assert [(turn["text"], turn["act"]) for turn in records(done)] == [("你好吗", None), ("谢谢你", None)]
    assert done.stderr.count("--encoder multilingual") == 1


def test_a_rasa_file_and_a_table_serve_as_schemas(command, tmp_path):
    (tmp_path / "nlu.yml").write_text(
        "nlu:\n- intent: greet\n  examples: |\n    - hello\n"
        "- intent: fly\n  examples: |\n    - fly me to [Oslo](city)\n"
    )
    (tmp_path / "table.csv").write_text("Text;Label\nhello;greet\nfly me to Oslo;fly\n")
    for name in ("nlu.yml", "table.csv"):
        done = command("parse", "a flight to Lima", "--schema", tmp_path / name)
        assert done.stdout.split()[0] == "fly"


@pytest.mark.parametrize("name", ["bot.yml", "support.yml"])
def test_the_example_schemas_are_clean(command, examples, name):
    done = command("check", examples / name, "--strict")
    assert done.returncode == 0
    assert done.stdout.endswith("0 warnings\n")


def test_check_lists_every_error_by_line(command, tmp_path):
    (tmp_path / "s.yml").write_text("intents:\n  a:\n    exampels: [hi]\nslots:\n  b: {type: numbr}\n")
    done = command("check", tmp_path / "s.yml")
    assert done.returncode == 2
    first, second = done.stderr.splitlines()
    assert "line 3" in first
    assert "line 5" in second


def test_check_finds_conflicts_and_confusions(command, tmp_path):
    (tmp_path / "s.yml").write_text(
        "intents:\n"
        "  cancel_order: [cancel my order, stop the order, I want to cancel this purchase]\n"
        "  stop_order: [please cancel the order, stop my order, call off my purchase]\n"
        "  hours: [when do you open, are you open on Sunday]\n"
        "  greet: [hello, 'When do you open?', good morning]\n"
    )
    done = command("check", tmp_path / "s.yml", "--strict")
    assert done.returncode == 1
    assert 'line 5: conflict: "When do you open?" is an example of greet and of hours (line 4)' in done.stdout
    assert "line 3: cancel_order and stop_order will be confused" in done.stdout
    assert "cancel_order and hours" not in done.stdout


def test_train_then_evaluate_and_cross_validate(command, examples, tmp_path):
    data = examples / "labelled.jsonl"

    def accuracy(*options):
        done = command("evaluate", "topics", data, "--json", *options)
        return json.loads(done.stdout)["metrics"]["accuracy"]

    assert command("train", "topics", data, "-o", tmp_path / "model").returncode == 0
    assert accuracy() == 0  # the everyday topics have other names
    assert accuracy("--model", tmp_path / "model") == 1
    assert accuracy("--folds", "3") > 0.7


def test_evaluate_prints_tables_or_says_what_is_missing(command, examples):
    done = command("evaluate", "intents", examples / "labelled.jsonl", "--schema", examples / "support.yml")
    assert "track_order" in done.stdout
    assert "top1" in done.stdout
    done = command("evaluate", "intents", examples / "labelled.jsonl")
    assert done.returncode == 2
    assert "--schema" in done.stderr


def test_a_real_recording_and_one_with_no_turns(command, data, tmp_path):
    with tarfile.open(data / "bangor_miami/miami.tar.xz") as archive:
        for member in archive:
            if member.name.endswith(("herring01.cha", "herring02.cha")):
                (tmp_path / member.name[-13:]).write_bytes(archive.extractfile(member).read())
    turns = records(command("analyze", tmp_path / "herring01.cha", "--format", "jsonl"))
    assert {"CHL", "LAU"} <= {turn["speaker"] for turn in turns}
    assert len({turn["act"]["name"] for turn in turns}) > 6
    assert 10 < sum(turn["topic"]["starts"] for turn in turns) < len(turns) / 10
    done = command("analyze", tmp_path / "herring02.cha")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no turns" in done.stderr
