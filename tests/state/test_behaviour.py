"""What the bundled tracker must get right on a schema that it never saw."""

import pytest

FLIGHT, TABLE = "I need a flight", "I'd like to book a table"


def cases(**named):
    rows = [(f"{name}-{i}", *case) for name, each in named.items() for i, case in enumerate(each)]
    return pytest.mark.parametrize(("lines", "expected"), [pytest.param(*row[1:], id=row[0]) for row in rows])


def flight(**slots):
    return {f"flight.{name}": value for name, value in slots.items()}


def table(**slots):
    return {f"restaurant.{name}": value for name, value in slots.items()}


@cases(
    two_roles=[
        (["a flight from Leeds to Paris"], flight(origin="Leeds", destination="Paris")),
        (["a flight to Leeds from Paris"], flight(origin="Paris", destination="Leeds")),
        ([FLIGHT, "two adults and three children"], flight(adults=2, children=3)),
        ([FLIGHT, "2 kids, 1 adult"], flight(adults=1, children=2)),
    ],
    one_word_answer=[
        ([FLIGHT, "S: Where are you flying from?", "Oslo"], flight(origin="Oslo")),
        ([FLIGHT, "S: Where are you flying to?", "nyc"], flight(destination="New York")),
        ([FLIGHT, "S: How many children?", "two"], flight(children=2)),
        ([TABLE, "S: What time?", "seven"], table(time="19:00")),
        ([TABLE, "S: For how many people?", "seven"], table(people=7)),
        ([TABLE, "S: Would you like to sit outside?", "no"], table(outside=False)),
    ],
    correction=[
        ([TABLE, "S: How many people?", "four, no, five"], table(people=5)),
        (["a table at 7pm, sorry, 8pm"], table(time="20:00")),
        (["a table for two at 7pm", "actually make it three people"], table(people=3, time="19:00")),
        (["a flight to Paris", "S: To Paris, then.", "no, to Oslo"], flight(destination="Oslo")),
    ],
    negation=[
        (["I want a restaurant, but not Chinese"], {}),
        ([TABLE, "S: What kind of food?", "anything but Indian"], {}),
        (["I don't want Mexican food, I want Italian"], table(food="Italian")),
        (["a restaurant in the north, not the south"], table(area="north")),
    ],
    offers=[
        ([TABLE, "S: How about The Blue Door?", "yes, that sounds good"], table(name="The Blue Door")),
        ([TABLE, "S: How about The Blue Door?", "no, somewhere else please"], {}),
        (["a table at 7pm", "S: That's full. Would 8:30pm do?", "fine"], table(time="20:30")),
        (["a table at 7pm", "S: That's full. Would 8:30pm do?", "no, 6pm then"], table(time="18:00")),
    ],
    taking_back=[
        (["Italian food in the north", "forget about the area"], table(food="Italian")),
        (["Italian food in the north", "actually, not Italian"], table(area="north")),
    ],
    any_will_do=[
        ([TABLE, "S: Which part of town?", "any will do"], table(area="dontcare")),
        (["a restaurant in the north, I don't mind what cuisine"], table(area="north", food="dontcare")),
    ],
    across_domains=[
        (
            ["a flight on Friday", "and book a table for the same day"],
            flight(date="2027-01-08") | table(date="2027-01-08"),
        ),
        (
            ["a flight on Friday", "and book a table on Saturday"],
            flight(date="2027-01-08") | table(date="2027-01-09"),
        ),
    ],
    garbled_or_off_topic=[
        (["a table for two", "S: Sorry, how many people?", "asdf qwer"], table(people=2)),
        ([TABLE, "S: Which restaurant?", "hang on, someone's at the door"], {}),
        (["Italian food", "S: What kind of food?", "what's the weather like?"], table(food="Italian")),
    ],
    merely_listed=[
        ([TABLE, "S: We have Italian, Chinese and Indian places.", "hmm, let me think"], {}),
        ([TABLE, "S: We have Italian, Chinese and Indian places.", "Chinese please"], table(food="Chinese")),
    ],
    ordinary_words=[
        (["may I book a table?"], {}),
        (["a table for two", "S: What time?", "one second"], table(people=2)),
        ([TABLE, "I'll take the cheap one"], {}),
    ],
    as_people_say_it=[
        (
            ["a table for a couple at half past six next Friday"],
            table(people=2, time="18:30", date="2027-01-15"),
        ),
        (["a flight to bostn on the 3rd"], flight(destination="Boston", date="2027-02-03")),
    ],
)
def test_the_state_after(travel, values, lines, expected):
    assert values(travel, *lines) == expected


def test_a_request_fills_nothing(travel, play):
    turns = play(travel, "a flight to Oslo", "how much is the ticket?", "thanks")
    assert [turn.requested for turn in turns] == [(), ("flight.fare",), ()]
    assert list(turns[-1].state) == ["flight.destination"]


@pytest.mark.parametrize("answer", ["Yes", "7pm", "no", "four of us", "tomorrow", "yes please"])
def test_an_answer_in_mid_task_keeps_the_intent(travel, play, answer):
    *_, turn = play(travel, TABLE, "S: Can you tell me more?", answer)
    assert turn.intent.name == "restaurant.book"
    assert travel.parse("Yes").intent.name is None


def test_a_new_subject_in_mid_task_does_not(travel, play):
    turns = play(travel, TABLE, "who painted the Mona Lisa?", "7pm", "I need a flight", "yes")
    names = ["restaurant.book", None, "restaurant.book", "flight.book", "flight.book"]
    assert [turn.intent.name for turn in turns] == names


def test_a_silence_leaves_the_offer_standing(travel, values):
    assert values(travel, TABLE, "S: How about Italian food?", "", "yes please") == table(food="Italian")


@pytest.mark.parametrize("refusal", ["not Chinese", "anything except Chinese", "I don't want Chinese"])
def test_refusing_another_value_takes_nothing_back(travel, values, refusal):
    assert values(travel, "I'd like Italian food", refusal) == table(food="Italian")
