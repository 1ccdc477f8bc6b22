import json

import pytest

from uptake.errors import InputError


def line(**labels):
    return json.dumps({"turns": [{"text": "for two", **labels}]})


def test_state_labels_are_kept(turns):
    labels = {"state": {"n": 2, "at": ["7pm", "19:00"], "pets": False}, "requested": [], "domains": ["inn"]}
    mentions = [{"slot": "n", "value": 2, "start": 4, "end": 7}, {"slot": "pets", "value": False}]
    (turn,) = turns("a.jsonl", line(**labels, mentions=mentions))
    assert turn.labels == labels | {"mentions": [mentions[0], mentions[1] | {"start": None, "end": None}]}


def test_a_null_list_is_unknown(turns):
    assert turns("a.jsonl", line(requested=None, mentions=None, domains=None))[0].labels == {}


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ({"requested": "phone"}, '"requested" must be a list of names'),
        ({"domains": [1]}, '"domains" must be a list of names'),
        ({"mentions": [{"slot": "n"}]}, '"mentions" must be a list of slots and values'),
        ({"mentions": [{"slot": "n", "value": 2, "start": 4}]}, "the mention of 'n' is not within the text"),
        ({"mentions": [{"slot": "n", "value": 2, "start": 4, "end": 8}]}, "the mention of 'n' is not within"),
    ],
)
def test_bad_labels_are_placed(turns, labels, message):
    with pytest.raises(InputError, match=f"line 1: turn 1: {message}"):
        turns("a.jsonl", line(**{"state": {}, **labels}))


def test_without_a_state_such_keys_are_the_log_s_own(turns):
    assert turns("a.jsonl", line(mentions=["@bo"], requested=True))[0].labels == {}


def test_a_chat_export_s_own_mentions_are_not_labels(turns):
    export = [{"author": "Ann", "content": "hi @Ben", "mentions": [{"id": 7, "name": "Ben"}]}]
    assert turns("a.json", json.dumps(export))[0].labels == {}
    labelled = [{"role": "user", "content": "hi", "state": {}, "requested": ["phone"]}]
    assert turns("a.json", json.dumps(labelled))[0].labels == {"state": {}, "requested": ["phone"]}


def test_a_table_s_columns_are_not_state_labels(turns):
    (turn,) = turns("a.csv", "speaker,text,state,requested,mentions,domains\nAnn,hi,Ohio,Monday,3,a.org")
    assert (turn.text, turn.labels) == ("hi", {})
