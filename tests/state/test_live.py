"""What a caller does with a live conversation: set, clear, save and resume."""

import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import pytest

import uptake

BOOKING = (
    "a table for two on Friday",
    "S: How about The Blue Door at 8pm?",
    "what is their phone number?",
    "S: 01632 960123. Shall I book it?",
)


def test_the_output_has_the_designed_shape(travel, play):
    system, turn = play(travel, "S: Hello", "a table for two")
    written = json.loads(json.dumps(turn.to_dict()))
    assert written["mentions"] == [{"slot": "restaurant.people", "value": 2, "start": 12, "end": 15}]
    assert written["state"]["restaurant.people"].pop("confidence") > 0.5
    assert written["state"] == {"restaurant.people": {"value": 2, "text": "two", "turn": 1}}
    assert written["requested"] == []
    assert (system.mentions, system.state, system.requested) == (None, {}, None)


def test_earlier_answers_do_not_change(travel, play):
    first, _ = play(travel, "a table for two", "make it three people")
    assert first.state["restaurant.people"].value == 2


def test_dates_go_by_the_turns_zone_or_the_clock_or_keep_their_words(travel):
    text = "a flight tomorrow"
    moment = datetime(2027, 1, 6, 23, 30, tzinfo=UTC)
    ahead = moment.astimezone(timezone(timedelta(hours=9)))
    days = [travel.parse(text, time=time).state["flight.date"].value for time in (moment, ahead)]
    assert days == ["2027-01-07", "2027-01-08"]
    assert travel.parse(text).state["flight.date"].value > datetime.now().date().isoformat()
    (turn,) = travel.analyze(uptake.Conversation("c", [uptake.Turn(text)]))
    assert turn.state["flight.date"].value == "tomorrow"


def test_an_offered_day_is_resolved_when_only_the_answer_has_a_time(travel):
    chat = travel.start()
    chat.add("I need a flight")
    chat.add("There is a flight on Friday. Will that do?", "system")
    assert chat.add("yes, that works", time=datetime(2020, 1, 1)).state["flight.date"].value == "2020-01-03"


def test_an_hour_takes_the_half_of_the_day_under_discussion(travel, values):
    for first, second in (("8pm", "21:00"), ("8am", "09:00")):
        assert values(travel, f"a table at {first}", "change the time to nine") == {"restaurant.time": second}


@pytest.mark.parametrize(
    ("slot", "given", "value"),
    [
        ("restaurant.people", 4, 4),
        ("restaurant.people", "four", 4),
        ("restaurant.time", "7pm", "19:00"),
        ("restaurant.time", "07:00", "07:00"),
        ("restaurant.date", "2027-03-01", "2027-03-01"),
        ("restaurant.area", "Downtown", "centre"),
        ("restaurant.area", "dontcare", "dontcare"),
        ("restaurant.outside", False, False),
        ("restaurant.name", "Chez Nous", "Chez Nous"),
        ("flight.fare", "12.50 USD", "12.50 USD"),
    ],
)
def test_a_caller_sets_and_clears_a_slot(travel, values, slot, given, value):
    chat = travel.start()
    chat.set(slot, given)
    assert values(chat, "thanks") == {slot: value}
    chat.clear(slot)
    assert values(chat, "thanks") == {}


@pytest.mark.parametrize(
    ("slot", "value", "message"),
    [
        ("people", 2, "such as 'restaurant.people'"),
        ("restaurant.area", "west", "one of north, south, centre"),
        ("restaurant.people", "lots", "one number"),
        ("restaurant.people", True, "one number"),
        ("restaurant.people", float("nan"), "give text"),
        ("restaurant.time", ["7pm"], "give text"),
    ],
)
def test_a_value_that_does_not_fit_is_refused(travel, slot, value, message):
    chat = travel.start()
    with pytest.raises(uptake.InputError, match=message):
        chat.set(slot, value)
    assert chat.state == {}


def test_a_value_that_the_caller_set_can_be_referred_to(travel, values):
    chat = travel.start()
    chat.set("flight.date", "2027-03-01")
    assert values(chat, "book a table for the same day")["restaurant.date"] == "2027-03-01"
    chat.clear()
    assert chat.state == {}


def test_resuming_at_any_turn_changes_no_answer(travel, play):
    lines = [*BOOKING, "yes please", "and a flight on the same day"]
    whole = play(travel.start("c1"), *lines)
    for cut in range(len(lines)):
        chat = travel.start("c1")
        play(chat, *lines[:cut])
        assert play(travel.resume(chat.save()), *lines[cut:]) == whole[cut:]


def test_a_conversation_goes_on_in_another_process(nlu, examples, play):
    chat = nlu.start()
    play(chat, "I'd like to book a table for two", "S: Is 8pm all right?")
    program = (
        "import json, sys, uptake\n"
        "chat = uptake.load(sys.argv[1]).resume(sys.stdin.read())\n"
        "print(json.dumps(chat.add('yes').to_dict()))"
    )
    command = [sys.executable, "-c", program, examples / "bot.yml"]
    there = json.loads(subprocess.run(command, input=chat.save(), capture_output=True, text=True).stdout)
    assert there == chat.add("yes").to_dict()
    assert (there["intent"]["name"], there["state"]["restaurant.time"]["value"]) == (
        "restaurant.book",
        "20:00",
    )


def test_what_is_saved_does_not_grow(travel, play):
    chat, sizes = travel.start(), []
    for _ in range(2):
        play(chat, *BOOKING * 12)
        sizes.append(len(chat.save()))
    assert sizes[1] < 1.05 * sizes[0]


def test_slots_that_are_gone_are_reported(travel, nlu, play):
    chat = travel.start()
    play(chat, "a flight to Oslo", "and a table for two")
    with pytest.warns(uptake.UptakeWarning, match="flight.destination"):
        assert list(nlu.resume(chat.save()).state) == ["restaurant.people"]


@pytest.mark.parametrize(
    "saved", ["", "[]", "{}", '{"format": "x"}', "[" * 100_000, None, b"\xff"], ids=range(7)
)
def test_what_is_no_saved_conversation_is_refused(travel, saved):
    with pytest.raises(uptake.InputError, match="not a saved conversation"):
        travel.resume(saved)


def test_a_newer_format_is_refused(travel):
    with pytest.raises(uptake.InputError, match="newer Uptake"):
        travel.resume(json.dumps(json.loads(travel.start().save()) | {"format": 2}))


def test_what_a_changed_schema_no_longer_has_is_not_resumed():
    def bot(intent, size):
        return uptake.load({"intents": {intent: {"examples": ["order a pizza"]}}, "slots": {"size": size}})

    chat = bot("book", {"values": ["small", "large"]}).start()
    chat.add("order a pizza")
    chat.set("size", "large")
    with pytest.warns(uptake.UptakeWarning, match="size"):
        turn = bot("order", {"type": "number"}).resume(chat.save()).add("yes")
    assert (turn.intent.name, turn.state) == (None, {})


def test_clearing_everything_forgets_offers_too(travel, play, values):
    chat = travel.start()
    play(chat, "a table for two", "S: How about 8pm?")
    chat.clear()
    assert values(chat, "yes") == {}


def test_a_conversation_saved_in_format_1_goes_on(nlu):
    chat = nlu.resume((Path(__file__).parent / "saved_format1.json").read_text("utf-8"))
    turn = chat.add("yes")
    assert (turn.index, turn.intent.name) == (2, "restaurant.book")
    state = {slot: held.value for slot, held in turn.state.items()}
    assert state == {"restaurant.people": 2, "restaurant.date": "2027-01-08", "restaurant.time": "20:00"}
