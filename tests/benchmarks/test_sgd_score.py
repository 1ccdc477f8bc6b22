import pytest

from benchmarks.sgd_score import sgd_joint, token_sort_ratio
from uptake.analysis import SlotValue, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.schema import Domain, Schema, Slot

SCHEMA = Schema(
    domains=(Domain("Inn"), Domain("Cab")),
    slots=(
        Slot("Inn.city", "Inn"),
        Slot("Inn.at", "Inn"),
        Slot("Inn.pets", "Inn", "list"),
        Slot("Cab.to", "Cab"),
    ),
)


def joint(gold, held, domains=("Inn",)):
    state = held and {slot: SlotValue(value, text, 0, 1.0) for slot, (value, text) in held.items()}
    turns = [Turn("", role="system"), Turn("", role="user", labels={"state": gold, "domains": domains})]
    return sgd_joint(
        SCHEMA, [Conversation("c", turns)], [[TurnAnalysis("c", 0, None, None, "", state=state)] * 2]
    )


@pytest.mark.parametrize(
    ("true", "given", "ratio"),
    [("San Jose, CA", "ca san jose", 1), ("7 pm", "7", 0.4), ("York", "New York", 0.67), ("Café", "caf", 1)],
)
def test_token_sort_ratio(true, given, ratio):
    assert token_sort_ratio(true, given) == ratio


def test_a_frame_is_the_product_of_its_slots_best_alternatives():
    gold = {"Inn.city": ["NYC", "New York"], "Inn.at": "7 pm", "Inn.pets": "True"}
    held = {"Inn.city": ("York", "York"), "Inn.at": ("19:00", "7"), "Inn.pets": (True, "my dog")}
    assert joint(gold, held) == {"Inn": [pytest.approx(0.67 * 0.4)]}


@pytest.mark.parametrize(
    ("gold", "held", "score"),
    [
        ({}, {}, 1),
        ({}, None, 0),
        ({"Inn.city": "York"}, {}, 0),
        ({}, {"Inn.city": ("York", "York")}, 0),
        ({"Inn.pets": "True"}, {"Inn.pets": ("true", "True")}, 0),
        ({"Inn.city": "dontcare"}, {"Inn.city": ("dontcare", "anywhere")}, 1),
    ],
)
def test_all_or_nothing(gold, held, score):
    assert joint(gold, held) == {"Inn": [score]}


def test_only_services_with_a_frame_are_scored_and_each_alone():
    assert joint({"Cab.to": "York"}, {}) == {"Inn": [1]}
    assert joint({"Cab.to": "York"}, {}, ["Inn", "Cab"]) == {"Inn": [1], "Cab": [0]}
    with pytest.raises(ValueError, match="uses Bus, which the schema lacks"):
        joint({}, {}, ["Bus"])
