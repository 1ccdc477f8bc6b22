import csv
import json

import pytest
from click.testing import CliRunner

from uptake import training
from uptake.cli import uptake as group
from uptake.models import BUNDLED

TABLE = "a table for two at 7pm"
TALK = f"Tom: How can I help?\nAnn: {TABLE}\nTom: That's booked.\nAnn: thanks\n"


@pytest.fixture
def schema(examples):
    return "--schema", examples / "bot.yml"


@pytest.fixture
def labelled(tmp_path):
    """The label leaves out the time and adds a date."""
    state = {"restaurant.people": 2, "restaurant.date": "Friday"}
    turns = [{"speaker": "Tom", "text": "How can I help?"}, {"speaker": "Ann", "text": TABLE, "state": state}]
    (tmp_path / "labelled.jsonl").write_text(json.dumps({"turns": turns}))
    return tmp_path / "labelled.jsonl"


def test_the_table_shows_a_change_once(command, schema):
    done = command("analyze", *schema, "--user", "ann", stdin=TALK)
    (line,) = (line for line in done.stdout.splitlines() if "->" in line)
    text, changed = line.split("  -> ")
    assert text.endswith(TABLE)
    assert set(changed.split("; ")) == {"restaurant.people=2", "restaurant.time=19:00"}
    assert "state is null" not in done.stderr


def test_each_message_has_a_state_of_its_own(command, schema):
    first, second = command("parse", TABLE, TABLE, *schema).stdout.splitlines()
    assert first == second
    assert "restaurant.people=2" in first


def test_csv_ends_with_the_state(command, schema):
    done = command("analyze", *schema, "--user", "Zoe", "--user", "Ann", "--format", "csv", stdin=TALK)
    header, *rows = csv.reader(done.stdout.splitlines())
    assert header[-4:] == ["intent_domain", "mentions", "state", "requested"]
    assert rows[0][-3:] == ["", "", ""]
    assert rows[1][-3] == "restaurant.people=2; restaurant.time=19:00"
    assert (rows[2][-3], set(rows[2][-2].split("; "))) == ("", set(rows[1][-3].split("; ")))


def test_a_slots_name_is_no_formula(command, tmp_path):
    (tmp_path / "s.yml").write_text(
        "intents:\n  book: ['a table for [two](@people)']\nslots:\n  '@people': {type: number}\n"
    )
    done = command("parse", "a table for two", "--schema", tmp_path / "s.yml", "--format", "csv")
    (row,) = csv.DictReader(done.stdout.splitlines())
    assert row["mentions"] == row["state"] == "'@people=2"


def test_many_files_with_unknown_roles_get_a_few_lines(command, schema, tmp_path):
    for number in range(9):
        (tmp_path / f"{number}.txt").write_text(TALK)
    done = command("analyze", tmp_path, *schema, "--format", "jsonl")
    assert [json.loads(line)["state"] for line in done.stdout.splitlines()] == [None] * 36
    *named, total = (line for line in done.stderr.splitlines() if line.startswith("uptake:"))
    assert ["(of Ann, Tom) with --user" in line for line in named] == [True] * 3
    assert "9 conversations" in total


def test_evaluate_counts_each_slots_errors(command, schema, labelled):
    done = command("evaluate", "state", labelled, *schema, "--user", "Ann")
    rows = [line.split() for line in done.stdout.splitlines()]
    errors = {row[0]: row[-3:] for row in rows if len(row) == 8 and row[0].startswith("restaurant.")}
    assert errors["restaurant.people"] == ["0", "0", "0"]
    assert errors["restaurant.time"] == ["0", "1", "0"]


@pytest.mark.parametrize("verb", ["train", "evaluate"])
def test_says_what_state_is_missing(command, schema, labelled, tmp_path, verb):
    def error(*arguments):
        done = command(verb, "state", *arguments, *(["-o", tmp_path / "model"] if verb == "train" else []))
        assert (done.returncode, done.stderr.count("uptake:")) == (2, 1)
        return done.stderr

    assert "give one with --schema" in error(labelled)
    assert "speakers: Ann, Tom" in error(labelled, *schema, "--user", "Anne")
    (tmp_path / "s.yml").write_text("intents: {greet: say hello}")
    assert "s.yml: this schema has no slots" in error(labelled, "--schema", tmp_path / "s.yml")


@pytest.mark.parametrize("source", ["", "train", "train/dialogues_001.json"])
@pytest.mark.parametrize("published", ["schema.json", "train/schema.json"])
def test_points_at_a_corpus_own_schema(tmp_path, source, published):
    (tmp_path / "train").mkdir()
    for name in ("train/dialogues_001.json", published):
        (tmp_path / name).write_text("[]")
    done = CliRunner().invoke(group, ["evaluate", "state", str(tmp_path / source)])
    assert str(done.exception).endswith(f"--schema {tmp_path / published}")


def test_stopped_training_says_how_to_resume(schema, labelled, tmp_path, monkeypatch):
    asked = {}

    def interrupted(task, conversations, output, **options):
        asked.update(options, roles=[turn.role for turn in conversations[0].turns])
        raise KeyboardInterrupt

    monkeypatch.setattr(training, "train", interrupted)
    start = BUNDLED / "english/state"
    arguments = ["train", "state", labelled, *schema, "--user", "Ann", "--from", start, "-o", tmp_path / "m"]
    done = CliRunner().invoke(group, list(map(str, arguments)))
    assert (asked["start"], asked["roles"]) == (str(start), ["system", "user"])
    assert done.exit_code == 1
    assert "same command again" in done.stderr


def test_from_is_for_state_alone(command, examples, tmp_path):
    done = command("train", "topics", examples / "labelled.jsonl", "--from", tmp_path, "-o", tmp_path / "m")
    assert done.returncode == 2
    assert "--from is for `train state`" in done.stderr


def test_check_finds_slots_that_look_alike(command, tmp_path):
    (tmp_path / "s.yml").write_text(
        "domains:\n"
        "  bus:\n"
        "    intents: {go: ['leave at [nine](leave)']}\n"
        "    slots:\n"
        "      a: {type: text, description: the city}\n"
        "      b: {type: text, description: The  city.}\n"
        "      leave: time\n"
        "      arrive: time\n"
        "      seat: [window, aisle]\n"
        "      fare: [single, return]\n"
        "  inn:\n"
        "    slots: {arrive: time, adults: number, children: number}\n"
    )
    done = command("check", tmp_path / "s.yml", "--strict")
    first, second, summary = done.stdout.splitlines()
    assert "line 6: slots bus.a and bus.b may be confused" in first
    assert "line 12: slots inn.adults and inn.children may be confused" in second
    assert summary.endswith("9 slots, 0 topics, 2 warnings")
    assert done.returncode == 1
