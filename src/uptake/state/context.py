"""A conversation's course as the tracker follows it. Training moves it on by labels, serving by decisions."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np

from uptake.encoder import Encoding
from uptake.state.catalogue import Catalogue
from uptake.state.memory import MOST_ASIDES, Memory, Note, Source
from uptake.state.options import Decision, Option, from_candidate
from uptake.state.passage import Passage, blank_passage
from uptake.state.scene import EARLIER, Scene, build_scene
from uptake.values.readers import read_values


class Context:
    def __init__(self, catalogue: Catalogue):
        self.catalogue = catalogue
        self.memory = Memory()
        self._blank = self.system = blank_passage("", catalogue.encoder.width)
        self.system_time: datetime | None = None
        self.earlier = deque([""] * EARLIER, EARLIER)  # newest first
        self._summaries = deque([self._blank.states.sum(1)] * EARLIER, EARLIER)

    def hear(self, text: str, encoding: Encoding | None = None, now: datetime | None = None) -> None:
        """Take in a system turn. Several in a row are read as one, and of a long one the end is read."""
        encoder = self.catalogue.encoder
        if self.system.text:
            text, encoding = f"{self.system.text} {text}", None
        offsets = encoding.offsets if encoding else encoder.offsets(text)
        if len(offsets) > encoder.window:
            text, encoding = text[offsets[-encoder.window * 3 // 4][0] :], None
        self.system = self.catalogue.read(encoding or encoder.encode(text), now)
        self.system_time = now

    def date(self, now: datetime | None) -> None:
        """A system turn that has no time of its own takes that of the answer."""
        if now and not self.system_time and any(one.kind in ("date", "time") for one in self.system.readings):
            readings = read_values(self.system.text, now, self.catalogue.language)
            self.system = replace(self.system, readings=readings)

    def scene(self, user: Passage, domains: Sequence[str]) -> Scene:
        deck = self.catalogue.deck(tuple(domains))
        return build_scene(self.catalogue, deck, self.memory, np.stack(self._summaries, 1), self.system, user)

    def apply(self, decision: Decision, scene: Scene) -> None:
        memory = self.memory
        for slot, option in decision.offers.items():
            memory.keep(self._note(slot, option, "offer"))
        for slot in decision.clears:
            self.put(slot, None)
        for slot, (option, _) in decision.fills.items():
            held = memory.state.get(slot)
            # An address typed again with a dot more has the same key.
            respelled = held and option.span and str(held.value).casefold() != str(option.value).casefold()
            if not held or held.key != option.key or respelled:
                self.put(slot, option)
        # A listed value that no slot took may be wanted once it is clear what for.
        taken = [option for option, _ in decision.fills.values()]
        known = {note.key for note in (*memory.state.values(), *memory.asides)}
        for one in scene.candidates:
            if one.first >= scene.border and one.score == 1 and one.kind != "number" and one.key not in known:
                option = from_candidate(scene, one)
                if not any(map(option.overlaps, taken)):
                    memory.asides.append(self._note(scene.deck.cards[one.row].slot.name, option, "aside"))
                    known.add(one.key)
        del memory.asides[:-MOST_ASIDES]

    def put(self, slot: str, option: Option | None) -> None:
        if option is None:
            self.memory.state.pop(slot, None)
            self.memory.offers.pop(slot, None)
        else:
            self.memory.keep(self._note(slot, option, "state"))
        self.memory.changed[self.catalogue.domain_of(slot)] = self.memory.step

    def close(self, user: Passage) -> None:
        """End the exchange."""
        self.summarise(self.system)
        self.summarise(user)
        self.system = self._blank
        self.memory.step += 1

    def summarise(self, passage: Passage) -> None:
        self.earlier.appendleft(passage.text)
        self._summaries.appendleft(passage.states.sum(1) / max(len(passage.starts), 1))

    def _note(self, slot: str, option: Option, source: Source) -> Note:
        text = option.text or str(option.value)
        return Note(slot, option.value, text, option.key, option.kind, source, self.memory.step)
