"""How the values in memory are shown to the network, for slots to take over."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from uptake.analysis import Scalar
from uptake.arrays import Floats
from uptake.product import product
from uptake.state.cards import TOP, Card
from uptake.state.catalogue import Catalogue
from uptake.state.deck import LISTED, NOTE_KINDS, OWN_VALUE, SIBLING_VALUE, TIE_FACTS, Deck
from uptake.state.memory import SOURCES, Memory, Note

NOTE_FACTS = len(SOURCES) + len(NOTE_KINDS) + 7


@dataclass(frozen=True, slots=True)
class Recall:
    notes: list[Note]
    listed: list[dict[str, str]]  # for each note, the slots that list its value, and their name for it
    usable: Any  # [slots, notes]: whether the value fits the slot
    inputs: dict[str, Floats]

    def value(self, card: Card, index: int) -> Scalar:
        """What a slot gets by taking over a note."""
        note = self.notes[index]
        if card.slot.type == "number":
            return int(note.value) if isinstance(note.value, str) and note.value.isdecimal() else note.value
        if (name := self.listed[index].get(card.slot.name)) is not None:
            return name
        return note.text if card.free and note.kind != "text" else note.value


def recall(
    catalogue: Catalogue,
    deck: Deck,
    memory: Memory,
    holders: dict[str, list[int]],
    words: Floats,
    *texts: str,
) -> Recall:
    """`words` is [width, tokens], and `texts` are the system's turn and the user's, in lower case."""
    notes = memory.notes()
    cards = [catalogue.card(note.slot) for note in notes]
    listed = [catalogue.listing(str(note.value)) for note in notes]
    latest = max(memory.changed.values(), default=None)
    facts: list[float] = []
    links = np.empty((len(deck.cards), len(notes), TIE_FACTS), np.float32)
    for index, (note, card) in enumerate(zip(notes, cards, strict=True)):
        changed, said = memory.changed.get(card.slot.domain or TOP), note.text.lower()
        facts += [note.source == source for source in SOURCES] + [note.kind == kind for kind in NOTE_KINDS]
        facts += [memory.freshness(note.step), memory.freshness(changed), changed == latest]
        facts += [card.slot.ask_only, card.free, *(said in text for text in texts)]
        links[:, index] = deck.ties(card)
        for name in listed[index].keys() & deck.rows.keys():
            links[deck.rows[name], index, LISTED] = 1
        for holder in holders.get(note.key, ()):
            links[:, index, SIBLING_VALUE] += deck.kin[holder]
            links[holder, index, OWN_VALUE] = 1
    titles = np.array([card.titles for card in cards], np.float32).reshape(-1, len(words))
    inputs = {
        "sources": np.array([card.as_source for card in cards], np.float32).reshape(-1, 3 * len(words)),
        "notes": np.array(facts, np.float32).reshape(-1, NOTE_FACTS),
        "links": links,
        "echoes": 2 * product(titles, words).T if notes else np.zeros((words.shape[1], 0), np.float32),
    }
    usable = deck.takes[:, [NOTE_KINDS.index(note.kind) for note in notes]] | (
        links[:, :, LISTED] * deck.worded > 0
    )
    return Recall(notes, listed, usable, inputs)
