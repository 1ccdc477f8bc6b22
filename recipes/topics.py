"""The 23 everyday topics and their forecasts, from CABNC and written talk."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import corpora
from recipes import sources
from uptake.arrays import unit
from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.topics import TopicHead, topic_head
from uptake.topics.everyday import EVERYDAY
from uptake.topics.forecast import Forecaster
from uptake.topics.namer import Namer
from uptake.training.topics import Talk, fit_forecaster, fit_namer, save_topics, talks_of

_PRIOR = 0.4  # how far the descriptions are trusted beside this much data
_SMALL_TALK = ("greeting", "goodbye", "thanks", "backchannel")


def _without_nulls(conversation: Conversation) -> Conversation:
    """In CABNC, null also marks garbled talk and subjects off the list. "No topic" is learnt elsewhere."""
    turns = [
        replace(turn, labels={"segment": turn.labels["segment"]}) if turn.labels["topic"] is None else turn
        for turn in conversation.turns
    ]
    return replace(conversation, turns=turns)


def _small_talk() -> list[Conversation]:
    turns = {
        turn.text: turn
        for one in sources.written_dialogues()
        for turn in one.turns
        if turn.labels["act"] in _SMALL_TALK and len(turn.text.split()) < 6
    }
    return [Conversation("small talk", [replace(turn, labels={"topic": None})]) for turn in turns.values()]


def prepare(data: Path, encoder: Encoder, share: float) -> tuple[TopicHead, list[Talk], list[Talk]]:
    """The head to start from, conversations for the forecaster and the namer, and more for the namer."""
    # The boundary model never trains on these, so its chances there are as good as in real use and no better.
    fresh = sources.cabnc_more_topics(data, "cabnc_topics_long.txt")[:: round(1 / share)]
    seen = (corpora.cabnc_topics(data) + sources.cabnc_more_topics(data))[:: round(1 / min(1, 2 * share))]
    described = Namer.described(EVERYDAY, encoder, None)
    weights = described.weights - described.weights[:, :-1].mean(1, keepdims=True)
    weights[:, -1] = 0
    prior = replace(described, weights=_PRIOR * weights, bias=np.zeros_like(described.bias))
    forecaster = replace(Forecaster.untrained(), restlessness=prior.bias)
    start = TopicHead(prior, forecaster, topic_head(encoder).boundaries, encoder)
    written = talks_of(sources.written_snippets() + sources.written_chats() + _small_talk(), start, 0.5)
    written += talks_of(sources.written_requests(), start, 8)  # few, but all that speaks for such messages
    fresh, seen = (talks_of([_without_nulls(one) for one in part], start) for part in (fresh, seen))
    return start, fresh, seen + written


def build(data: Path, encoder: Encoder, folder: Path, share: float) -> None:
    start, fresh, others = prepare(data, encoder, share)
    talks = fresh + others
    ordinary = np.concatenate([talk.inputs[:, :-1] for talk in talks])
    ordinary = np.average(unit(ordinary), 0, np.concatenate([talk.weights for talk in talks]))
    namer = replace(fit_namer(talks, start.namer), ordinary=ordinary)
    save_topics(namer, fit_forecaster(fresh, start, others, loyalty=2), encoder, folder)
