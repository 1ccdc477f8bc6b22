"""From the weights of a turn's options to what each slot does."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats
from uptake.state.candidates import Candidate, by_slot
from uptake.state.catalogue import Catalogue
from uptake.state.memory import Memory
from uptake.state.model import Weights
from uptake.state.negation import refused
from uptake.state.options import (
    ANY,
    ANY_WILL_DO,
    ASKED,
    CLEAR,
    END,
    KEEP,
    NO_OFFER,
    OFFER_END,
    OFFER_START,
    START,
    Decision,
    Option,
    from_candidate,
    from_implied,
    from_note,
)
from uptake.state.scene import Scene
from uptake.state.spans import Spans, above
from uptake.values.readers import yes_or_no

_SLIGHT = 0.02  # an option with less chance is not looked at
_INTEREST = 10  # log odds for each unit of the router's interest in a domain, where slots want the same words
# Signs that one value is meant for several domains.
_FOR_SEVERAL = re.compile(r"\b(both|same|each|all|too|as well)\b", re.IGNORECASE)


@dataclass(slots=True)
class Outcome:
    """One value for a slot, or none, with the summed chance of all the ways to it."""

    option: Option | None
    chance: float


def decide(scene: Scene, weights: Weights, memory: Memory, catalogue: Catalogue) -> Decision:
    deck, decision = scene.deck, Decision()
    names = list(deck.rows)
    named = by_slot(scene.candidates)
    values = Spans(scene, named, weights.points[START], weights.points[END], len(scene.spans))
    offers = Spans(scene, named, weights.points[OFFER_START], weights.points[OFFER_END], scene.border)

    gates = weights.gates[:, :3].copy()
    gates[:, CLEAR] *= [name in memory.state for name in names]
    implied = np.bincount(deck.owners, weights.implied, len(names))
    totals = gates.sum(1) + values.totals + weights.notes.sum(1) + implied
    ranked = {}
    for row in np.flatnonzero(deck.fillable & (gates[:, KEEP] < 0.8 * totals)).tolist():
        floor = _SLIGHT * totals[row]
        ways = [(ANY_WILL_DO, gates[row, ANY]), *values.options(row, floor)]
        ways += [
            (from_note(scene, row, at), weights.notes[row, at]) for at in above(weights.notes[row], floor)
        ]
        own = weights.implied * (deck.owners == row)
        ways += [(from_implied(scene, at), own[at]) for at in above(own, floor)]
        if held := memory.state.get(names[row]):
            ways.append((Option(held.value, held.text, held.key, held.kind), gates[row, KEEP]))
        barred = _refused(scene, row, [option for option, _ in ways], named.get(row, {}).values())
        empty = gates[row, CLEAR if held else KEEP] + sum(weight for one, weight in ways if one.key in barred)
        ways = [way for way in ways if way[0].key not in barred]
        if held and barred and held.key not in barred:  # refusing another value takes nothing back
            ways, empty = [*ways, (ways[-1][0], empty)], 0
        ranked[names[row]] = _ranked(ways, empty, totals[row])
    for name, outcome in _without_clashes(ranked, scene.user.text, memory, catalogue).items():
        option, held = outcome.option, memory.state.get(name)
        if option and (option.span or not held or held.key != option.key):
            decision.fills[name] = option, outcome.chance
        elif held and not option:
            decision.clears.append(name)
    if not decision.fills and (bare := _bare_value(scene, weights, totals)):
        plain = yes_or_no(scene.user.text, catalogue.language) is not None  # "ok" is not Oklahoma
        decision.fills = {name: fill for name, fill in bare.items() if not plain and name not in memory.state}

    for row in np.flatnonzero(offers.totals > weights.gates[:, NO_OFFER]).tolist():
        if ways := offers.options(row, _SLIGHT * offers.totals[row]):
            decision.offers[names[row]] = max(ways, key=lambda way: way[1])[0]
    decision.requested = [names[row] for row in above(weights.gates[:, ASKED], 1)]
    return decision


def _refused(scene: Scene, row: int, options: Iterable[Option], candidates: Iterable[Candidate]) -> set[str]:
    """The keys of the values that the user names only to refuse them."""
    if scene.deck.cards[row].takes_refusals:
        return set()
    said = {(one.key, one.span[0]) for one in options if one.span}
    said |= {(one.key, one.start) for one in candidates if one.first >= scene.border}
    wanted = {key for key, start in said if not refused(scene.user.text, start)}
    return {key for key, _ in said} - wanted


def _ranked(ways: Iterable[tuple[Option, float]], empty: float, total: float) -> list[Outcome]:
    """Likeliest first. Of the ways to one value, that through the user's own words stands for them."""
    outcomes: dict[str, Outcome] = {}
    for option, weight in sorted(ways, key=lambda way: (way[0].span is None, -way[1])):
        outcomes.setdefault(option.key, Outcome(option, 0)).chance += float(weight / total)
    return sorted([Outcome(None, float(empty / total)), *outcomes.values()], key=lambda one: -one.chance)


def _without_clashes(
    ranked: dict[str, list[Outcome]], text: str, memory: Memory, catalogue: Catalogue
) -> dict[str, Outcome]:
    """The same words fill one slot: the surest, while the others take their next best."""
    shared = len(ranked) > 1 and _FOR_SEVERAL.search(text)
    chosen: dict[str, Outcome] = {}
    taken: dict[str, list[Option]] = {}

    def claim(name: str) -> float:
        doubt = sum(one.chance for one in ranked[name][1:]) + 1e-4
        return math.log(ranked[name][0].chance / doubt) + _INTEREST * memory.interest.get(
            catalogue.domain_of(name), 0
        )

    for name in sorted(ranked, key=claim, reverse=True):
        rivals = taken.setdefault(catalogue.domain_of(name) if shared else "", [])
        chosen[name] = next(
            one for one in ranked[name] if not (one.option and any(map(one.option.overlaps, rivals)))
        )
        rivals += filter(None, [chosen[name].option])
    return {name: chosen[name] for name in ranked}


def _bare_value(scene: Scene, weights: Weights, totals: Floats) -> dict[str, tuple[Option, float]]:
    """A turn that is nothing but a listed value gives it, however odd a word it is, to the likeliest slot."""
    text, starts, ends = scene.user.text, weights.points[START], weights.points[END]
    chances = {
        one: float(starts[one.row, one.first] * ends[one.row, one.last] / totals[one.row])
        for one in scene.candidates
        if one.first >= scene.border
        and one.kind == "text"
        and one.score == 1
        and scene.deck.fillable[one.row]
        if not any(map(str.isalnum, text[: one.start] + text[one.end :]))
    }
    return {
        scene.deck.cards[one.row].slot.name: (from_candidate(scene, one), chances[one])
        for one in sorted(chances, key=chances.__getitem__)[-1:]
    }
