from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.analysis import SlotValue, TurnAnalysis
from uptake.cli.slots import changes, notes


def state(**values):
    return {slot: SlotValue(value, "", 0, 1.0) for slot, value in values.items()}


def test_notes_say_what_each_turn_changed_and_asks_for():
    states = [state(people=4, parking=True), None, state(people=5, name="a; b=c"), state(people=5)]
    turns = [
        TurnAnalysis("c", index, None, "user", "", state=held, requested=("phone",) * (index == 3))
        for index, held in enumerate(states)
    ]
    assert list(notes(turns)) == [
        "people=4; parking=true",
        "",
        'people=5 (was 4); name="a; b=c"; parking cleared',
        "name cleared; asks for phone",
    ]


@settings(derandomize=True, max_examples=40)
@given(*[st.dictionaries(st.sampled_from("abc"), st.integers(0, 2))] * 2)
def test_just_the_slots_that_differ_are_named(before, after):
    named = sorted(change[0] for change in changes(state(**before), state(**after)))
    assert named == [slot for slot in "abc" if before.get(slot) != after.get(slot)]
