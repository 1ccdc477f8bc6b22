"""What the network is shown for one user turn. Training and serving both build it here.

Its tokens are a summary of each of a few earlier turns, then the system's turn, then the user's.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from uptake.analysis import DONTCARE
from uptake.arrays import Floats
from uptake.product import product
from uptake.state.candidates import Candidate, find_candidates
from uptake.state.cards import GROUPS, TOP, TRAITS
from uptake.state.catalogue import Catalogue
from uptake.state.deck import Deck
from uptake.state.memory import Memory
from uptake.state.passage import CLOSES, OPENS, SHAPES, Passage
from uptake.state.recall import Recall, recall

EARLIER = 3  # turns: the user's last, the system's before that, the user's before that
LONGEST_SPAN = 24  # tokens of free text
# The columns of the inputs.
TOKEN_FACTS = SHAPES + EARLIER + 2
SLOT_FACTS = TRAITS + 14
INSIDE, FIRST, LAST, HELD, OFFERED, SIBLING, OVERLAPPED, CELL_FACTS = range(GROUPS + 6, GROUPS + 14)
IMPLIED_FACTS = 7

_WHICH_EARLIER = np.eye(EARLIER)
_DISTANCE = np.arange(512) - np.arange(512)[:, None]
_NEAR = (_DISTANCE >= 0) & (_DISTANCE < LONGEST_SPAN)


@dataclass(frozen=True, slots=True)
class Scene:
    deck: Deck
    system: Passage
    user: Passage
    border: int  # the user's first token
    candidates: list[Candidate]
    recall: Recall
    inputs: dict[str, Any]
    spans: Any  # [tokens, tokens]: whether free text may run from one to the other
    usable_implied: Any  # [implied values]

    def locate(self, first: int, last: int) -> tuple[Passage, int, int]:
        """The passage that these tokens are in, and their characters."""
        passage, shift = (self.user, self.border) if first >= self.border else (self.system, EARLIER)
        return passage, passage.starts[first - shift], passage.ends[last - shift]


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
    tokens[:EARLIER, SHAPES:-2] = _WHICH_EARLIER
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
    texts = system.text.lower(), user.text.lower()
    _mark_repeats(cells, deck, memory, ((system, texts[0], EARLIER), (user, texts[1], border)))
    recalled = recall(catalogue, deck, memory, holders, words, *texts)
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
        **recalled.inputs,
    }
    return Scene(deck, system, user, border, candidates, recalled, inputs, spans, usable_implied)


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


def _mark_repeats(
    cells: Floats, deck: Deck, memory: Memory, passages: Sequence[tuple[Passage, str, int]]
) -> None:
    """Where a passage, whose text comes in lower case, repeats what a slot holds or was offered."""
    for column, notes in ((HELD, memory.state), (OFFERED, memory.offers)):
        for name in notes.keys() & deck.rows.keys():
            said = notes[name].text.lower()
            for passage, text, shift in passages:
                if len(said) > 2 and passage.starts and (at := text.find(said)) >= 0:
                    first, last = passage.tokens(at, at + len(said))
                    cells[column, deck.rows[name], shift + first : shift + last + 1] = 1


def _slot_facts(deck: Deck, memory: Memory, system: Passage, user: Passage) -> Floats:
    facts = np.zeros((len(deck.cards), SLOT_FACTS), np.float32)
    facts[:, :TRAITS] = deck.traits
    now = facts[:, TRAITS:]
    for name, row in deck.rows.items():
        held, offer = memory.state.get(name), memory.offers.get(name)
        if held:
            now[row, :3] = 1, held.value == DONTCARE, memory.freshness(held.step)
        if offer:
            now[row, 3:6] = 1, memory.freshness(offer.step), held is not None and held.key == offer.key
    latest = max(memory.changed.values(), default=None)
    steps = (memory.changed.get(domain or TOP) for domain in deck.domains)
    standing = [(0, 0, 0) if step is None else (1, memory.freshness(step), step == latest) for step in steps]
    now[:, 6:9] = np.array(standing, np.float32)[deck.domain_of]
    now[:, 9] = latest is None
    if len(deck.purposes):  # whether either turn is about an intent that needs the slot
        fit = product(deck.purposes, np.stack([system.vector, user.vector], 1))
        own = (deck.needs[:, :, None] * fit).max(1)
        now[:, 10:12] = 2 * own
        now[:, 12:] = 5 * (own - (deck.kin[:, :, None] * own).max(1))
    return facts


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
