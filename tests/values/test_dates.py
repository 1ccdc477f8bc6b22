from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.values.readers import read_values

WEDNESDAY = datetime(2027, 1, 6, 18)


def dates(text, now=WEDNESDAY, language=None):
    return [(text[r.start : r.end], r.value) for r in read_values(text, now, language) if r.kind == "date"]


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("today", "2027-01-06"),
        ("tonight", "2027-01-06"),
        ("this evening", "2027-01-06"),
        ("last night", "2027-01-05"),
        ("day after tomorrow", "2027-01-08"),
        ("Wednesday", "2027-01-06"),
        ("Tuesday", "2027-01-12"),
        ("this Friday", "2027-01-08"),
        ("this coming Wednesday", "2027-01-13"),
        ("next Friday", "2027-01-15"),
        ("Friday next week", "2027-01-15"),
        ("next week on Monday", "2027-01-11"),
        ("last Monday", "2027-01-04"),
        ("last Wednesday", "2026-12-30"),
        ("a week from Friday", "2027-01-15"),
        ("the day before Friday", "2027-01-07"),
        ("in two weeks", "2027-01-20"),
        ("3 days from today", "2027-01-09"),
        ("3 days ago", "2027-01-03"),
        ("the 3rd", "2027-02-03"),
        ("the twenty-first", "2027-01-21"),
        ("3rd of this month", "2027-01-03"),
        ("9th of next month", "2027-02-09"),
        ("March 3", "2027-03-03"),
        ("May the fourth", "2027-05-04"),
        ("Jan. 5", "2028-01-05"),
        ("Feb 29", "2028-02-29"),
        ("3 March next year", "2028-03-03"),
        ("Friday, March 5th, 2027", "2027-03-05"),
        ("Friday the 13th", "2027-01-13"),
        ("2027-03-04", "2027-03-04"),
        ("25/12/27", "2027-12-25"),
    ],
)
def test_a_date_is_read_whole(said, value):
    assert dates(f"I leave {said}, I think") == [(said, value)]


@pytest.mark.parametrize(
    ("language", "value"),
    [(None, "2027-03-04"), ("en-US", "2027-03-04"), ("en_GB", "2027-04-03"), ("de", "2027-04-03")],
)
def test_the_region_orders_day_and_month(language, value):
    assert dates("3/4/2027", language=language) == [("3/4/2027", value)]


@pytest.mark.parametrize(
    "text", ["March 3-5", "3-5 March", "from the 3rd to the 5th of March", "March 3rd until the 5th"]
)
def test_a_range_shares_its_month(text):
    assert [value for _, value in dates(text)] == ["2027-03-03", "2027-03-05"]


def test_a_stay_starts_on_its_day():
    assert dates("3 days from Friday") == dates("for a week from Friday") == [("Friday", "2027-01-08")]


@pytest.mark.parametrize("now", [WEDNESDAY, None])
@pytest.mark.parametrize("text", ["February 30", "31st of April", "29 Feb 2027", "13/13/2027", "the 32nd"])
def test_an_impossible_date_is_no_reading(text, now):
    assert dates(text, now) == []


def test_an_ordinal_word_alone_is_unsure():
    assert [(r.kind, r.sure) for r in read_values("the first")] == [("date", False)]
    assert [(r.kind, r.sure) for r in read_values("on the first")] == [("date", True)]


def test_without_a_clock_a_relative_date_keeps_its_words():
    assert [value for _, value in dates("Next Friday, March 3 2027; May 4 or Tomorrow", None)] == [
        "2027-03-03",
        "May 4",
        "Tomorrow",
    ]


def test_today_is_in_the_zone_of_now():
    late = datetime(2027, 1, 6, 23, 30, tzinfo=timezone(timedelta(hours=-8)))
    assert dates("today", late) == [("today", "2027-01-06")]


def test_a_month_ahead_stops_at_the_end_of_the_month():
    assert dates("in a month", datetime(2027, 1, 31)) == [("in a month", "2027-02-28")]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dates(datetime(1950, 1, 1).date(), datetime(2150, 1, 1).date()))
def test_every_written_date_is_read_back(day):
    for form in ("%B %d, %Y", "%d %b %Y", "%A %d %B %Y", "%m/%d/%Y", "%Y-%m-%d"):
        assert dates(f"on {day:{form}}.") == [(f"{day:{form}}", day.isoformat())]
