"""The things that a slot can be given in one turn, and what was chosen."""

from dataclasses import dataclass, field
from typing import NamedTuple

from uptake.analysis import DONTCARE, Scalar
from uptake.state.candidates import Candidate
from uptake.state.catalogue import key_of
from uptake.state.memory import Kind
from uptake.state.scene import Scene

# The network's columns for each slot, and for each pair of slot and token.
KEEP, CLEAR, ANY, ASKED, NO_OFFER = range(5)
START, END, OFFER_START, OFFER_END = range(4)


class Option(NamedTuple):
    value: Scalar
    text: str
    key: str
    kind: Kind
    span: tuple[int, int] | None = None  # its characters, if it is in the user's turn

    def overlaps(self, other: "Option") -> bool:
        return bool(
            self.span and other.span and self.span[0] < other.span[1] and other.span[0] < self.span[1]
        )


ANY_WILL_DO = Option(DONTCARE, "", DONTCARE, "text")


@dataclass(slots=True)
class Decision:
    """All by the slots' full names."""

    fills: dict[str, tuple[Option, float]] = field(default_factory=dict)  # each with its confidence
    clears: list[str] = field(default_factory=list)
    offers: dict[str, Option] = field(default_factory=dict)
    requested: list[str] = field(default_factory=list)


def from_candidate(scene: Scene, candidate: Candidate) -> Option:
    own = candidate.first >= scene.border
    start, end = candidate.start, candidate.end
    text = (scene.user if own else scene.system).text[start:end]
    return Option(candidate.value, text, candidate.key, candidate.kind, (start, end) if own else None)


def from_span(scene: Scene, first: int, last: int) -> Option:
    passage, start, end = scene.locate(first, last)
    text = passage.text[start:end]
    return Option(text, text, key_of(text), "text", (start, end) if first >= scene.border else None)


def from_note(scene: Scene, row: int, index: int) -> Option:
    card, note = scene.deck.cards[row], scene.recall.notes[index]
    value = scene.recall.value(card, index)
    kind: Kind = "number" if card.numbers else "text" if card.slot.type in ("list", "text") else note.kind
    return Option(value, note.text, key_of(value), kind)


def from_implied(scene: Scene, index: int) -> Option:
    row, value = scene.deck.implied[index]
    card = scene.deck.cards[row]
    kind: Kind = (
        "boolean" if card.truths else "number" if card.numbers or card.slot.type == "number" else "text"
    )
    return Option(value, "", key_of(value), kind)
