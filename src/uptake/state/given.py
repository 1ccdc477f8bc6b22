"""Values that the schema's author or the caller gives outright, which the network has no say in."""

import re
from datetime import datetime

from uptake.analysis import DONTCARE, Scalar
from uptake.errors import InputError
from uptake.schema import Slot
from uptake.state.catalogue import Catalogue, key_of
from uptake.state.memory import Kind
from uptake.state.options import ANY_WILL_DO, Decision, Option, from_candidate
from uptake.state.scene import Scene
from uptake.values.readers import read_values, yes_or_no

_LARGEST = 1e300
# As Uptake writes them, where that is not also a way to say them.
_WRITTEN = {"duration": r"P(?=.*\d)(\d+[YMWD])*(T(\d+[HMS])+)?", "money": r"\d+(\.\d+)?( [A-Z]{3})?"}


def follow_example(decision: Decision, scene: Scene, catalogue: Catalogue) -> None:
    """A turn that is one of the schema's annotated examples gets its annotations."""
    example = catalogue.example(scene.user.text)
    fills = {}
    for span in example.spans if example else ():
        row = scene.deck.rows.get(span.slot)
        fitting = [
            one
            for one in scene.candidates
            if one.row == row
            and one.first >= scene.border
            and span.start <= one.start
            and one.end <= span.end
        ]
        if fitting and not catalogue.slots[span.slot].ask_only:
            best = max(fitting, key=lambda one: (one.end - one.start, one.score))
            fills[span.slot] = from_candidate(scene, best), 1.0
    if fills:
        taken = [option for option, _ in fills.values()]
        kept = {slot: fill for slot, fill in decision.fills.items() if not any(map(fill[0].overlaps, taken))}
        decision.fills = kept | fills
        decision.clears = [slot for slot in decision.clears if slot not in fills]


def option_for(name: str, value: Scalar, catalogue: Catalogue, now: datetime) -> Option:
    """A caller's value, given as Uptake writes it or as a user would say it."""
    card = catalogue.card(name)
    if not isinstance(value, Scalar) or not (isinstance(value, str) or abs(value) < _LARGEST):
        raise InputError(f"{name} cannot hold that; give text, a finite number, True or False")
    text, type_ = str(value).strip(), card.slot.type
    if text == DONTCARE:
        return ANY_WILL_DO
    kind: Kind = (
        "boolean" if card.truths else "number" if card.numbers else "text" if type_ == "list" else type_
    )
    listed = catalogue.lexicon.lookup(name, text)
    found: Scalar | None
    if kind == "boolean":
        word = (listed or text).lower()
        truth = {"true": True, "false": False}.get(word, yes_or_no(word, catalogue.language))
        found = None if truth is None else card.truths.get(truth)
    elif kind == "text":
        found = listed or (text if card.free and text else None)
    elif kind in _WRITTEN and re.fullmatch(_WRITTEN[kind], text):
        found = text
    else:
        meant = [
            one.value for one in read_values(listed or text, now, catalogue.language) if one.kind == kind
        ]
        meant = [value] if kind == "number" and type(value) in (int, float) else meant
        found = None if len(meant) != 1 else card.numbers.get(float(meant[0])) if card.numbers else meant[0]
    if found is None:
        raise InputError(f"{name} cannot hold {value!r}; give {_wanted(card.slot)}")
    return Option(found, text, key_of(found), kind)


def _wanted(slot: Slot) -> str:
    if slot.type == "list":
        return "one of " + ", ".join(one.name for one in slot.values[:8]) + ", ..." * (len(slot.values) > 8)
    return "text that fits its pattern" if slot.type == "text" and slot.patterns else f"one {slot.type}"
