import pytest

from benchmarks.variants import recognised

CALL = [
    ("Good morning!", "greeting"),
    ("Please send me a copy of the lease.", "request"),
    ("Shall I post it to you today?", "offer"),
    ("Yes, please.", "agree"),
    ("Have you moved house since March?", "question"),
    ("No, I haven't.", "disagree"),
    ("The last letter that we sent you came back to us unopened.", "statement"),
    ("Uh-huh.", "backchannel"),
    ("I'm so sorry about that.", "apology"),
    ("Thank you very much.", "thanks"),
    ("Bye for now!", "goodbye"),
]


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("written", [lambda conversation: conversation, recognised])
def test_tags_a_call_with_or_without_case_and_punctuation(nlu, talk, written, live):
    turns = nlu.analyze(written(talk(*(text for text, _ in CALL))), live=live)
    assert [turn.act.name for turn in turns] == [act for _, act in CALL]


def test_the_turn_before_decides_what_yeah_does(nlu, talk):
    def yeah_after(text):
        return nlu.analyze(talk("Hello.", "Hi.", text, "Yeah."), live=True)[-1].act.name

    assert yeah_after("Did you lock the back door?") == "agree"
    assert yeah_after("So we drove up to the lake, and it was still dark,") == "backchannel"


def test_an_empty_turn_is_other(nlu):
    assert nlu.parse("").act.name == "other"
