"""What a bot handles: intents, slots and topics. `uptake.formats.schemas` reads these from files."""

from dataclasses import dataclass
from typing import Literal

SlotType = Literal["list", "text", "number", "time", "date", "duration", "money", "boolean"]


@dataclass(frozen=True, slots=True)
class Place:
    """Where in the user's files something is written."""

    file: str
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Span:
    """`[text](slot)` in an example; offsets are into the example's plain text."""

    slot: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Example:
    text: str  # without annotation mark-up
    spans: tuple[Span, ...] = ()
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Intent:
    name: str  # "domain.name", or the bare name at the top level
    domain: str | None = None
    description: str = ""
    examples: tuple[Example, ...] = ()
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Value:
    name: str
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Slot:
    name: str  # "domain.name", or the bare name at the top level
    domain: str | None = None
    type: SlotType = "text"  # "list" is a closed list of values
    description: str = ""
    values: tuple[Value, ...] = ()
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Domain:
    name: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    description: str = ""
    examples: tuple[Example, ...] = ()
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Schema:
    language: str | None = None  # as written, such as "en" or "zh-CN"
    encoder: str | None = None  # a preset or a folder; overrides the choice that `language` makes
    domains: tuple[Domain, ...] = ()
    intents: tuple[Intent, ...] = ()
    slots: tuple[Slot, ...] = ()
    out_of_scope: tuple[Example, ...] = ()
    topics: tuple[Topic, ...] = ()
