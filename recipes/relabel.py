"""Putting in what MultiWOZ 2.1's labels often omit: a venue that the user goes on with, and `dontcare`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from uptake.analysis import DONTCARE
from uptake.conversation import Conversation
from uptake.state.options import Option
from uptake.training.tracker.matching import keys_of
from uptake.values.lexicon import Lexicon

_BOOKING = ("day", "people", "time", "stay")
_GOES_ON = re.compile(
    r"\b(address|phone|number|post ?code|postal|fee|entrance|book|reserv\w+|sounds?|perfect|will do|will work"
    r"|that works|is it|does it|is that|is this|do they|are they|their)\b"
)
_ASKS_FOR_ANOTHER = re.compile(r"\b(another|other|others|different|instead|something else|anything else)\b")
_SURE = 0.8


def relabelled(
    conversation: Conversation, lexicon: Lexicon, guesses: Mapping[int, Mapping[str, tuple[Option, float]]]
) -> Conversation:
    """`guesses` are a first model's, by turn."""
    turns, before, added = [], {}, {}
    offered: dict[str, str] = {}
    domain = None
    for index, turn in enumerate(conversation.turns):
        venues = _venues(turn.text, lexicon)
        if turn.role == "system":
            for slot, names in venues.items():
                offered = {slot: names[0]} if len(names) == 1 else {}
            turns.append(turn)
            continue
        state = turn.labels["state"]
        changed = [slot for slot in state if state[slot] != before.get(slot)]
        added = {slot: value for slot, value in added.items() if slot not in changed}
        for slot in [*offered, *venues]:
            own = [one.partition(".")[2] for one in changed if _domain(one) == _domain(slot)]
            searching = set(own) - set(_BOOKING) or _ASKS_FOR_ANOTHER.search(turn.text)
            current = {*keys_of(added.get(slot) or state.get(slot, ()))}
            names = venues.get(slot) or [offered[slot]]
            elsewhere = any(_domain(one) == "taxi" for one in changed) or (
                changed and not own and "book" in turn.text
            )
            pursued = own or (not elsewhere and (slot in venues or _GOES_ON.search(turn.text)))
            new = not any(key in old or old in key for key in keys_of(names[0]) for old in current)
            if pursued and new and not searching and len(names) == 1 and domain in (None, _domain(slot)):
                added[slot] = names[0]
            if searching:
                offered.pop(slot, None)
        for slot, (option, confidence) in guesses.get(index, {}).items():
            if (
                option.value == DONTCARE
                and confidence > _SURE
                and slot not in state
                and _domain(slot) == domain
            ):
                added.setdefault(slot, DONTCARE)
        domain = _domain(changed[-1]) if changed else domain
        before = state
        turns.append(replace(turn, labels={**turn.labels, "state": {**state, **added}}))
    return replace(conversation, turns=turns)


def _venues(text: str, lexicon: Lexicon) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for match in lexicon.find(text):
        if match.slot.endswith(".name") and match.score > 0.55 and match.value != "ask":
            found[match.slot] = list(dict.fromkeys([*found.get(match.slot, ()), match.value]))
    return found


def _domain(slot: str) -> str:
    return slot.partition(".")[0]
