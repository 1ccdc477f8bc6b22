"""Dialogue files of the Schema-Guided Dialogue corpus and of MultiWOZ 2.2. A service is a domain."""

from collections.abc import Iterator
from typing import Any

from uptake.conversation import Conversation, Turn, usual_role
from uptake.errors import InputError
from uptake.formats.dialogues.shape import alternatives, field, placed, text_in, texts_in
from uptake.formats.native import name_in

State = dict[str, str | list[str]]

_GIVING_ACTS = ("INFORM", "OFFER", "CONFIRM", "SELECT")


def is_dialogue(record: dict[str, Any]) -> bool:
    turns = record.get("turns")
    first = turns[0] if isinstance(turns, list) and turns else None
    return isinstance(first, dict) and "utterance" in first and "text" not in first and "frames" in first


def conversation(record: dict[str, Any], default_id: str) -> Conversation:
    name = name_in(record, "dialogue_id") or default_id
    states: dict[str, State] = {}  # a frame holds the whole state of its service, and of no other
    turns: list[Turn] = []
    with placed(name, turns):
        for turn in record["turns"]:
            turns.append(_turn(turn, states))
    return Conversation(name, turns)


def _turn(turn: object, states: dict[str, State]) -> Turn:
    text, role = text_in(turn, "utterance"), usual_role(text_in(turn, "speaker"))
    if role is None:
        raise InputError('"speaker" must be "USER" or "SYSTEM"')
    frames = [(text_in(frame, "service"), frame) for frame in field(turn, "frames", list)]
    labels: dict[str, Any] = {}
    # The challenge's blind test files have frames with nothing but a service.
    stated = [(service, field(frame, "state", dict)) for service, frame in frames if "state" in frame]
    if role == "user" and (stated or not frames):
        states.update((service, _state(service, state)) for service, state in stated)
        labels["state"] = {slot: value for state in states.values() for slot, value in state.items()}
        labels["requested"] = [
            _full(service, slot) for service, state in stated for slot in texts_in(state, "requested_slots")
        ]
    if role == "user":
        labels["domains"] = [service for service, _ in frames]
    if all("slots" in frame for _, frame in frames):
        labels["mentions"] = [one for service, frame in frames for one in _mentions(service, frame, text)]
    return Turn(text, role, role, labels=labels)


def _full(service: str, slot: str) -> str:
    return f"{service}.{slot.removeprefix(f'{service}-')}"  # MultiWOZ writes `hotel-area`


def _state(service: str, state: object) -> State:
    values = field(state, "slot_values", dict, {})
    return {_full(service, slot): alternatives(found) for slot in values if (found := texts_in(values, slot))}


def _mentions(service: str, frame: object, text: str) -> Iterator[dict[str, Any]]:
    spanned = set()
    for span in field(frame, "slots", list, []):
        slot = text_in(span, "slot")
        if "start" not in span:  # MultiWOZ 2.2 notes here that a value is copied from another slot
            continue
        start, end = field(span, "start", int), field(span, "exclusive_end", int)
        if not 0 <= start < end <= len(text):
            raise InputError(f"the span of {slot!r}, {start} to {end}, is not within the utterance")
        spanned.add((slot, text[start:end]))
        yield {"slot": _full(service, slot), "value": text[start:end], "start": start, "end": end}
    for action in field(frame, "actions", list, []):
        if text_in(action, "act") in _GIVING_ACTS and (slot := text_in(action, "slot", "")):
            for value in texts_in(action, "values"):
                if (slot, value) not in spanned:
                    spanned.add((slot, value))
                    yield {"slot": _full(service, slot), "value": value, "start": None, "end": None}
