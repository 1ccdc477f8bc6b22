import pytest

from uptake.values.readers import read_values


def numbers(text):
    return [(text[r.start : r.end], r.value) for r in read_values(text) if r.kind == "number"]


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("7", 7),
        ("zero", 0),
        ("a couple", 2),
        ("a dozen", 12),
        ("half a dozen", 6),
        ("two dozen", 24),
        ("Twenty-five", 25),
        ("twenty five", 25),
        ("a hundred and one", 101),
        ("twelve hundred", 1200),
        ("one thousand two hundred and ninety", 1290),
        ("half a million", 500_000),
        ("2.5 million", 2_500_000),
        ("5k", 5000),
        ("1,200", 1200),
        ("1,200.50", 1200.5),
        ("1,20,000", 120_000),
        ("two and a half", 2.5),
        ("three point one four", 3.14),
        ("-5", -5),
        ("１２", 12),
    ],
)
def test_a_number_is_read_whole(said, value):
    [(mention, found)] = numbers(f"make it {said}, please")
    assert (mention, found, type(found)) == (said, value, type(value))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a 4-star hotel", [("4", 4)]),
        ("a couple of rooms", [("a couple", 2)]),
        ("four, no, five", [("four", 4), ("five", 5)]),
        ("2 adults and 3 kids", [("2", 2), ("3", 3)]),
        ("3-5 people", [("3", 3), ("5", 5)]),
        ("ten to twelve people", [("ten", 10), ("twelve", 12)]),
        ("between two hundred and three hundred", [("two hundred", 200), ("three hundred", 300)]),
        ("two twenty dollar tickets", [("two", 2), ("twenty", 20)]),
        ("a table for two seven pm", [("two", 2)]),
        ("for 2 March 3rd", [("2", 2)]),
        ("2people", [("2", 2)]),
    ],
)
def test_neighbours_stay_apart(text, expected):
    assert numbers(text) == expected


@pytest.mark.parametrize(
    "text", ["one", "just one", "for one", "one ticket", "a table for one on Monday", "send one pizza"]
)
def test_one_counts(text):
    assert numbers(text) == [("one", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "7pm",
        "18:30",
        "March 3rd",
        "February 30",
        "TR1234",
        "AB-1234",
        "seat 12b",
        "007",
        "in 20 minutes",
        "01223 356354",
        "555-123-4567",
        "+44 20 7946 0958",
        "(415) 555-0132",
        "4111 1111 1111 1111",
    ],
)
def test_digits_of_something_else_are_no_number(text):
    assert numbers(text) == []
