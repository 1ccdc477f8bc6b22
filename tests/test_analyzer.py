"""What holds for every head, on every preset."""

import gc
import json
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uptake


@pytest.fixture(scope="module", params=["english", "multilingual", "accurate"])
def preset(request, examples):
    return uptake.load(examples / "bot.yml", encoder=request.param)


@pytest.fixture(scope="module")
def night_out(examples):
    return uptake.read(examples / "night_out.txt")[0]


def test_every_preset_gives_every_answer(preset):
    answer = preset.parse("Could you book us a table for dinner tonight?")
    assert answer.act.name == "request"
    assert (answer.topic.name, answer.topic.starts) == ("FoodAndDrink", True)
    assert (answer.intent.name, answer.intent.domain) == ("restaurant.book", "restaurant")


def test_many_at_once_equals_one_at_a_time(preset, night_out):
    texts = [turn.text for turn in night_out.turns]
    assert preset.parse_many(reversed(texts))[::-1] == [preset.parse(text) for text in texts]


def test_live_equals_a_transcript_read_live(preset, night_out):
    chat = preset.start(night_out.id)
    turns = [replace(turn, time=datetime(2027, 1, 6, 18)) for turn in night_out.turns]  # or the clock counts
    live = [chat.add(turn.text, speaker=turn.speaker, time=turn.time) for turn in turns]
    assert live == preset.analyze(replace(night_out, turns=turns), live=True)


def test_forecasts_never_see_later_turns(preset, night_out):
    def forecasts(turns):
        return [
            (turn.topic.next, turn.topic.change) for turn in preset.analyze(replace(night_out, turns=turns))
        ]

    assert forecasts(night_out.turns[:6]) == forecasts(night_out.turns)[:6]


def test_nothing_in_gives_nothing_out(preset):
    assert preset.parse_many([]) == []
    assert preset.analyze(uptake.Conversation("empty", [])) == []


def test_conversations_analysed_together_do_not_affect_each_other(nlu, night_out, examples):
    both = [night_out, *uptake.read(examples / "catch_up.vtt")]
    assert list(nlu.analyze_each(both)) == [nlu.analyze(one) for one in both]


def test_threads_can_share_an_analyzer(nlu, night_out):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(nlu.analyze, [night_out] * 8)) == [nlu.analyze(night_out)] * 8


def test_a_live_conversation_does_not_grow(nlu):
    chat = nlu.start()
    tracemalloc.start()
    sizes = []
    for _ in range(2):
        for index in range(150):
            chat.add(f"taxi {index}")
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] - sizes[0] < 30_000


def test_only_users_have_intents(nlu, night_out):
    assert [turn.intent is None for turn in nlu.analyze(night_out)] == [False, True] * 7
    assert nlu.start().add("Shall I book a taxi?", role="system").intent is None


def test_parts_that_are_not_asked_for_are_null(examples):
    assert uptake.load().parse("book a taxi").intent is None
    answer = uptake.load(examples / "bot.yml", tasks=["intents"]).parse("book a taxi")
    assert (answer.act, answer.topic, answer.intent.name) == (None, None, "taxi.book")


def test_an_unreadable_script_gets_nulls_and_the_fix(nlu, talk):
    with pytest.warns(uptake.UptakeWarning, match="--encoder multilingual"):
        turns = nlu.analyze(
            talk("Где мой заказ?", "Could you say that in English?", "帮我叫车", "Thank you!")
        )
    assert [(turn.act, turn.topic, turn.intent) for turn in turns[::2]] == [(None, None, None)] * 2
    assert turns[3].act.name == "thanks"


@pytest.mark.filterwarnings("ignore::uptake.UptakeWarning")
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.text(st.characters(codec=None), max_size=30), min_size=1, max_size=5))
def test_any_text_gives_valid_json_with_chances_in_range(nlu, talk, texts):
    turns = nlu.analyze(talk(*texts))
    assert [turn.text for turn in turns] == texts
    for turn in turns:
        json.dumps(turn.to_dict(), allow_nan=False)
        if turn.act:
            chances = [turn.act.confidence, turn.topic.confidence, turn.topic.change, turn.intent.confidence]
            assert all(0 <= chance <= 1 for chance in chances)


def test_typography_changes_no_answer(nlu):
    plain = nlu.start().add("We can't come, I'm sorry", speaker="Agent")
    typed = nlu.start().add("We can’t\u00a0come, I’m sorry", speaker="Ａｇｅｎｔ.")
    assert (typed.role, typed.act, typed.topic) == ("system", plain.act, plain.topic)


def test_answers_can_cross_processes(nlu):
    answer = nlu.parse("book a taxi")
    assert pickle.loads(pickle.dumps(answer)) == answer


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda nlu: nlu.parse(None), "must be text"),
        (lambda nlu: nlu.parse("a" * 250_001), "limit of 250,000"),
        (lambda nlu: nlu.parse_many("hello"), "list of texts"),
        (lambda nlu: nlu.analyze(["hello"]), "one Conversation"),
        (lambda nlu: nlu.start().add("hi", role="Ann"), "speaker="),
        (lambda nlu: uptake.load(tasks=["intent"]), "no task 'intent'"),
    ],
)
def test_misuse_is_named(nlu, misuse, message):
    with pytest.raises(uptake.UptakeError, match=message):
        misuse(nlu)
