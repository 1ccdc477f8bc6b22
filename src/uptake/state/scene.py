"""What the network is shown for one user turn. Training and serving both build it here.

Its tokens are a summary of each of a few earlier turns, then the system's turn, then the user's.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from uptake.analysis import DONTCARE, Scalar
from uptake.arrays import Floats
from uptake.product import product
from uptake.state.candidates import Candidate, find_candidates
from uptake.state.cards import GROUPS, TOP, TRAITS
from uptake.state.catalogue import Catalogue
from uptake.state.deck import NOTE_KINDS, Deck
from uptake.state.memory import SOURCES, Memory, Note
from uptake.state.passage import CLOSES, OPENS, SHAPES, Passage

EARLIER = 3  # turns: the user's last, the system's before that, the user's before that
LONGEST_SPAN = 24  # tokens of free text
# The columns of the inputs.
TOKEN_FACTS = SHAPES + EARLIER + 2
SLOT_FACTS = TRAITS + 14
INSIDE, FIRST, LAST, HELD, OFFERED, SIBLING, OVERLAPPED, CELL_FACTS = range(GROUPS + 6, GROUPS + 14)
NOTE_FACTS = len(SOURCES) + len(NOTE_KINDS) + 7
LINK_FACTS = 7
IMPLIED_FACTS = 7

_DISTANCE = np.arange(512) - np.arange(512)[:, None]
_NEAR = (_DISTANCE >= 0) & (_DISTANCE < LONGEST_SPAN)


@dataclass(frozen=True, slots=True)
class Scene:
    deck: Deck
    system: Passage
    user: Passage
    border: int  # the user's first token
    candidates: list[Candidate]
    notes: list[Note]
    listed: list[dict[str, str]]  # for each note, the slots that list its value, and their name for it
    inputs: dict[str, Any]
    spans: Any  # [tokens, tokens]: whether free text may run from one to the other
    usable_notes: Any  # [slots, notes]
    usable_implied: Any  # [implied values]

    def locate(self, first: int, last: int) -> tuple[Passage, int, int]:
        """The passage that these tokens are in, and their characters."""
        passage, shift = (self.user, self.border) if first >= self.border else (self.system, EARLIER)
        return passage, passage.starts[first - shift], passage.ends[last - shift]

    def noted(self, row: int, index: int) -> Scalar:
        """The value that a slot gets by taking over a note."""
        card, note = self.deck.cards[row], self.notes[index]
        if (name := self.listed[index].get(card.slot.name)) is not None:
            return name
        if card.slot.type == "number":
            return int(note.value) if isinstance(note.value, str) else note.value
        return note.text if card.free and note.kind != "text" else note.value


def build_scene(
    catalogue: Catalogue, deck: Deck, memory: Memory, earlier: Floats, system: Passage, user: Passage
) -> Scene:
    """`earlier` is [3 layers, EARLIER, width]: the mean states of the turns before the system's."""
    border = EARLIER + len(system.starts)
    count = border + len(user.starts)
    states = np.concatenate([earlier, system.states, user.states], 1)
    words = np.concatenate([np.zeros_like(earlier[0]), system.words, user.words]).T.copy()  # [width, tokens]
    tokens = np.zeros((count, TOKEN_FACTS), np.float32)
    tokens[EARLIER:border, :SHAPES], tokens[border:, :SHAPES] = system.shapes, user.shapes
    tokens[:EARLIER, SHAPES:-2] = np.eye(EARLIER)
    tokens[EARLIER:border, -2] = tokens[border:, -1] = 1

    by_word = product(deck.word_probes, words)
    by_state = product(deck.state_probes, states[2].T.copy())
    candidates = find_candidates(system, EARLIER, deck, memory) + find_candidates(user, border, deck, memory)
    holders: dict[str, list[int]] = {}  # the rows of the slots that hold each value
    for name, note in memory.state.items():
        if name in deck.rows:
            holders.setdefault(note.key, []).append(deck.rows[name])

    cells = _likenesses(deck, by_word, by_state, states)
    _mark_candidates(cells, deck, memory, candidates, holders)
    _mark_repeats(cells, deck, memory, ((system, EARLIER), (user, border)))
    notes = memory.notes()
    listed = [catalogue.listing(str(note.value)) for note in notes]
    remembered, usable_notes = _notes(catalogue, deck, memory, notes, listed, holders, words, system, user)
    implied, usable_implied = _implied(deck, memory, candidates, by_word, by_state, border)

    spans = _NEAR[:count, :count] & (tokens[:, OPENS, None] > 0) & (tokens[:, CLOSES] > 0)
    spans[:border, border:] = False
    inputs = {
        "states": states.transpose(1, 0, 2).reshape(count, -1),
        "tokens": tokens,
        "wordings": deck.vectors,
        "slots": _slot_facts(deck, memory, system, user),
        "kin": deck.kin,
        "cells": cells,
        "values": deck.implied_vectors,
        "owners": deck.owners,
        "implied": implied,
        **remembered,
    }
    return Scene(
        deck, system, user, border, candidates, notes, listed, inputs, spans, usable_notes, usable_implied
    )


def _likenesses(deck: Deck, by_word: Floats, by_state: Floats, states: Floats) -> Floats:
    """[CELL_FACTS, slots, tokens], with how like each slot's words and values each token is."""
    slots, count = len(deck.cards), by_word.shape[1]
    cells = np.zeros((CELL_FACTS, slots, count), np.float32)
    cells[:GROUPS] = (by_word[deck.places] * deck.weights).max(0)
    cells[1] = np.maximum(cells[1], cells[2])
    cells[2] = np.maximum(cells[0], cells[1]) ** 3  # the very word, rather than one like it
    cells[GROUPS] = by_word[deck.vocabulary :][:slots]
    cells[GROUPS + 1 : GROUPS + 4] = by_state[: 3 * slots].reshape(3, slots, count)
    cells[GROUPS + 4] = cells[GROUPS + 3] - cells[GROUPS + 3].max(0)
    if deck.example_probes is not None:
        cells[GROUPS + 5] = product(deck.example_probes, states[1].T.copy())
    cells *= 2
    return cells


def _mark_candidates(
    cells: Floats, deck: Deck, memory: Memory, candidates: Sequence[Candidate], holders: dict[str, list[int]]
) -> None:
    names = {(one.first, one.last) for one in candidates if one.last > one.first and one.score > 0.7}
    for row, first, last, _, _, _, key, _, score in candidates:
        span = slice(first, last + 1)
        cells[INSIDE, row, span] = cells[FIRST, row, first] = cells[LAST, row, last] = score
        for holder in holders.get(key, ()):
            if deck.kin[row, holder]:
                cells[HELD if holder == row else SIBLING, row, span] = 1
        if (offer := memory.offers.get(deck.cards[row].slot.name)) and offer.key == key:
            cells[OFFERED, row, span] = 1
        if any(start <= first and last <= end and end - start > last - first for start, end in names):
            cells[OVERLAPPED, row, span] = 1


def _mark_repeats(cells: Floats, deck: Deck, memory: Memory, passages: Sequence[tuple[Passage, int]]) -> None:
    """Free text that says again what a slot holds or was offered."""
    for passage, shift in passages:
        text = passage.text.lower()
        for column, notes in ((HELD, memory.state), (OFFERED, memory.offers)):
            for name, row in deck.rows.items():
                if (
                    (note := notes.get(name))
                    and len(note.text) > 2
                    and (at := text.find(note.text.lower())) >= 0
                ):
                    first, last = passage.tokens(at, at + len(note.text))
                    cells[column, row, shift + first : shift + last + 1] = 1


def _slot_facts(deck: Deck, memory: Memory, system: Passage, user: Passage) -> Floats:
    facts = np.zeros((len(deck.cards), SLOT_FACTS), np.float32)
    facts[:, :TRAITS] = deck.traits
    now = facts[:, TRAITS:]
    for name, row in deck.rows.items():
        held, offer = memory.state.get(name), memory.offers.get(name)
        if held:
            now[row, :3] = 1, held.value == DONTCARE, _fresh(held.step, memory)
        if offer:
            now[row, 3:6] = 1, _fresh(offer.step, memory), held is not None and held.key == offer.key
    latest = max(memory.changed.values(), default=None)
    steps = (memory.changed.get(domain or TOP) for domain in deck.domains)
    standing = [(0, 0, 0) if step is None else (1, _fresh(step, memory), step == latest) for step in steps]
    now[:, 6:9] = np.array(standing, np.float32)[deck.domain_of]
    now[:, 9] = latest is None
    if len(deck.purposes):  # whether either turn is about an intent that needs the slot
        fit = product(deck.purposes, np.stack([system.vector, user.vector], 1))
        own = (deck.needs[:, :, None] * fit).max(1)
        now[:, 10:12] = 2 * own
        now[:, 12:] = 5 * (own - (deck.kin[:, :, None] * own).max(1))
    return facts


def _fresh(step: int, memory: Memory) -> float:
    return 1 / max(1, memory.step - step)


def _notes(
    catalogue: Catalogue,
    deck: Deck,
    memory: Memory,
    notes: Sequence[Note],
    listed: Sequence[dict[str, str]],
    holders: dict[str, list[int]],
    words: Floats,
    system: Passage,
    user: Passage,
) -> tuple[dict[str, Floats], Any]:
    """The inputs that describe remembered values, and which slots each of them would fit."""
    width = len(words)
    facts = np.zeros((len(notes), NOTE_FACTS), np.float32)
    links = np.zeros((len(deck.cards), len(notes), LINK_FACTS), np.float32)
    vectors = np.empty((5, len(notes), width), np.float32)
    latest = max(memory.changed.values(), default=None)
    texts = system.text.lower(), user.text.lower()
    kinds = [NOTE_KINDS.index(note.kind) for note in notes]
    for index, note in enumerate(notes):
        card = catalogue.card(note.slot)
        vectors[0, index], vectors[1, index] = card.vectors[1], card.contrast
        vectors[2, index], vectors[3:, index] = card.vectors[2], card.titles
        facts[index, SOURCES.index(note.source)] = facts[index, len(SOURCES) + kinds[index]] = 1
        changed, said = memory.changed.get(card.slot.domain or TOP), note.text.lower()
        facts[index, -7:] = (
            _fresh(note.step, memory),
            0 if changed is None else _fresh(changed, memory),
            changed == latest,
            card.slot.ask_only,
            card.free,
            said in texts[0],
            said in texts[1],
        )
        if (row := deck.rows.get(note.slot)) is not None:
            links[row, index, 0] = 1
            links[:, index, 1] = deck.kin[row]
        for name in listed[index]:
            if name in deck.rows:
                links[deck.rows[name], index, 2] = 1
        for holder in holders.get(note.key, ()):
            links[:, index, 3] += deck.kin[holder]
            links[holder, index, 4] = 1
    echoes = np.zeros((words.shape[1], 2 * len(notes)), np.float32)
    if notes:
        links[:, :, 5:] = 2 * product(deck.wordings, vectors[:2].transpose(0, 2, 1).copy()).transpose(1, 2, 0)
        echoes = 2 * product(vectors[3:].transpose(1, 0, 2).reshape(-1, width), words).T
    usable = (deck.takes[:, kinds] | (links[:, :, 2] > 0)) & deck.fillable[:, None]
    sources = vectors[:3].transpose(1, 0, 2).reshape(len(notes), 3 * width)
    return {"sources": sources, "notes": facts, "links": links, "echoes": echoes}, usable


def _implied(
    deck: Deck,
    memory: Memory,
    candidates: Sequence[Candidate],
    by_word: Floats,
    by_state: Floats,
    border: int,
) -> tuple[Floats, Any]:
    """Facts about values that may be meant without being named, and which of them the user did not name."""
    count = len(deck.implied)
    facts = np.zeros((count, IMPLIED_FACTS), np.float32)
    for column, likeness in ((0, by_word[len(by_word) - count :]), (2, by_state[len(by_state) - count :])):
        facts[:, column] = 2 * likeness[:, border:].max(1, initial=0)
        facts[:, column + 1] = 2 * likeness[:, EARLIER:border].max(1, initial=0)
    for column, notes in ((4, memory.state), (5, memory.offers)):
        for name, row in deck.rows.items():
            if name in notes and (index := deck.implied_at.get((row, notes[name].value))) is not None:
                facts[index, column] = 1
    usable = np.ones(count, bool)
    for one in candidates:
        if (index := deck.implied_at.get((one.row, one.value))) is not None:
            facts[index, 6] = 1
            usable[index] &= one.first < border
    return facts, usable
