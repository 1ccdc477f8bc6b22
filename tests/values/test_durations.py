import pytest

from uptake.values.readers import read_values


def durations(text):
    return [(text[r.start : r.end], r.value) for r in read_values(text) if r.kind == "duration"]


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("30 seconds", "PT30S"),
        ("a minute", "PT1M"),
        ("90 mins", "PT1H30M"),
        ("half an hour", "PT30M"),
        ("a quarter of an hour", "PT15M"),
        ("three quarters of an hour", "PT45M"),
        ("an hour and a half", "PT1H30M"),
        ("two and a half hours", "PT2H30M"),
        ("1 1/2 hours", "PT1H30M"),
        ("1 hour and 30 minutes", "PT1H30M"),
        ("1h30", "PT1H30M"),
        ("2h 15m", "PT2H15M"),
        ("2 nights", "P2D"),
        ("a couple of days", "P2D"),
        ("a week", "P1W"),
        ("a fortnight", "P2W"),
        ("2 weeks and 3 days", "P17D"),
        ("a year and a half", "P1Y6M"),
    ],
)
def test_a_duration_is_read_whole(said, value):
    assert durations(f"for {said}, please") == [(said, value)]


def test_its_count_is_also_a_number():
    assert {(r.kind, r.value) for r in read_values("3 nights")} == {("number", 3), ("duration", "P3D")}


@pytest.mark.parametrize(
    "text", ["$80 a night", "twice a week", "30 years old", "at 19h30", "the second day"]
)
def test_no_duration(text):
    assert durations(text) == []
