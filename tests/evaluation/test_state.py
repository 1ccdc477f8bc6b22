import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.analysis import SlotValue, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.errors import InputError
from uptake.evaluation import Confusion, LabelScores, SlotErrors, require_labels, score


def answer(state, requested=()):
    """A value may be a pair of value and text."""
    pairs = {slot: v if isinstance(v, tuple) else (v, "") for slot, v in (state or {}).items()}
    held = None if state is None else {slot: SlotValue(*pair, 0, 1.0) for slot, pair in pairs.items()}
    return TurnAnalysis("c", 0, None, "user", "", state=held, requested=requested)


def scored(*dialogues, **options):
    """Each dialogue is a list of true and predicted states."""
    conversations = [
        Conversation("c", [Turn(f"turn {i}", labels={"state": gold}) for i, (gold, _) in enumerate(rows)])
        for rows in dialogues
    ]
    return score(
        "state", conversations, [[answer(held) for _, held in rows] for rows in dialogues], **options
    )


def is_right(label, held, **options):
    return scored([({"s": label}, {"s": held})], **options).metrics["joint_goal_accuracy"] == 1


def test_a_worked_example():
    report = scored(
        [
            ({}, {}),
            ({"inn.area": "east"}, {"inn.area": "east"}),
            ({"inn.area": "east", "cab.to": "ely"}, {"inn.area": "east", "cab.to": "york"}),
            ({"inn.area": "east", "cab.to": "ely"}, {"cab.to": "york"}),
        ],
        [({"inn.area": "dontcare"}, {"inn.area": "dontcare", "cab.to": "ely", "bus.to": "ely"})],
    )
    assert report.metrics == pytest.approx(
        {
            "joint_goal_accuracy": 2 / 5,
            "slot_precision": 3 / 7,
            "slot_recall": 3 / 6,
            "slot_f1": 6 / 13,
            "joint_goal_accuracy.cab": 2 / 4,
            "joint_goal_accuracy.inn": 4 / 5,
        }
    )
    assert report.baselines["empty state"] == pytest.approx(
        {"joint_goal_accuracy": 1 / 5, "joint_goal_accuracy.cab": 2 / 4, "joint_goal_accuracy.inn": 1 / 5}
    )
    assert list(report.slots.items()) == [
        ("inn.area", SlotErrors(missed=1, spurious=0, wrong=0)),
        ("cab.to", SlotErrors(missed=0, spurious=1, wrong=2)),
        ("bus.to", SlotErrors(missed=0, spurious=1, wrong=0)),
    ]
    assert report.labels["inn.area"] == LabelScores(1, 3 / 4, 6 / 7, 4)
    assert report.confusions == (
        Confusion("cab.to = ely", "york", 1, "turn 2"),
        Confusion("inn.area = east", "(empty)", 1, "turn 3"),
        Confusion("bus.to = (empty)", "ely", 1, "turn 0"),
        Confusion("cab.to = (empty)", "ely", 1, "turn 0"),
    )
    assert json.loads(json.dumps(report.to_dict()))["slots"]["cab.to"]["wrong"] == 2


@pytest.mark.parametrize(
    ("a", "b"),
    [
        *[("The Golden Wok", "golden wok"), ("nando's", "Nandos"), ("guest house", "guesthouse")],
        *[("09:30", "09.30"), ("9:30", "9.30"), ("Cafe\u0301", "café"), ("$$", "$$")],
        *[(2, "2"), (2, 2.0), ("2", "2.0"), (1.5, "$1.50"), (1200, "1,200"), (0, "0")],
        *[(True, "yes"), (True, "True"), (False, "No"), (False, False)],
    ],
)
def test_values_that_are_the_same(a, b):
    assert is_right(a, b) and is_right(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        *[("theatre", "atre"), ("centre", "center"), ("9:30", "09:30"), ("$", "$$"), ("किला", "केला")],
        *[(1.5, 15), (1.5, "15"), ("1.5", "15"), ("1.5 hours", "15 hours"), ("-5", "5"), (".5", "5")],
        *[("007", "7"), (1930, "19:30"), (2, "two")],
        *[(True, 1), (False, 0), (True, "no"), (False, "dontcare"), ("yes", "true"), ("dontcare", "none")],
    ],
)
def test_values_that_differ(a, b):
    assert not is_right(a, b) and not is_right(b, a)


def test_any_alternative_is_right():
    assert [is_right(["friday", "monday"], day) for day in ("friday", "monday", "sunday")] == [
        True,
        True,
        False,
    ]


def test_words_count_unless_only_values_do():
    assert is_right("7pm", ("19:00", "7 PM"))
    assert not is_right("7pm", ("19:00", "7 PM"), values_only=True)
    assert is_right("19:00", ("19:00", "7 PM"), values_only=True)


def test_words_do_not_excuse_the_wrong_meaning():
    assert not is_right("no", (True, "no"))
    assert not is_right("north", ("dontcare", "north"))


@pytest.mark.parametrize("empty", [None, "", []])
def test_a_blank_label_is_an_empty_slot_and_dontcare_is_not(empty):
    report = scored([({"s": empty}, {}), ({"s": empty}, {"s": "dontcare"}), ({"s": "dontcare"}, {})])
    assert (report.metrics["joint_goal_accuracy"], report.slots["s"]) == (1 / 3, SlotErrors(1, 1, 0))


def test_no_answer_is_wrong_and_no_label_is_not_scored():
    report = scored([({}, None), ({}, {}), (None, {"s": 1})])
    assert report.metrics["joint_goal_accuracy"] == 1 / 2
    assert report.counts == {"conversations": 1, "turns": 3, "scored": 2, "unanswered": 1}


def test_requested_slots_are_scored_where_labelled():
    labels = [{"state": {}, "requested": ["phone", "area"]}, {"requested": []}, {"state": {}}]
    answers = [answer({}, ("phone",)), answer({}, ("name", "area")), answer({}, ("phone",))]
    metrics = score("state", [Conversation("c", [Turn("", labels=x) for x in labels])], [answers]).metrics
    assert [metrics[f"requested_{name}"] for name in ("precision", "recall", "f1")] == [1 / 3, 1 / 2, 2 / 5]


def test_system_turns_are_not_scored():
    system, user = (Turn("", role=role, labels={"state": {}}) for role in ("system", "user"))
    report = score("state", [Conversation("c", [system, user])], [[answer(None), answer({})]])
    assert report.metrics["joint_goal_accuracy"] == 1
    with pytest.raises(InputError, match='no user turn has the label "state", so there is no state to score'):
        require_labels("state", [Conversation("c", [system])])


states = st.dictionaries(st.sampled_from(["a.x", "a.y", "b.x"]), st.sampled_from(["p", "q", 1, True]))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(states, states), min_size=1, max_size=6))
def test_scores_agree_with_comparing_the_states_whole(rows):
    report = scored(rows)
    sets = [[{(slot, repr(value)) for slot, value in state.items()} for state in row] for row in rows]
    assert report.metrics["joint_goal_accuracy"] == pytest.approx(sum(g == p for g, p in sets) / len(rows))
    assert sum(e.missed + e.wrong for e in report.slots.values()) == sum(len(g - p) for g, p in sets)
    assert sum(e.spurious + e.wrong for e in report.slots.values()) == sum(len(p - g) for g, p in sets)
