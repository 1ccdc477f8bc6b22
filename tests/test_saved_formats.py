"""Models that released versions saved must open, and answer as they were trained to, in every later one."""

from pathlib import Path

import pytest

import uptake


@pytest.mark.parametrize(
    "saved", sorted((Path(__file__).parent / "fixtures").iterdir()), ids=lambda path: path.name
)
def test_released_models_still_work(saved, examples):
    nlu = uptake.load(models=sorted(saved.iterdir()))
    for conversation in uptake.read(examples / "labelled.jsonl"):
        for turn, answer in zip(conversation.turns, nlu.analyze(conversation), strict=True):
            assert (answer.act.name, answer.topic.name) == (turn.labels["act"], turn.labels["topic"])
            assert answer.topic.starts == (answer.index in (0, 4))
            if "intent" in turn.labels:
                assert answer.intent.name == turn.labels["intent"]


@pytest.mark.parametrize(
    "saved", sorted(Path(__file__).parent.glob("fixtures/*/state")), ids=lambda path: path.parent.name
)
def test_released_trackers_still_work(saved, examples):
    nlu = uptake.load(examples / "bot.yml", models=saved, tasks=["state"])
    last = nlu.analyze(uptake.read(examples / "booking.txt")[0])[6]
    state = {slot.removeprefix("restaurant."): held.value for slot, held in last.state.items()}
    assert state == {"price": "cheap", "food": "Italian", "name": "Casa Lina", "people": 5, "time": "19:00"}
    assert last.requested == ("restaurant.phone",)
