import json

import pytest

from uptake.errors import InputError
from uptake.formats import read

LOG = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "hi"},
    {"role": "assistant", "content": "hello"},
]


def as_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_prompts_tools_and_pictures_are_not_turns(samples):
    (conversation,) = read(samples / "messages.json")
    assert [(turn.role, turn.text) for turn in conversation.turns] == [
        ("user", "Is this café open?"),
        ("system", "Yes, until five."),
    ]


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        (json.dumps(LOG, indent=1), ["f"]),
        (as_lines(*LOG), ["f"]),
        (as_lines(LOG, LOG), ["f-1", "f-2"]),
        (as_lines({"id": 7, "messages": LOG}, {"messages": LOG}), ["7", "f-2"]),
        (json.dumps([{"messages": LOG}, {"messages": LOG}]), ["f-1", "f-2"]),
        (as_lines(*({**message, "session_id": s} for message in LOG for s in "ab")), ["a", "b"]),
    ],
    ids=["list", "lines", "lists", "objects", "list of objects", "sessions"],
)
def test_layouts(saved, content, ids):
    found = read(saved("f.json", content))
    assert [c.id for c in found] == ids
    assert all([(t.role, t.text) for t in c.turns] == [("user", "hi"), ("system", "hello")] for c in found)


def test_system_speaks_only_if_it_answers_the_user(said):
    assert said("f.json", json.dumps(LOG[:2])) == [("user", "hi")]
    dialogue = [{"role": role, "content": role[0]} for role in ("system", "user", "system")]
    assert said("f.json", json.dumps(dialogue)) == [("system", "s"), ("user", "u"), ("system", "s")]


def test_a_tool_result_sent_as_the_user_is_no_turn(said):
    result = {"role": "user", "content": [{"type": "tool_result", "content": "42"}]}
    assert said("f.json", json.dumps([*LOG, result])) == [("user", "hi"), ("assistant", "hello")]


def test_sharegpt(turns):
    log = {"conversations": [{"from": "human", "value": "hi"}, {"from": "gpt", "value": "hello"}]}
    assert [turn.role for turn in turns("f.json", json.dumps(log))] == ["user", "system"]


def test_texts_with_intents_stand_alone(saved):
    found = read(saved("f.jsonl", as_lines({"text": "a", "intent": "x"}, {"text": "b", "intent": None})))
    assert [c.turns[0].labels for c in found] == [{"intent": "x"}, {"intent": None}]


def test_predictions_are_not_read_as_labels(turns):
    output = {"conversation": "c", "index": 0, "text": "hi", "act": {"name": "greeting"}, "intent": None}
    assert turns("f.jsonl", as_lines(output))[0].labels == {}


def test_a_message_without_content_is_refused(saved):
    with pytest.raises(InputError, match='line 2: a message has no "content"'):
        read(saved("f.jsonl", as_lines(LOG[1], {"role": "user", "contnet": "hi"})))
