"""The same conversation as other sources would give it."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from uptake.conversation import Conversation, Turn

# A turn that does several things takes the act that it leaves on the table.
_PRECEDENCE = ("request", "question", "offer", "goodbye", "statement", "apology", "thanks", "greeting")
_PRECEDENCE += ("disagree", "agree", "backchannel", "other")


def retexted(conversation: Conversation, change: Callable[[str], str]) -> Conversation:
    return replace(conversation, turns=[replace(turn, text=change(turn.text)) for turn in conversation.turns])


def recognised(conversation: Conversation) -> Conversation:
    """As a speech recogniser writes it: no case and no punctuation."""
    return retexted(conversation, lambda text: " ".join(re.findall(r"\w+(?:['’:]\w+)*", text.lower())))


def anonymous(conversation: Conversation) -> Conversation:
    """As subtitles without speakers."""
    return replace(
        conversation, turns=[replace(turn, speaker=None, role=None) for turn in conversation.turns]
    )


def joined(conversation: Conversation) -> Conversation:
    """With each speaker's run of utterances as one turn."""
    turns = []
    for (speaker, _), run in groupby(
        conversation.turns, lambda turn: (turn.speaker, turn.labels.get("segment"))
    ):
        parts = list(run)
        labels = {key: value for key, value in parts[0].labels.items() if key != "act"}
        if all(part.labels.get("act") in _PRECEDENCE for part in parts):
            labels["act"] = min((part.labels["act"] for part in parts), key=_PRECEDENCE.index)
        turns.append(Turn(" ".join(part.text for part in parts), speaker, labels=labels))
    return replace(conversation, turns=turns)
