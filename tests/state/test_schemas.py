"""Whatever a schema says about slots takes effect, with no training."""

import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uptake


def tracker(**schema):
    return uptake.load(schema, tasks=["state"])


def test_every_type_is_filled(values):
    slots = {
        "order": {"description": "order number", "pattern": r"ORD-\d{5}"},
        "refund": {"description": "amount to refund", "type": "money"},
        "wait": {"description": "how long the parcel has been late", "type": "duration"},
        "street": {"description": "delivery address", "type": "text"},
    }
    lines = (
        "my order ORD-12345 is three days late",
        "I want a refund of $12.50",
        "S: What's the address?",
        "14 Elm Road",
    )
    assert values(tracker(slots=slots), *lines) == {
        "order": "ORD-12345",
        "refund": "12.50 USD",
        "wait": "P3D",
        "street": "14 Elm Road",
    }


def test_every_value_of_a_long_list_is_found(values):
    rng = random.Random(0)
    names = sorted(
        {
            " ".join("".join(rng.choices(string.ascii_lowercase, k=7)) for _ in range(rng.randint(1, 3)))
            for _ in range(20_000)
        }
    )
    names += ["Ask", "The Place", "Yes Sir", "42", "a name that goes on " * 7 + "and stops"]
    nlu = tracker(slots={"shop": {"description": "name of the shop", "values": names}})
    for name in rng.sample(names, 40) + names[-5:]:
        assert (
            values(nlu, "S: Which shop?", name) == values(nlu, f"the shop is called {name}") == {"shop": name}
        )


def test_annotations_teach_values_and_roles(values):
    examples = [
        f"swap [{old}](a) for [{new}](b)"
        for old, new in (("tea", "milk"), ("rice", "beans"), ("jam", "honey"))
    ]
    nlu = tracker(
        intents={"swap": {"examples": examples}}, slots={"a": {"type": "text"}, "b": {"type": "text"}}
    )
    assert values(nlu, "Swap tea for milk.") == {"a": "tea", "b": "milk"}
    assert values(nlu, "please swap bread for cake") == {"a": "bread", "b": "cake"}


def test_a_rasa_project(tmp_path, values):
    (tmp_path / "nlu.yml").write_text(
        r"""
nlu:
- intent: fly
  examples: |
    - fly from [Berlin]{"entity": "city", "role": "from"} to [Rome]{"entity": "city", "role": "to"}
    - a ticket to [Lima]{"entity": "city", "role": "to"}
    - my booking is [AB1234](booking)
- intent: affirm
  examples: |
    - yes
    - sure
- lookup: city
  examples: |
    - Quito
    - New York
- synonym: New York
  examples: |
    - big apple
- regex: booking
  examples: |
    - [A-Z]{2}\d{4}
"""
    )
    nlu = uptake.load(tmp_path / "nlu.yml")
    chat = nlu.start()
    state = values(chat, "I want to fly to the big apple from quito", "the booking is ZX9876")
    assert state == {"city_to": "New York", "city_from": "Quito", "booking": "ZX9876"}
    assert chat.add("yes").intent.name == "affirm"


def test_the_right_one_of_many_like_domains_is_filled(values):
    things = [
        "bike",
        "boat",
        "camera",
        "drill",
        "guitar",
        "kayak",
        "ladder",
        "piano",
        "projector",
        "tent",
        "trailer",
        "van",
    ]
    slots = {
        "days": {"description": "number of days", "type": "number"},
        "start": {"description": "first day", "type": "date"},
    }
    domains = {
        f"{verb}_{thing}": {"description": f"{verb} a {thing}", "slots": slots}
        for thing in things
        for verb in ("rent", "repair", "insure", "store")
    }
    nlu = tracker(domains=domains)
    state = values(
        nlu, "I'd like to rent a kayak", "S: For how many days?", "three", "and insure my piano from Friday"
    )
    assert state == {"rent_kayak.days": 3, "insure_piano.start": "2027-01-08"}


def test_a_conversation_can_be_kept_to_some_domains(travel, values):
    assert values(travel.start(domains=["restaurant"]), "a flight from Leeds to Paris") == {}
    with pytest.raises(uptake.InputError, match="no domain 'train'"):
        travel.start(domains="train")


def test_chinese_needs_no_spaces(multilingual, play):
    slots = {
        "from": {"description": "出发城市", "values": ["北京", "上海", "广州"]},
        "to": {"description": "到达城市", "values": ["北京", "上海", "广州"]},
        "date": {"description": "出发日期", "type": "date"},
    }
    nlu = uptake.load({"language": "zh", "slots": slots}, encoder=multilingual, tasks=["state"])
    (turn,) = play(nlu, "我想订明天从北京到上海的机票")
    found = [(one.slot, one.value, turn.text[one.start : one.end]) for one in turn.mentions]
    assert found == [("date", "2027-01-07", "明天"), ("from", "北京", "北京"), ("to", "上海", "上海")]


def test_the_accurate_encoder_tracks_as_the_english_one_does(examples, nlu):
    accurate = uptake.load(examples / "bot.yml", encoder="accurate", tasks=["state"])
    text = "a table for two at 7pm"
    assert accurate.parse(text).state == nlu.parse(text).state != {}


def test_a_mention_is_at_its_offsets(travel):
    turn = travel.parse("👩‍👩‍👧 İİ ß a flight from LEEDS to  Paris 🎉")
    assert [turn.text[one.start : one.end] for one in turn.mentions] == ["LEEDS", "Paris"]


def test_a_long_turn_is_read_to_its_end(travel):
    turn = travel.parse("It was a long and dull week at the office. " * 200 + "I need a flight to Oslo.")
    assert [turn.text[one.start : one.end] for one in turn.mentions] == ["Oslo"]
    assert turn.state["flight.destination"].value == "Oslo"


_PIECES = st.sampled_from(
    ["a table", "for", "two", "7pm", "Leeds", "to", "not", "Friday", "😀", "\ud83d", "\n", "?"]
)


_TURNS = st.tuples(
    st.sampled_from(["user", "system"]), st.lists(_PIECES | st.text("aé1 \0\u0301", max_size=4), max_size=8)
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(_TURNS, max_size=5))
def test_any_conversation_gives_a_sound_state(travel, turns):
    chat, before = travel.start(), {}
    for role, pieces in turns:
        turn = chat.add(" ".join(pieces), role)
        for one in turn.mentions or ():
            assert turn.state[one.slot].value == one.value
            assert 0 <= one.start < one.end <= len(turn.text)
        assert all(0 < held.confidence <= 1 and held.turn <= turn.index for held in turn.state.values())
        assert role == "user" or turn.state == before
        before = turn.state
    assert travel.resume(chat.save()).state == before


def test_a_plain_no_is_not_the_listed_value(values):
    nlu = tracker(slots={"parking": {"description": "kind of parking", "values": ["free", "paid", "no"]}})
    assert values(nlu, "I need free parking", "S: Anything else?", "No.") == {"parking": "free"}


def test_a_correction_of_one_dot_counts(values):
    nlu = tracker(slots={"email": {"description": "email address", "type": "text"}})
    lines = "my email is annlee@example.com", "sorry, my email is ann.lee@example.com"
    assert values(nlu, *lines) == {"email": "ann.lee@example.com"}


def test_a_slot_for_what_is_refused_takes_it(values):
    toppings = ["olives", "onions", "ham"]
    nlu = tracker(slots={"avoid": {"description": "topping the user does not want", "values": toppings}})
    assert values(nlu, "S: Is there a topping you do not want?", "olives") == {"avoid": "olives"}


def test_one_bare_example_does_not_stop_an_intent_being_active(play):
    examples = ["book a table", "reserve dinner for us", "I want a table tonight", "[7pm](book.time)"]
    intents = {"book": {"examples": examples}, "hours": {"examples": ["when are you open?"]}}
    slots = {"book.time": {"description": "time of the booking", "type": "time"}}
    nlu = uptake.load({"domains": {"restaurant": {"intents": intents, "slots": slots}}})
    turns = play(nlu, "book a table", "S: When?", "half past six", "S: Shall I confirm?", "yes")
    assert [turn.intent.name for turn in turns[::2]] == ["restaurant.book"] * 3
