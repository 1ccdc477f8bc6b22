"""Values that the schema's author or the caller gives outright, which the network has no say in."""

import math
import re
from datetime import datetime

from uptake.analysis import DONTCARE, Scalar
from uptake.errors import InputError
from uptake.state.catalogue import Catalogue, key_of
from uptake.state.options import ANY_WILL_DO, Decision, Option, from_candidate
from uptake.state.scene import Scene
from uptake.values.readers import read_values, yes_or_no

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
    if not isinstance(value, Scalar) or (isinstance(value, float) and not math.isfinite(value)):
        raise InputError(f"{name} cannot hold {value!r}; give text, a number, True or False")
    text, kind = str(value).strip(), card.slot.type
    if text == DONTCARE:
        return ANY_WILL_DO
    found: Scalar | None
    if card.truths:
        truth = {"true": True, "false": False}.get(text.lower(), yes_or_no(text, catalogue.language))
        found, kind = None if truth is None else card.truths.get(truth), "boolean"
    elif kind in ("list", "text"):
        found = catalogue.lexicon.lookup(name, text) or (text if card.free and text else None)
        kind = "number" if card.numbers else "text"
    elif kind == "number" and type(value) in (int, float):
        found = value
    elif kind in _WRITTEN and re.fullmatch(_WRITTEN[kind], text):
        found = text
    else:
        readings = [one for one in read_values(text, now, catalogue.language) if one.kind == kind]
        found = readings[0].value if len(readings) == 1 else None
    if found is None:
        listed = ", ".join(one.name for one in card.slot.values[:8]) + ", ..." * (len(card.slot.values) > 8)
        wanted = (
            f"one of {listed}"
            if listed
            else "text that fits its pattern"
            if card.slot.patterns
            else f"one {kind}"
        )
        raise InputError(f"{name} cannot hold {value!r}; give {wanted}")
    return Option(found, text, key_of(found), kind)
