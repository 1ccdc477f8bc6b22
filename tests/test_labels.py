from uptake.conversation import Conversation, Turn
from uptake.labels import Unit, topic_of_most_words, topic_starts, topic_steps, topic_units


def talk(*labels):
    return Conversation("c", [Turn("some words", labels=known) for known in labels])


def topics(names):
    """One turn a letter: "-" has no topic and "?" is unlabelled."""
    return talk(*({} if name == "?" else {"topic": None if name == "-" else name} for name in names))


def test_segments_alone_give_starts():
    assert topic_starts(talk(*({"segment": s} for s in (0, 0, 1, 0)))) == [True, False, True, True]


def test_adjacent_segments_with_one_topic_are_one_topic_segment():
    conversation = talk(*({"segment": s, "topic": t} for s, t in enumerate(["a", "a", "b", None, None])))
    assert topic_starts(conversation) == [True, False, True, True, False]


def test_starts_are_unknown_at_and_after_an_unlabelled_turn():
    assert topic_starts(topics("?aa?bb")) == [None, None, False, None, None, False]
    assert topic_starts(talk({"segment": 0}, {"segment": None})) == [True, None]
    assert topic_starts(talk()) == []


def test_a_topic_on_one_turn_names_its_whole_segment():
    conversation = talk(
        {"segment": 0, "topic": "a"}, {"segment": 0}, {"segment": 1, "topic": "a"}, {"segment": 2}
    )
    assert topic_units(conversation) == [Unit(0, 2, "a"), Unit(2, 3, "a")]
    assert topic_starts(conversation) == [True, False, False, True]


def test_turns_without_segments_are_units_singly_or_in_blocks():
    assert topic_units(topics("a?-")) == [Unit(0, 1, "a"), Unit(2, 3, None)]
    assert topic_units(topics("abb???c"), block=3) == [Unit(0, 3, "b"), Unit(6, 7, "c")]


def test_steps_pass_over_no_topic_but_not_over_unlabelled_talk():
    conversation = topics("".join(letter * 6 for letter in "a-b?cc"))
    assert topic_steps(conversation) == [
        (Unit(0, 6, "a"), Unit(12, 18, "b")),
        (Unit(24, 30, "c"), Unit(30, 36, "c")),
    ]


def test_words_outvote_turns():
    assert topic_of_most_words([("a", "yes"), ("a", "no"), ("b", "one two three")]) == "b"
    assert topic_of_most_words([("a", "ok then"), ("b", "我想订票")]) == "b"
    assert topic_of_most_words([("a", ""), ("b", "")]) == "a"
