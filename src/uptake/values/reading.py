"""What the readers return."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["number", "time", "date", "duration", "money"]


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to read a stretch of text. `text[start:end]` is the mention, without "at", "on" or "for"."""

    kind: Kind
    start: int
    end: int
    value: str | int | float
    sure: bool = True  # False: it is this kind only if the context says so, like a bare "7" as a time
    other: str | None = None  # for a time that does not say am or pm, the other half of the day
