"""What a bot handles: intents, slots and topics. `uptake.formats.schemas` reads these from files."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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
    required: tuple[str, ...] = ()  # full names of the slots that it cannot do without
    optional: tuple[str, ...] = ()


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
    patterns: tuple[str, ...] = ()  # regular expressions; without `values`, nothing else fills the slot
    ask_only: bool = False  # users ask for it and never give it, as with a restaurant's phone number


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

    def with_examples(self, labelled: Iterable[tuple[str, str | None]]) -> "Schema":
        """A copy with more texts, each under its intent, which may be new, or under None for out of scope."""
        added: dict[str | None, list[Example]] = {}
        for text, name in labelled:
            added.setdefault(name, []).append(Example(text))
        outsiders = (*self.out_of_scope, *added.pop(None, ()))
        intents = [replace(one, examples=(*one.examples, *added.pop(one.name, ()))) for one in self.intents]
        for name, examples in added.items():
            assert name is not None
            intents.append(Intent(name, name.rpartition(".")[0] or None, examples=tuple(examples)))
        return replace(self, intents=tuple(intents), out_of_scope=outsiders)
