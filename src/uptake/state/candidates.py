"""The listed and typed values in a passage that each slot in play could take."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from uptake.analysis import Scalar
from uptake.state.cards import Card
from uptake.state.catalogue import key_of
from uptake.state.deck import Deck
from uptake.state.memory import Kind, Memory
from uptake.state.passage import Passage
from uptake.values.reading import Reading

_AS_ON_A_TIMETABLE = re.compile(r"\d\d:\d\d")


class Candidate(NamedTuple):
    row: int  # of the slot, in the deck
    first: int  # token, in the scene
    last: int
    start: int  # character, in the passage
    end: int
    value: Scalar
    key: str
    kind: Kind
    score: float


def find_candidates(passage: Passage, shift: int, deck: Deck, memory: Memory) -> list[Candidate]:
    """`shift` is how many tokens come before the passage in the scene."""
    found = []

    def add(row: int, start: int, end: int, value: Scalar, kind: Kind, score: float) -> None:
        first, last = passage.tokens(start, end)
        found.append(
            Candidate(row, first + shift, last + shift, start, end, value, key_of(value), kind, score)
        )

    for match in passage.matches:
        row = deck.rows.get(match.slot)
        if row is not None and not (deck.cards[row].numbers or deck.cards[row].truths):
            add(row, match.start, match.end, match.value, "text", match.score)
    for reading in passage.readings:
        for row in deck.typed[reading.kind]:
            card, value = deck.cards[row], reading.value
            if card.numbers:
                if value not in card.numbers:
                    continue
                value = card.numbers[float(value)]
            elif reading.other and not _AS_ON_A_TIMETABLE.match(passage.text, reading.start):
                value = _likelier_time(reading, card, memory)
            add(row, reading.start, reading.end, value, reading.kind, 1 if reading.sure else 0.5)
    return found


def by_slot(candidates: Iterable[Candidate]) -> dict[int, dict[tuple[int, int], Candidate]]:
    """By row, then by first and last token. Of two in the same place, the better match stays."""
    named: dict[int, dict[tuple[int, int], Candidate]] = {}
    for one in sorted(candidates, key=lambda one: one.score):
        named.setdefault(one.row, {})[one.first, one.last] = one
    return named


def _likelier_time(reading: Reading, card: Card, memory: Memory) -> str:
    """Of eight in the morning and at night, the one nearer the time under discussion or the examples'."""
    name = card.slot.name
    notes = (memory.offers.get(name), memory.state.get(name), *reversed(memory.state.values()))
    anchors = [str(note.value) for note in notes if note and note.kind == "time"][:1] or card.times
    hours = [_hour(anchor) for anchor in anchors if _AS_ON_A_TIMETABLE.fullmatch(anchor)]

    def distance(time: str) -> float:
        return sum(abs(_hour(time) - hour) for hour in hours) / max(len(hours), 1)

    usual, other = str(reading.value), str(reading.other)
    return other if distance(other) + 3 < distance(usual) and _hour(other) >= 5 else usual


def _hour(time: str) -> float:
    return int(time[:2]) + int(time[3:5]) / 60
