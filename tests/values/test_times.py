from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from uptake.values.readers import read_values
from uptake.values.reading import Reading


def times(text, now=None):
    return [(text[r.start : r.end], r.value, r.other) for r in read_values(text, now) if r.kind == "time"]


@pytest.mark.parametrize(
    ("said", "value", "other"),
    [
        ("7pm", "19:00", None),
        ("7.30pm", "19:30", None),
        ("730 PM", "19:30", None),
        ("7 : 30 p . m .", "19:30", None),
        ("12am", "00:00", None),
        ("12:30 pm", "12:30", None),
        ("18:30", "18:30", None),
        ("06:15", "06:15", None),
        ("19h30", "19:30", None),
        ("1700hrs", "17:00", None),
        ("noon", "12:00", None),
        ("12 midnight", "00:00", None),
        ("6 in the evening", "18:00", None),
        ("one in the afternoon", "13:00", None),
        ("2 at night", "02:00", None),
        ("evening 6:30", "18:30", None),
        ("quarter to 12 in the morning", "11:45", None),
        ("ten to midnight", "23:50", None),
        ("7:30", "19:30", "07:30"),
        ("9:15", "09:15", "21:15"),
        ("12:15", "12:15", "00:15"),
        ("5 o'clock", "17:00", "05:00"),
        ("half past six", "18:30", "06:30"),
        ("half six", "18:30", "06:30"),
        ("quarter to 8", "07:45", "19:45"),
        ("ten to six", "17:50", "05:50"),
        ("twenty-five past nine", "09:25", "21:25"),
        ("six thirty", "18:30", "06:30"),
        ("six oh five", "18:05", "06:05"),
    ],
)
def test_a_time_is_read_whole(said, value, other):
    assert read_values(f"come at {said} please") == [Reading("time", 8, 8 + len(said), value, True, other)]


def test_a_bare_hour_is_a_number_and_perhaps_a_time():
    assert set(read_values("at 7")) == {
        Reading("number", 3, 4, 7),
        Reading("time", 3, 4, "19:00", False, "07:00"),
    }


@pytest.mark.parametrize(
    ("text", "value", "other"),
    [
        ("tonight at 8", "20:00", None),
        ("tonight at 12", "00:00", None),
        ("dinner at 8:30", "20:30", None),
        ("breakfast at 7", "07:00", None),
        ("lunch at 11:30", "11:30", None),
        ("tomorrow morning, say 6:15", "06:15", None),
        ("at 6 am I need a taxi", "06:00", None),
        ("Good morning! A table at 7:30", "19:30", "07:30"),
        ("one night, arriving at 9:00", "09:00", "21:00"),
    ],
)
def test_the_turn_decides_the_half_of_the_day(text, value, other):
    assert [found[1:] for found in times(text)] == [(value, other)]


def test_the_nearest_part_of_the_day_wins():
    assert [found[1] for found in times("breakfast at 7:30, and then later dinner at 7:30")] == [
        "07:30",
        "19:30",
    ]


def test_the_clock_never_decides_the_half():
    assert {times("at 9:30", datetime(2027, 1, 6, hour))[0][1] for hour in range(24)} == {"09:30"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("from 3 to 5pm", ["15:00", "17:00"]),
        ("11-1pm", ["11:00", "13:00"]),
        ("8 to 10pm", ["20:00", "22:00"]),
        ("11pm till 2", ["23:00", "02:00"]),
        ("8 or 9pm", ["20:00", "21:00"]),
        ("between 2 and 4", ["14:00", "16:00"]),
        ("from two to four", ["14:00", "16:00"]),
        ("from ten to six", ["10:00", "18:00"]),
        ("from 6 to 8", ["18:00", "20:00"]),
    ],
)
def test_a_range_gives_both_ends(text, values):
    assert [found[1] for found in times(text)] == values


@pytest.mark.parametrize(
    "text", ["3 nights", "5 to 6 people", "$7.30", "25:00", "7:75", "March 2027", "I am 45"]
)
def test_no_time(text):
    assert times(text) == []


def test_a_time_from_now():
    assert times("in 20 minutes", datetime(2027, 1, 6, 23, 50)) == [("in 20 minutes", "00:10", None)]
    assert times("In 20 minutes") == [("In 20 minutes", "In 20 minutes", None)]


def test_an_hour_is_an_hour_when_the_clocks_change():
    assert (
        times("in an hour", datetime(2027, 3, 28, 0, 30, tzinfo=ZoneInfo("Europe/London")))[0][1] == "02:30"
    )
