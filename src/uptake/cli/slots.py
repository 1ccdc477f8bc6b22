"""Slots and their values in few words, for tables and CSV."""

import json
from collections.abc import Iterable, Iterator, Mapping

from uptake.analysis import Scalar, SlotValue, TurnAnalysis

State = Mapping[str, SlotValue]


def pair(slot: str, value: Scalar) -> str:
    return f"{slot}={shown(value)}"


def shown(value: Scalar) -> str:
    """Text as it is, unless it could be taken for the end of the pair."""
    if isinstance(value, str) and not set(value) & set(';="'):
        return value
    return json.dumps(value, ensure_ascii=False)


def changes(before: State, after: State) -> list[str]:
    found = []
    for slot, held in after.items():
        if slot not in before:
            found.append(pair(slot, held.value))
        elif before[slot].value != held.value:
            found.append(f"{pair(slot, held.value)} (was {shown(before[slot].value)})")
    return found + [f"{slot} cleared" for slot in before if slot not in after]


def notes(turns: Iterable[TurnAnalysis]) -> Iterator[str]:
    """For each turn of one conversation, what it changed and what it asks for."""
    before: State = {}
    for turn in turns:
        after = before if turn.state is None else turn.state
        yield "; ".join([*changes(before, after), *(f"asks for {slot}" for slot in turn.requested or ())])
        before = after
