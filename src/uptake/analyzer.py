"""The object that users hold: one encoder, and a head for each question."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, TypeAlias

from uptake.analysis import TurnAnalysis
from uptake.continuity import Continuity
from uptake.conversation import Conversation, Turn
from uptake.encoder import Encoder, Encoding
from uptake.errors import InputError, UptakeWarning
from uptake.heads import Head
from uptake.live import LiveConversation, checked, clock
from uptake.roles import with_roles, with_user
from uptake.schema import Schema
from uptake.snapshots import read_snapshot
from uptake.state import Tracker

Names: TypeAlias = str | Collection[str]
_BATCH = 1024


class Analyzer:
    """Made by `uptake.load`. Nothing changes it afterwards, so threads may share one."""

    def __init__(
        self, encoder: Encoder, heads: Mapping[str, Head[Any]], schema: Schema, tracker: Tracker | None = None
    ):
        self.encoder = encoder
        self.heads = heads  # by the field of TurnAnalysis that each fills
        self.schema = schema
        self.tracker = tracker
        self.continuity = Continuity(schema)

    def parse(self, text: str, *, time: datetime | None = None) -> TurnAnalysis:
        """One message from a user, with no context. Dates are resolved against `time`, or else the clock."""
        return self.start().add(text, time=time)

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
                yield self.start().take(turn, encoding, clock())

    def start(self, id: str | None = None, *, domains: Names | None = None) -> LiveConversation:
        """A conversation to analyse turn by turn, as it happens. With `domains`, only their slots fill."""
        return self._follower(id, self.tracker, domains)

    def resume(self, saved: str | bytes) -> LiveConversation:
        """Go on with a conversation from the JSON that its `save` gave, in any process."""
        snapshot = read_snapshot(saved)
        known = {domain.name for domain in self.schema.domains}
        conversation = self.start(
            snapshot.id, domains=snapshot.domains and known.intersection(snapshot.domains)
        )
        conversation.restore(snapshot)
        return conversation

    def analyze(
        self,
        conversation: Conversation,
        *,
        live: bool = False,
        user: Names | None = None,
        domains: Names | None = None,
    ) -> list[TurnAnalysis]:
        """Every turn of a transcript. With `live`, no answer depends on a later turn.

        `user` names the speakers whose state is tracked, where roles do not say. `domains` is as in `start`.
        """
        return next(self.analyze_each([conversation], live=live, user=user, domains=domains))

    def analyze_each(
        self,
        conversations: Iterable[Conversation],
        *,
        live: bool = False,
        user: Names | None = None,
        domains: Names | None = None,
    ) -> Iterator[list[TurnAnalysis]]:
        """What `analyze` gives for each conversation. Short ones share the cores between them."""
        for batch in _batches(conversations):
            encoded = self._encoded([turn for conversation in batch for turn in conversation.turns])
            for conversation in batch:
                cast, tracker = self._cast(conversation, user)
                follower = self._follower(cast.id, tracker, domains, hindsight=not live)
                turns, now = [], None
                for turn, (_, encoding) in zip(cast.turns, encoded, strict=False):
                    turns.append(follower.take(turn, encoding, now := turn.time or now))
                yield turns if live else follower.review(turns)

    def _cast(self, conversation: Conversation, user: Names | None) -> tuple[Conversation, Tracker | None]:
        """The conversation with its roles, and the tracker if it can follow them."""
        cast = with_user(conversation, user) if user else conversation
        try:
            if user and cast is conversation and not all(turn.role for turn in cast.turns):
                raise InputError(
                    f"nobody in {cast.id} has the user's name; give it as the transcript spells it"
                )
            return (with_roles(cast) if self.tracker else cast), self.tracker
        except InputError as error:
            warnings.warn(f"state is null: {error}", UptakeWarning, stacklevel=4)
            return cast, None

    def _follower(
        self,
        id: str | None,
        tracker: Tracker | None,
        domains: Names | None,
        hindsight: bool = False,
    ) -> LiveConversation:
        if isinstance(domains, str):
            domains = [domains]
        if domains and (unknown := set(domains) - {domain.name for domain in self.schema.domains}):
            raise InputError(f"the schema has no domain {min(unknown)!r}")
        tracks = {part: head.start(hindsight=hindsight) for part, head in self.heads.items()}
        state = tracker.start(domains) if tracker else None
        return LiveConversation(id, self.encoder, tracks, state, self.continuity, domains, hindsight)

    def _encoded(self, turns: Sequence[Turn]) -> Iterator[tuple[Turn, Encoding]]:
        return zip(turns, self.encoder.stream([checked(turn.text) for turn in turns]), strict=True)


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
