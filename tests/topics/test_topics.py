from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uptake
from uptake.topics.boundaries import choose_starts
from uptake.topics.segments import best_path


@pytest.fixture(scope="module")
def catch_up(examples):
    return uptake.read(examples / "catch_up.vtt")[0]


def test_finds_the_segments_their_names_and_key_phrases(nlu, catch_up):
    turns = nlu.analyze(catch_up)
    first, second = (turn for turn in turns if turn.topic.starts)
    assert [turn.topic.name for turn in turns] == ["Car"] * 7 + ["AnimalAndPlant"] * 7
    assert second.text.startswith("Anyway")
    assert "garage" in first.topic.phrases
    assert any("puppy" in phrase for phrase in second.topic.phrases)


def test_follows_a_change_live(nlu, catch_up):
    turns = nlu.analyze(catch_up, live=True)
    assert (turns[4].topic.name, turns[4].topic.next) == ("Car", "Car")
    assert (turns[11].topic.name, turns[11].topic.next) == ("AnimalAndPlant", "AnimalAndPlant")
    assert all(now.topic.starts for before, now in pairwise(turns) if now.topic.name != before.topic.name)


def test_a_change_is_likelier_when_the_subject_has_run_dry(nlu, catch_up, talk):
    cars = [turn.text for turn in catch_up.turns[:5]]
    turns = nlu.analyze(talk(*cars, "Yeah.", "Oh well.", "Mm.", "Anyway.", "So.", "Yeah."))
    assert turns[-1].topic.change > turns[4].topic.change


@pytest.mark.parametrize("schema", [None, "support.yml"])
@pytest.mark.parametrize("live", [False, True])
def test_small_talk_has_no_topic(examples, talk, schema, live):
    nlu = uptake.load(schema and examples / schema, tasks=["topics"])
    chat = talk("Hey!", "Hi, how are you?", "Fine thanks, and you?", "Not bad.", "Okay, see you.", "Bye!")
    assert {turn.topic.name for turn in nlu.analyze(chat, live=live)} == {None}


def test_a_listener_does_not_erase_the_topic(nlu, talk):
    chat = talk("The dentist says I need a filling.", "Oh.", "Yeah.", "Mm-hmm.", "It hurts a lot.", "Right.")
    assert {turn.topic.name for turn in nlu.analyze(chat)} == {"Health"}


def test_a_schemas_topics_work_from_descriptions(examples, talk):
    nlu = uptake.load(examples / "support.yml")
    turns = nlu.analyze(
        talk(
            "My parcel was due on Monday and it still hasn't come.",
            "I'll ask the courier where it is.",
            "The tracking page says it left the depot.",
            "It will be delivered tomorrow morning.",
            "Also, I can't sign in, my password stopped working.",
            "I'll send you a link to reset the password.",
            "Will my login name stay the same?",
            "Yes, your account stays as it is.",
        )
    )
    assert [turn.topic.name for turn in turns] == ["delivery"] * 4 + ["account"] * 4
    assert nlu.parse("The striker scored twice in the cup final").topic.name is None


def test_boundaries_need_no_topic_names(catch_up):
    nlu = uptake.load({"topics": {"tax": "income tax returns"}})
    assert [turn.index for turn in nlu.analyze(catch_up) if turn.topic.starts] == [0, 7]


def test_other_languages_get_topics_and_phrases(multilingual, talk):
    chat = talk(
        "我们家的狗生病了。", "你带狗去看兽医了吗？", "去了，兽医说小狗和猫都要打疫苗。", "宠物真是需要照顾。"
    )
    topic = uptake.load(encoder=multilingual).analyze(chat)[0].topic
    assert topic.name == "AnimalAndPlant"
    assert topic.phrases
    assert all(any(phrase in turn.text for turn in chat.turns) for phrase in topic.phrases)


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 6), st.integers(0, 10**6))
def test_the_best_path_is_the_best_of_all_paths(turns, seed):
    random = np.random.default_rng(seed)
    scores, costs = random.normal(size=(turns, 3)), random.uniform(0, 2, turns)

    def total(path):
        return scores[range(turns), path].sum() - costs[1:] @ (np.diff(path) != 0)

    assert total(best_path(scores, costs)) == pytest.approx(max(map(total, product(range(3), repeat=turns))))


def test_a_boundary_counts_whether_its_chance_is_sharp_or_spread():
    chat = np.array([0, 0.1, 0.05, 0.8, 0.1, 0.1, 0.3, 0.05])
    assert np.flatnonzero(choose_starts(chat)).tolist() == [0, 3]
    meeting = np.full(600, 0.001)
    meeting[290:311] = 0.04
    meeting[300] = 0.08
    assert np.flatnonzero(choose_starts(meeting)).tolist() == [0, 300]
