"""All that the tracker remembers of a conversation. Its size depends on the schema alone."""

from dataclasses import dataclass, field
from typing import Literal

from uptake.analysis import DONTCARE, Scalar

Source = Literal["state", "offer", "aside"]
Kind = Literal["number", "time", "date", "duration", "money", "text", "boolean"]
SOURCES: tuple[Source, ...] = ("state", "offer", "aside")
_MOST_NOTES = 16  # of the state, and again of offers
MOST_ASIDES = 4


@dataclass(frozen=True, slots=True)
class Note:
    """A value that was said, and the slot that it was said for or would fit."""

    slot: str
    value: Scalar
    text: str
    key: str  # equal for two spellings of one value
    kind: Kind
    source: Source
    step: int  # how many user turns came before it


@dataclass(slots=True)
class Memory:
    state: dict[str, Note] = field(default_factory=dict)  # oldest first, as are the others
    offers: dict[str, Note] = field(default_factory=dict)  # what the system last named for each slot
    asides: list[Note] = field(default_factory=list)  # values that the user named and no slot took
    changed: dict[str, int] = field(default_factory=dict)  # the step of each domain's last change
    interest: dict[str, float] = field(default_factory=dict)  # in each domain, fading from turn to turn
    step: int = 0

    def keep(self, note: Note) -> None:
        notes = self.state if note.source == "state" else self.offers
        notes.pop(note.slot, None)
        notes[note.slot] = note

    def freshness(self, step: int | None) -> float:
        """One for the last exchange, then a half, a third, and zero for never."""
        return 0 if step is None else 1 / max(1, self.step - step)

    def notes(self) -> list[Note]:
        """The recent values, which a slot may take over."""
        held = [one for one in self.state.values() if one.value != DONTCARE and one.kind != "boolean"]
        offered = [
            offer
            for slot, offer in self.offers.items()
            if slot not in self.state or self.state[slot].key != offer.key
        ]
        notes = (*held[-_MOST_NOTES:], *offered[-_MOST_NOTES:], *self.asides)
        return [note for note in notes if note.kind != "boolean"]
