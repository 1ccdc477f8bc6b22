"""A first reading of labelled conversations by the tracker that training starts from.

It supplies what labels seldom have, the system's offers and the user's requests, so that training neither
forgets them nor shows the network a memory emptier than the one it will have in use.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

from uptake.conversation import Conversation, Turn
from uptake.state import Tracker
from uptake.state.context import Context
from uptake.state.decide import decide
from uptake.state.options import Decision, Option
from uptake.training.tracker.lessons import exchanges
from uptake.training.tracker.matching import changes, stated


@dataclass(frozen=True, slots=True)
class Rehearsed:
    conversation: Conversation
    guesses: dict[
        int, dict[str, tuple[Option, float]]
    ]  # by turn: what it would have filled, from the true state


def rehearse(conversation: Conversation, tracker: Tracker) -> Rehearsed:
    catalogue, context = tracker.catalogue, Context(tracker.catalogue)
    turns, guesses = list(conversation.turns), {}
    places = {id(turn): index for index, turn in enumerate(turns)}

    def supply(turn: Turn | None, key: str, label: list[Any]) -> None:
        if turn and id(turn) in places:
            turns[places[id(turn)]] = replace(turn, labels={key: label, **turn.labels})

    for system, user, passage in exchanges(conversation, context):
        domains = catalogue.router.in_play(catalogue.domains, context.memory, context.system, passage, None)
        scene = context.scene(passage, domains)
        guess = decide(scene, tracker.model.weigh(scene), context.memory, catalogue)
        guesses[places[id(user)]] = guess.fills
        supply(user, "requested", guess.requested)
        supply(system, "mentions", [_mention(*offer, scene.system.text) for offer in guess.offers.items()])
        true = Decision(offers=guess.offers)
        state = user.labels.get("state", {})
        for slot in changes(context.memory, state) if "state" in user.labels else ():
            if slot in state:
                true.fills[slot] = stated(catalogue.card(slot), state[slot]), 1
            else:
                true.clears.append(slot)
        context.apply(true, scene)
    return Rehearsed(replace(conversation, turns=turns), guesses)


def _mention(slot: str, option: Option, text: str) -> dict[str, Any]:
    found = re.search(rf"(?<!\w){re.escape(option.text)}(?!\w)", text, re.ASCII)
    start, end = found.span() if found else (None, None)
    return {"slot": slot, "value": option.value, "start": start, "end": end}
