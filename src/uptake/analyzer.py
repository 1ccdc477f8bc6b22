"""The object that users hold: one encoder, and a head for each question."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import Any

from uptake.analysis import TurnAnalysis
from uptake.conversation import Conversation, Turn, usual_role
from uptake.encoder import Encoder, Encoding
from uptake.errors import InputError, UptakeWarning
from uptake.heads import Head
from uptake.schema import Schema

MAX_CHARACTERS = 250_000  # in one turn
_BATCH = 1024


class Analyzer:
    """Made by `uptake.load`. Nothing changes it afterwards, so threads may share one."""

    def __init__(self, encoder: Encoder, heads: Mapping[str, Head[Any]], schema: Schema):
        self.encoder = encoder
        self.heads = heads  # by the field of TurnAnalysis that each fills
        self.schema = schema

    def parse(self, text: str) -> TurnAnalysis:
        """One message from a user, with no context."""
        return self.start().add(text)

    def parse_many(self, texts: Iterable[str]) -> list[TurnAnalysis]:
        """What `parse` gives for each text, worked out on all cores."""
        return list(self.parse_each(texts))

    def parse_each(self, texts: Iterable[str]) -> Iterator[TurnAnalysis]:
        """As `parse_many`, for more texts than should be held at once."""
        if isinstance(texts, str):
            raise InputError("parse_many takes a list of texts; use parse for one")
        remaining = iter(texts)
        while turns := [Turn(text, role="user") for text in islice(remaining, _BATCH)]:
            for turn, encoding in self._encoded(turns):
                yield self.start().take(turn, encoding)

    def start(self, id: str | None = None) -> "LiveConversation":
        """A conversation that is analysed turn by turn, as it happens."""
        return LiveConversation(self, id)

    def analyze(self, conversation: Conversation, *, live: bool = False) -> list[TurnAnalysis]:
        """Every turn of a transcript. With `live`, no answer depends on a later turn."""
        return next(self.analyze_each([conversation], live=live))

    def analyze_each(
        self, conversations: Iterable[Conversation], *, live: bool = False
    ) -> Iterator[list[TurnAnalysis]]:
        """What `analyze` gives for each conversation. Short ones share the cores between them."""
        for batch in _batches(conversations):
            encoded = self._encoded([turn for conversation in batch for turn in conversation.turns])
            for conversation in batch:
                follower = LiveConversation(self, conversation.id, hindsight=not live)
                turns = [follower.take(*pair) for pair in islice(encoded, len(conversation.turns))]
                yield turns if live else follower.review(turns)

    def _encoded(self, turns: Sequence[Turn]) -> Iterator[tuple[Turn, Encoding]]:
        return zip(turns, self.encoder.stream([_checked(turn.text) for turn in turns]), strict=True)


class LiveConversation:
    """Holds a small state for each head, so turn 1,000 costs what turn 1 does."""

    def __init__(self, analyzer: Analyzer, id: str | None, *, hindsight: bool = False):
        self.id = id
        self._encoder = analyzer.encoder
        self._tracks = {part: head.start(hindsight=hindsight) for part, head in analyzer.heads.items()}
        self._turns = 0
        self._unread: set[int] | None = set() if hindsight else None

    def add(
        self, text: str, role: str | None = None, *, speaker: str | None = None, time: datetime | None = None
    ) -> TurnAnalysis:
        """Analyse the next turn. It is the user's, unless `role` or the speaker's name says otherwise."""
        if role is not None and not usual_role(role):
            raise InputError(f'role is {role!r}; use "user" or "system", and give names as speaker=')
        turn = Turn(text, speaker, usual_role(role or speaker) or "user", time)
        return self.take(turn, self._encoder.encode(_checked(text)))

    def take(self, turn: Turn, encoding: Encoding) -> TurnAnalysis:
        """As `add`, for a turn that is already encoded."""
        index = self._turns
        self._turns += 1
        answers = {}
        if script := self._encoder.unreadable(turn.text):
            warnings.warn(
                f"some answers are null: {self._encoder.advice(script)}", UptakeWarning, stacklevel=3
            )
            if self._unread is not None:
                self._unread.add(index)
        else:
            answers = {part: track.add(turn, encoding) for part, track in self._tracks.items()}
        return TurnAnalysis(
            self.id, index, turn.speaker, turn.role, turn.text, turn.time, turn.start, turn.end, **answers
        )

    def review(self, turns: Sequence[TurnAnalysis]) -> list[TurnAnalysis]:
        """The answers that `take` gave, corrected with hindsight."""
        assert self._unread is not None, "started without hindsight"
        revised = {part: iter(track.review()) for part, track in self._tracks.items()}
        return [
            turn
            if turn.index in self._unread
            else replace(turn, **{part: next(new) for part, new in revised.items()})
            for turn in turns
        ]


def _batches(conversations: Iterable[Conversation]) -> Iterator[list[Conversation]]:
    batch: list[Conversation] = []
    turns = 0
    for conversation in conversations:
        if not isinstance(conversation, Conversation):
            raise InputError("analyze takes one Conversation; loop over uptake.read(path) to get them")
        batch.append(conversation)
        turns += len(conversation.turns)
        if turns >= _BATCH // 4:
            yield batch
            batch, turns = [], 0
    yield batch


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"a message must be text, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"a turn of {len(text):,} characters is past the limit of {MAX_CHARACTERS:,}; split it"
        )
    return text
