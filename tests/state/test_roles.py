import pytest

import uptake


def conversation(*speakers):
    texts = "a table for two", "We only have a table for four.", "no thanks"
    return uptake.Conversation("c1", [uptake.Turn(*pair) for pair in zip(texts, speakers, strict=False)])


@pytest.mark.parametrize(
    ("speakers", "user"),
    [
        (("Caller", "Agent", "Caller"), None),
        (("Ann", "BOT", "Ann"), None),
        (("customer", "Bo", "customer"), None),
        (("Ann", "Bo", "Ann"), " ann"),
        (("Ann", "Bo", "Cy"), ["Ann", "Cy"]),
        (("Agent", "Customer", "Agent"), "Agent"),
    ],
)
def test_roles_are_told_from_names(travel, speakers, user):
    turns = travel.analyze(conversation(*speakers), user=user)
    assert [turn.role for turn in turns] == ["user", "system", "user"]
    assert turns[1].state["restaurant.people"].value == 2


@pytest.mark.parametrize(
    ("speakers", "user", "message"),
    [
        (("Ann", "Bo", "Ann"), None, r"of Ann, Bo\) with --user"),
        (("Ann", "Agent", "Bo"), None, "cannot tell"),
        ((None, None), None, "give each a `role`"),
        (("Ann", "Bo"), "Anne", "nobody in c1"),
    ],
)
def test_if_they_cannot_be_told_it_says_so(travel, speakers, user, message):
    with pytest.warns(uptake.UptakeWarning, match=message):
        turns = travel.analyze(conversation(*speakers), user=user)
    assert all(turn.state is None and turn.act for turn in turns)


def test_a_transcript_gives_the_live_answers(travel):
    talk, chat = conversation("User", "System", "User"), travel.start()
    live = [chat.add(turn.text, speaker=turn.speaker) for turn in talk.turns]
    assert [(one.state, one.intent) for one in travel.analyze(talk)] == [
        (one.state, one.intent) for one in live
    ]
