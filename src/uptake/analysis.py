"""What Uptake says about a turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeAlias

from uptake.conversation import Role

Scalar: TypeAlias = str | int | float | bool
DONTCARE = "dontcare"  # the value of "any will do"


@dataclass(frozen=True, slots=True)
class Guess:
    """A name, and the chance that it is right."""

    name: str
    confidence: float

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "confidence": round(self.confidence, 4)}


@dataclass(frozen=True, slots=True)
class TopicAnalysis:
    name: str | None  # None: talk with no subject
    confidence: float
    starts: bool  # the first turn of a topic segment
    next: str | None  # the likeliest topic of the next six turns, which may be this one
    change: float  # the chance that the next six turns have another topic
    phrases: tuple[str, ...] = ()  # the segment's key phrases, in whole transcripts

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "confidence": round(self.confidence, 4),
            "starts": self.starts,
            "next": self.next,
            "change": round(self.change, 4),
            "phrases": list(self.phrases),
        }


@dataclass(frozen=True, slots=True)
class IntentAnalysis:
    name: str | None  # None: out of scope
    confidence: float  # that of the ranking's first intent, rejected or not
    ranking: tuple[Guess, ...]
    domain: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "confidence": round(self.confidence, 4),
            "domain": self.domain,
            "ranking": [guess.to_dict() for guess in self.ranking],
        }


@dataclass(frozen=True, slots=True)
class Mention:
    """A value that the user gave in this turn, at `text[start:end]`."""

    slot: str
    value: Scalar
    start: int
    end: int

    def to_dict(self) -> dict[str, Any]:
        return {"slot": self.slot, "value": self.value, "start": self.start, "end": self.end}


@dataclass(frozen=True, slots=True)
class SlotValue:
    """What a slot holds, the words that it came from, and the turn that filled it."""

    value: Scalar
    text: str
    turn: int
    confidence: float

    def to_dict(self) -> dict[str, Any]:
        return {
            "value": self.value,
            "text": self.text,
            "turn": self.turn,
            "confidence": round(self.confidence, 4),
        }


@dataclass(frozen=True, slots=True)
class TurnAnalysis:
    """One turn and its answers. A part that does not apply is None."""

    conversation: str | None
    index: int
    speaker: str | None
    role: Role | None
    text: str
    time: datetime | None = None
    start: float | None = None
    end: float | None = None
    act: Guess | None = None
    topic: TopicAnalysis | None = None
    intent: IntentAnalysis | None = None
    mentions: tuple[Mention, ...] | None = None
    state: Mapping[str, SlotValue] | None = None  # all that the user has said so far
    requested: tuple[str, ...] | None = None  # the slots that the user asks for in this turn

    def to_dict(self) -> dict[str, Any]:
        """The turn as `--format jsonl` writes it."""
        state = self.state
        return {
            "conversation": self.conversation,
            "index": self.index,
            "speaker": self.speaker,
            "role": self.role,
            "text": self.text,
            "time": self.time and self.time.isoformat(),
            "start": self.start,
            "end": self.end,
            "act": self.act and self.act.to_dict(),
            "topic": self.topic and self.topic.to_dict(),
            "intent": self.intent and self.intent.to_dict(),
            "mentions": None if self.mentions is None else [one.to_dict() for one in self.mentions],
            "state": None if state is None else {slot: held.to_dict() for slot, held in state.items()},
            "requested": None if self.requested is None else list(self.requested),
        }
