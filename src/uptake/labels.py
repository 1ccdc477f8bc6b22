"""What the labels `topic` and `segment` mean. Scoring and training both read them through here."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from uptake.conversation import Conversation, Turn

FORECAST_TURNS = 6  # how far ahead a forecast looks

# Chinese and Japanese put no spaces between words, so each character counts as one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")


@dataclass(frozen=True, slots=True)
class Unit:
    """`turns[start:stop]` of a conversation, and the topic that its labels give it."""

    start: int
    stop: int
    topic: str | None  # None: no topic


def topic_units(conversation: Conversation, block: int = 1) -> list[Unit]:
    """The stretches whose topic is known: runs of one `segment`, or `block` turns where there is none."""
    units = []
    end = 0
    for segment, run in groupby(conversation.turns, lambda turn: turn.labels.get("segment")):
        turns = list(run)
        size = block if segment is None else len(turns)
        for offset in range(0, len(turns), size):
            part = turns[offset : offset + size]
            if votes := [(_topic(turn), turn.text) for turn in part if "topic" in turn.labels]:
                units.append(Unit(end, end + len(part), topic_of_most_words(votes)))
            end += len(part)
    return units


def topic_steps(conversation: Conversation) -> list[tuple[Unit, Unit]]:
    """What forecasts are judged on: each unit that has a topic, and the next one that has.

    A step passes over talk with no topic, but not over unlabelled talk, which may have had one.
    """
    steps = []
    last, end = None, 0
    for unit in topic_units(conversation, FORECAST_TURNS):
        if unit.start != end:
            last = None
        end = unit.stop
        if unit.topic is not None:
            if last:
                steps.append((last, unit))
            last = unit
    return steps


def topic_starts(conversation: Conversation) -> list[bool | None]:
    """Whether each turn starts a topic segment; None where the labels do not say.

    Where a turn and the one before both have topics, those decide, so adjacent segments with one
    topic are one topic segment. Elsewhere `segment` decides. A labelled first turn is a start.
    """
    turns = conversation.turns
    topics = {i: unit.topic for unit in topic_units(conversation) for i in range(unit.start, unit.stop)}
    topics |= {i: _topic(turn) for i, turn in enumerate(turns) if "topic" in turn.labels}
    segments = {i: s for i, turn in enumerate(turns) if (s := turn.labels.get("segment")) is not None}

    def starts(i: int) -> bool | None:
        for known in (topics, segments):
            if i in known and (i == 0 or i - 1 in known):
                return i == 0 or known[i] != known[i - 1]
        return None

    return [starts(i) for i in range(len(turns))]


def topic_of_most_words(votes: Iterable[tuple[str | None, str]]) -> str | None:
    """Of pairs of topic and text, the topic that has most words. A tie goes to the earliest."""
    words: Counter[str | None] = Counter()
    for topic, text in votes:
        words[topic] += len(_WORD.findall(text))
    return words.most_common(1)[0][0]


def _topic(turn: Turn) -> str | None:
    topic = turn.labels["topic"]
    return None if topic is None else str(topic)
