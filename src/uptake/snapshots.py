"""A live conversation as JSON. It holds words and values alone, so any later model can go on from it."""

import json
import warnings
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

import msgspec

from uptake.analysis import DONTCARE, IntentAnalysis, SlotValue
from uptake.conversation import Turn
from uptake.errors import InputError, UptakeWarning
from uptake.state import StateTrack
from uptake.state.memory import Memory, Note
from uptake.state.scene import EARLIER

FORMAT = 1
RECENT_TURNS = 32  # kept for the act and topic heads to read again


@dataclass(frozen=True, slots=True)
class Tracked:
    """The tracker's part."""

    state: dict[str, SlotValue]
    memory: Memory
    earlier: Annotated[list[str], msgspec.Meta(max_length=EARLIER)]
    system: str  # the system's turn that awaits an answer
    system_time: datetime | None

    @classmethod
    def of(cls, track: StateTrack) -> "Tracked":
        context = track.context
        return cls(
            track.state, context.memory, list(context.earlier), context.system.text, context.system_time
        )

    def restore(self, track: StateTrack | None) -> None:
        memory = self.memory
        state, offers = (
            {name: one for name, one in notes.items() if _fits(one, track)}
            for notes in (memory.state, memory.offers)
        )
        if lost := [name for name in self.state if name not in state]:
            message = f"saved values for {', '.join(lost)} are left out: the schema has no slot that they fit"
            warnings.warn(message, UptakeWarning, stacklevel=4)
        if track is None:
            return
        track.state = {name: self.state[name] for name in self.state if name in state}
        context, asides = track.context, [note for note in memory.asides if _fits(note, track)]
        context.memory = replace(memory, state=state, offers=offers, asides=asides)
        for text in reversed(self.earlier):
            context.summarise(context.catalogue.read_start(text))
        if self.system:
            context.hear(self.system, None, self.system_time)

    def __post_init__(self) -> None:
        notes = (*self.memory.state.items(), *self.memory.offers.items())
        if self.state.keys() != self.memory.state.keys() or any(name != note.slot for name, note in notes):
            raise ValueError("its state and memory disagree")


def _fits(note: Note, track: StateTrack | None) -> bool:
    """The schema may have changed since the conversation was saved."""
    if track is None or note.slot not in track.context.catalogue.slots:
        return False
    catalogue = track.context.catalogue
    kind = catalogue.slots[note.slot].type
    if note.value == DONTCARE:
        return True
    if kind == "list":
        return catalogue.lexicon.lookup(note.slot, str(note.value)) is not None
    return kind == note.kind


@dataclass(frozen=True, slots=True)
class Snapshot:
    id: str | None
    turns: Annotated[int, msgspec.Meta(ge=0)]  # so far
    domains: list[str] | None
    recent: Annotated[list[Turn], msgspec.Meta(max_length=RECENT_TURNS)]
    active: IntentAnalysis | None
    tracked: Tracked | None
    format: int = FORMAT

    def to_json(self) -> str:
        # The hook is for subclasses of datetime, such as pandas'.
        # A cut message may end in half an emoji, which UTF-8 cannot hold and `json` escapes.
        return json.dumps(msgspec.to_builtins(self, enc_hook=datetime.isoformat))


def read_snapshot(saved: str | bytes) -> Snapshot:
    try:
        fields = json.loads(saved)
        if isinstance(fields, dict) and fields.get("format", FORMAT) > FORMAT:
            raise InputError(f"the saved conversation has format {fields['format']} and needs a newer Uptake")
        return msgspec.convert(fields, Snapshot)
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise InputError(
            f"this is not a saved conversation ({error}); give the text that `save` returned"
        ) from error
