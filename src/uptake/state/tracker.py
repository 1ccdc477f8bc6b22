"""What the user has told us so far."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches

from uptake.analysis import Mention, Scalar, SlotValue
from uptake.encoder import Encoder, Encoding
from uptake.errors import InputError
from uptake.models import SavedModel
from uptake.schema import Schema
from uptake.state.cards import MOST_IMPLIED, TOP
from uptake.state.catalogue import Catalogue
from uptake.state.context import Context
from uptake.state.decide import decide
from uptake.state.given import follow_example, option_for
from uptake.state.leanings import Hint, lean
from uptake.state.learned import with_synonyms
from uptake.state.model import TrackerModel
from uptake.state.options import Decision
from uptake.state.passage import Passage, windows
from uptake.state.scene import Scene

_SAME = re.compile(r"\bsame\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Update:
    """What one user turn did."""

    mentions: tuple[Mention, ...]
    requested: tuple[str, ...]
    touched: tuple[str, ...]  # the slots that it filled, cleared or said again


class Tracker:
    def __init__(self, schema: Schema, encoder: Encoder, model: SavedModel, *, shared: bool = True):
        """Unless `shared`, the other heads have another encoder, and the tracker encodes turns itself."""
        self.shared = shared
        settings = model.manifest.settings
        schema = with_synonyms(schema, settings.get("synonyms", {}))
        self.catalogue = Catalogue(schema, encoder, settings.get("implied", MOST_IMPLIED))
        self.model = TrackerModel(model)

    def start(self, domains: Collection[str] | None = None) -> "StateTrack":
        return StateTrack(self, self.catalogue.domains if domains is None else {TOP, *domains})


class StateTrack:
    """The tracker following one conversation."""

    def __init__(self, tracker: Tracker, domains: Collection[str]):
        self.context = Context(tracker.catalogue)
        self.state: dict[str, SlotValue] = {}
        self._model, self._catalogue, self._domains = tracker.model, tracker.catalogue, domains
        self._shared = tracker.shared

    def hear(self, encoding: Encoding, now: datetime | None) -> None:
        """Take in a system turn."""
        self.context.hear(encoding.text, encoding if self._shared else None, now)

    def put(self, slot: str, value: Scalar | None, index: int, now: datetime) -> None:
        """Set a slot for the caller, or with None clear it."""
        if slot not in self._catalogue.slots:
            close = get_close_matches(str(slot), self._catalogue.slots, 1, 0.4) or list(self._catalogue.slots)
            raise InputError(f"there is no slot {slot!r}; use a full name, such as {close[0]!r}")
        option = None if value is None else option_for(slot, value, self._catalogue, now)
        self.context.put(slot, option)
        if option:
            self.state[slot] = SlotValue(option.value, option.text, index, 1.0)
        else:
            self.state.pop(slot, None)

    def reset(self) -> None:
        """Forget the state, and all that was offered or said."""
        self.context, self.state = Context(self._catalogue), {}

    def add(self, index: int, encoding: Encoding, now: datetime | None, hint: Hint) -> Update:
        """Take in a user turn."""
        self.context.date(now)
        mentions: list[Mention] = []
        requested: list[str] = []
        touched: list[str] = []
        for shift, passage in self._passages(encoding, now):
            decision = self._step(passage, hint)
            for slot in decision.clears:
                del self.state[slot]
            for slot, (option, confidence) in decision.fills.items():
                if slot not in self.state or self.state[slot].value != self.context.memory.state[slot].value:
                    self.state[slot] = SlotValue(option.value, option.text, index, confidence)
                if option.span:
                    start, end = option.span
                    mentions.append(Mention(slot, self.state[slot].value, start + shift, end + shift))
            requested += decision.requested
            touched += (*decision.clears, *decision.fills)
        if passage.starts:  # after a silence, the system's question still stands
            self.context.close(passage)
        mentions.sort(key=lambda mention: mention.start)
        return Update(tuple(mentions), tuple(dict.fromkeys(requested)), tuple(touched))

    def _passages(self, encoding: Encoding, now: datetime | None) -> Iterator[tuple[int, Passage]]:
        encoder = self._catalogue.encoder
        if self._shared and len(encoding.ids) <= encoder.window:
            yield 0, self._catalogue.read(encoding, now)
        else:
            for start, end in windows(encoding.text, encoder):
                yield start, self._catalogue.read(encoder.encode(encoding.text[start:end]), now)

    def _step(self, user: Passage, hint: Hint) -> Decision:
        context = self.context
        domains = self._catalogue.router.in_play(
            self._domains, context.memory, context.system, user, hint.domain
        )
        if not (domains and user.starts):
            return Decision()
        scene = context.scene(user, domains)
        decision = self._decide(scene, hint)
        follow_example(decision, scene, self._catalogue)
        context.apply(decision, scene)
        if _SAME.search(user.text) and (given := {one.key for one, _ in decision.fills.values() if one.span}):
            # "Out on Friday and back the same day" refers to a value that has only now reached the memory.
            scene = context.scene(user, domains)
            copies = {
                slot: (option, confidence)
                for slot, (option, confidence) in self._decide(scene, hint).fills.items()
                if option.key in given and slot not in decision.fills and not option.span
            }
            context.apply(Decision(copies), scene)
            decision.fills |= copies
        return decision

    def _decide(self, scene: Scene, hint: Hint) -> Decision:
        weights = self._model.weigh(scene)
        lean(weights, scene, hint)
        return decide(scene, weights, self.context.memory, self._catalogue)
