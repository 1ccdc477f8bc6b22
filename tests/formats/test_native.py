import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.conversation import Conversation, Turn
from uptake.errors import InputError, UptakeWarning
from uptake.formats import choose, native, read, stream

names = st.text("abé你", min_size=1)
seconds = st.none() | st.floats(0, 1e5)
labels = st.fixed_dictionaries(
    {},
    optional={
        "intent": st.none() | names,
        "segment": st.integers(0, 9),
        "state": st.dictionaries(names, names | st.integers()),
    },
)
any_turn = st.builds(
    Turn,
    text=st.text(st.characters(codec="utf-8")),
    speaker=st.none() | names,
    role=st.sampled_from([None, "user", "system"]),
    time=st.none() | st.datetimes(),
    start=seconds,
    end=seconds,
    raw=st.none() | names,
    labels=labels,
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(any_turn, min_size=1, max_size=3), st.none() | names)
def test_what_is_written_is_read_back(tmp_path_factory, found, fold):
    path = tmp_path_factory.getbasetemp() / "written.jsonl"
    conversations = [Conversation("a", found, fold), Conversation("b", found)]
    native.write(conversations, path)
    assert read(path) == conversations


def test_an_absent_label_is_not_a_null_one(samples):
    first, second = read(samples / "native.jsonl")
    assert first.turns[1].labels == {"act": "question"}
    assert second.turns[0].labels == {"intent": None, "topic": None, "segment": 0}


def test_a_failed_write_leaves_the_old_file(saved):
    path = saved("f.jsonl", "old")
    with pytest.raises(TypeError):
        native.write([Conversation("a", [Turn("hi", labels={"act": object()})])], path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_half_an_emoji_is_replaced(turns):
    assert turns("f.jsonl", r'{"turns": [{"text": "a\ud83d"}]}')[0].text == "a\ufffd"


GOOD = '{"turns": [{"text": "hi"}]}\n'


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"turns": [{"text": "hi"}]', "not valid JSON"),
        ('{"turns": [{"text": "hi', "not valid JSON"),
        ('{"turns": [{"text": "hi"},]}', "not valid JSON"),
        ('{"turns": "hi"}', '"turns" must be a list'),
        ('{"turns": [{"text": "a"}, {"txt": "b"}]}', 'turn 2: a turn needs a "text"'),
        ('{"turns": [{"text": "a", "role": "Ann"}]}', "turn 1: \"role\" is 'Ann'"),
        ('{"turns": [{"text": "a", "time": "noon"}]}', "turn 1: \"time\" is 'noon'"),
        ('{"turns": [{"text": "a", "start": "soon"}]}', 'turn 1: "start" must be a number'),
        ('{"turns": [{"text": "a", "act": ["x"]}]}', 'turn 1: "act" must be text'),
        ('{"turns": [{"text": "a", "state": {"b": {}}}]}', 'turn 1: "state" must map'),
        ('{"colour": 1}', "this JSON is no conversation"),
        pytest.param("[" * 100_000, "JSON nested", id="deep"),
    ],
)
def test_errors_name_the_line(saved, line, cause):
    with pytest.raises(InputError, match=f"f.jsonl, line 3: {cause}"):
        read(saved("f.jsonl", f"{GOOD}\n{line}\n{GOOD}"))


def test_a_conversation_with_no_turns_is_reported(saved):
    with pytest.warns(UptakeWarning, match="conversation f-2 with no turns"):
        assert [c.id for c in read(saved("f.jsonl", GOOD + '{"turns": []}\n' + GOOD))] == ["f-1", "f-3"]


@pytest.mark.parametrize("threshold", [0, choose.STREAM_BYTES])
def test_lines_are_given_as_they_are_read(saved, monkeypatch, threshold):
    monkeypatch.setattr(choose, "STREAM_BYTES", threshold)
    found = stream(saved("f.jsonl", "\ufeff" + GOOD * 3 + "oops\n"))
    assert [next(found).id for _ in range(3)] == ["f-1", "f-2", "f-3"]
    with pytest.raises(InputError, match="line 4"):
        next(found)
