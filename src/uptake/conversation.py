"""Conversations as they come in."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

Role = Literal["user", "system"]

LABELS = ("act", "topic", "segment", "intent", "state", "requested", "mentions", "domains")

_USUAL_ROLES: dict[str, Role] = {
    **dict.fromkeys(("user", "customer", "caller", "client", "human"), "user"),
    **dict.fromkeys(("system", "agent", "assistant", "bot"), "system"),
}


def usual_role(name: str | None) -> Role | None:
    """The role that a name such as "Customer" or "assistant" implies."""
    return (
        _USUAL_ROLES.get(unicodedata.normalize("NFKC", name).strip().rstrip(".").casefold()) if name else None
    )


@dataclass(frozen=True, slots=True)
class Turn:
    """What one speaker says at one go."""

    text: str
    speaker: str | None = None
    role: Role | None = None
    time: datetime | None = None
    start: float | None = None  # seconds into the recording
    end: float | None = None
    raw: str | None = None  # the source's text, where mark-up was removed from it
    # Keys from LABELS. An absent key is unknown; None is "out of scope" or "no topic".
    labels: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Conversation:
    """Turns in the order spoken."""

    id: str
    turns: Sequence[Turn]
    fold: str | None = None  # cross-validation keeps conversations of one fold together
