"""One conversation, followed turn by turn."""

import warnings
from collections import deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from uptake.analysis import IntentAnalysis, Scalar, SlotValue, TurnAnalysis
from uptake.continuity import Continuity
from uptake.conversation import Turn, usual_role
from uptake.encoder import Encoder, Encoding
from uptake.errors import InputError, UptakeWarning
from uptake.heads import Track
from uptake.snapshots import RECENT_TURNS, Snapshot, Tracked
from uptake.state import Hint, StateTrack

MAX_CHARACTERS = 250_000  # in one turn


class LiveConversation:
    """Made by `Analyzer.start`. Each head keeps a small state, so turn 1,000 costs what turn 1 does."""

    def __init__(
        self,
        id: str | None,
        encoder: Encoder,
        tracks: Mapping[str, Track[Any]],
        state: StateTrack | None,
        continuity: Continuity,
        domains: Collection[str] | None,
        hindsight: bool,
    ):
        self.id = id
        self._encoder, self._tracks, self._state = encoder, tracks, state
        self._continuity, self._domains = continuity, domains
        self._turns = 0
        self._active: IntentAnalysis | None = None  # the task under way
        self._recent: deque[Turn] = deque(maxlen=RECENT_TURNS)
        self._unread: set[int] | None = set() if hindsight else None

    @property
    def state(self) -> dict[str, SlotValue]:
        """What the user has said so far, by slot."""
        return dict(self._state.state) if self._state else {}

    def add(
        self, text: str, role: str | None = None, *, speaker: str | None = None, time: datetime | None = None
    ) -> TurnAnalysis:
        """Analyse the next turn. It is the user's, unless `role` or the speaker's name says otherwise."""
        if role is not None and not usual_role(role):
            raise InputError(f'role is {role!r}; use "user" or "system", and give names as speaker=')
        if not isinstance(time, datetime | None):
            raise InputError(f"time must be a datetime, not {type(time).__name__}")
        turn = Turn(text, speaker, usual_role(role or speaker) or "user", time)
        return self.take(turn, self._encoder.encode(checked(text)), time or clock())

    def set(self, slot: str, value: Scalar, *, time: datetime | None = None) -> None:
        """Fill a slot, with a value as Uptake gives it or as a user would say it at `time`."""
        self._tracked().put(slot, value, max(self._turns - 1, 0), time or clock())

    def clear(self, slot: str | None = None) -> None:
        """Empty a slot. With none named, empty all and forget what was offered."""
        if slot is None:
            self._tracked().reset()
        else:
            self._tracked().put(slot, None, 0, clock())

    def save(self) -> str:
        """JSON for `Analyzer.resume`. It holds the latest turns, word for word."""
        domains = None if self._domains is None else sorted(self._domains)
        tracked = Tracked.of(self._state) if self._state else None
        return Snapshot(
            None if self.id is None else str(self.id),
            self._turns,
            domains,
            list(self._recent),
            self._active,
            tracked,
        ).to_json()

    def restore(self, snapshot: Snapshot) -> None:
        """The heads' own states are not saved, as they mean nothing to other weights: they read again."""
        readable = [turn for turn in snapshot.recent if not self._encoder.unreadable(checked(turn.text))]
        for turn, encoding in zip(
            readable, self._encoder.encode_many([one.text for one in readable]), strict=True
        ):
            for track in self._tracks.values():
                track.add(turn, encoding)
        self._turns, self._active = snapshot.turns, self._continuity.resumed(snapshot.active)
        self._recent.extend(snapshot.recent)
        if snapshot.tracked:
            snapshot.tracked.restore(self._state)

    def take(self, turn: Turn, encoding: Encoding, now: datetime | None = None) -> TurnAnalysis:
        """As `add`, for a turn that is already encoded. Dates are resolved against `now`."""
        index = self._turns
        self._turns += 1
        self._recent.append(turn)
        answers: dict[str, Any]
        if script := self._encoder.unreadable(turn.text):
            warnings.warn(
                f"some answers are null: {self._encoder.advice(script)}", UptakeWarning, stacklevel=3
            )
            if self._unread is not None:
                self._unread.add(index)
            answers = {"state": self.state} if self._state else {}
        else:
            answers = {part: track.add(turn, encoding) for part, track in self._tracks.items()}
            if turn.role == "user":
                answers |= self._from_user(index, encoding, now, answers)
            elif self._state:
                self._state.hear(encoding, turn.time)
                answers["state"] = self.state
        return TurnAnalysis(
            self.id, index, turn.speaker, turn.role, turn.text, turn.time, turn.start, turn.end, **answers
        )

    def review(self, turns: Sequence[TurnAnalysis]) -> list[TurnAnalysis]:
        """The acts and topics that `take` gave, corrected with hindsight."""
        assert self._unread is not None, "started without hindsight"
        revised = {part: iter(track.review()) for part, track in self._tracks.items() if part != "intent"}
        return [
            turn
            if turn.index in self._unread
            else replace(turn, **{part: next(new) for part, new in revised.items()})
            for turn in turns
        ]

    def _from_user(
        self, index: int, encoding: Encoding, now: datetime | None, answers: Mapping[str, Any]
    ) -> dict[str, Any]:
        """The answers that depend on each other: the state, and the intent in the light of it."""
        found: dict[str, Any] = {}
        intent, update = answers.get("intent"), None
        if self._state:
            task = intent if intent and intent.name else self._active
            hint = Hint(task.domain if task else None, intent is not None and intent.name is None)
            update = self._state.add(index, encoding, now, hint)
            found = {"mentions": update.mentions, "state": self.state, "requested": update.requested}
        if intent:
            found["intent"], self._active = self._continuity.follow(
                encoding.text, intent, self._active, answers.get("act"), update
            )
        return found

    def _tracked(self) -> StateTrack:
        if self._state is None:
            raise InputError("no state is tracked; load a schema that has slots")
        return self._state


def clock() -> datetime:
    return datetime.now().astimezone()


def checked(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"a message must be text, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"a turn of {len(text):,} characters is past the limit of {MAX_CHARACTERS:,}; split it"
        )
    return text
