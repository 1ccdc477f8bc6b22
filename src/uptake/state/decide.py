"""From the weights of a turn's options to what each slot does."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats
from uptake.state.candidates import Candidate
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
    from_span,
)
from uptake.state.scene import Scene

_SLIGHT = 0.02  # an option with less chance is not looked at


@dataclass(slots=True)
class Outcome:
    """One value for a slot, or none, with the summed chance of all the ways to it."""

    option: Option | None
    chance: float


def decide(scene: Scene, weights: Weights, memory: Memory, catalogue: Catalogue) -> Decision:
    deck, decision = scene.deck, Decision()
    names = list(deck.rows)
    named: dict[int, dict[tuple[int, int], Candidate]] = {}
    for one in sorted(scene.candidates, key=lambda one: one.score):
        named.setdefault(one.row, {})[one.first, one.last] = one
    values = _Spans(scene, named, weights.points[START], weights.points[END], len(scene.spans))
    offers = _Spans(scene, named, weights.points[OFFER_START], weights.points[OFFER_END], scene.border)

    gates = weights.gates[:, :3].copy()
    gates[:, CLEAR] *= [name in memory.state for name in names]
    implied = np.bincount(deck.owners, weights.implied, len(names))
    totals = gates.sum(1) + values.totals + weights.notes.sum(1) + implied
    ranked = {}
    for row in np.flatnonzero(deck.fillable & (gates[:, KEEP] < 0.8 * totals)).tolist():
        floor = _SLIGHT * totals[row]
        ways = [(ANY_WILL_DO, gates[row, ANY]), *values.options(row, floor)]
        ways += [
            (from_note(scene, row, at), weights.notes[row, at]) for at in _above(weights.notes[row], floor)
        ]
        own = weights.implied * (deck.owners == row)
        ways += [(from_implied(scene, at), own[at]) for at in _above(own, floor)]
        if held := memory.state.get(names[row]):
            ways.append((Option(held.value, held.text, held.key, held.kind), gates[row, KEEP]))
        barred = _refused(scene, row, [option for option, _ in ways], named.get(row, {}).values())
        empty = gates[row, CLEAR if held else KEEP] + sum(weight for one, weight in ways if one.key in barred)
        ranked[names[row]] = _ranked([way for way in ways if way[0].key not in barred], empty, totals[row])
    for name, outcome in _without_clashes(ranked, catalogue).items():
        if outcome.option:
            decision.fills[name] = outcome.option, outcome.chance
        elif name in memory.state:
            decision.clears.append(name)

    for row in np.flatnonzero(offers.totals > weights.gates[:, NO_OFFER]).tolist():
        if ways := offers.options(row, _SLIGHT * offers.totals[row]):
            decision.offers[names[row]] = max(ways, key=lambda way: way[1])[0]
    decision.requested = [names[row] for row in _above(weights.gates[:, ASKED], 1)]
    return decision


class _Spans:
    """The stretches of the first `limit` tokens that each slot may take."""

    def __init__(
        self,
        scene: Scene,
        named: dict[int, dict[tuple[int, int], Candidate]],
        starts: Floats,
        ends: Floats,
        limit: int,
    ):
        self._scene, self._named, self._limit = scene, named, limit
        self._starts, self._ends = starts[:, :limit], ends[:, :limit]
        self._allowed = scene.spans[:limit, :limit]
        self.totals = (self._starts @ self._allowed * self._ends).sum(1) * scene.deck.free
        for row, spans in named.items():
            for first, last in spans:
                if last < limit and not (scene.deck.free[row] and scene.spans[first, last]):
                    self.totals[row] += starts[row, first] * ends[row, last]

    def options(self, row: int, floor: float) -> list[tuple[Option, float]]:
        scene, starts, ends = self._scene, self._starts[row], self._ends[row]
        named = {span: one for span, one in self._named.get(row, {}).items() if span[1] < self._limit}
        found = {span: starts[span[0]] * ends[span[1]] for span in named}
        if scene.deck.free[row]:
            table = (starts[:, None] * ends * self._allowed).ravel()
            spans = [
                divmod(at, self._limit) for at in sorted(_above(table, floor), key=table.item, reverse=True)
            ]
            # Spans that differ at an edge are one value, so their weight goes to the best of them.
            best: dict[tuple[int, int], float] = {}
            for first, last in spans:
                home = next((one for one in best if one[0] <= last and first <= one[1]), (first, last))
                best[home] = best.get(home, 0) + starts[first] * ends[last]
            found = {span: weight for span, weight in found.items() if span not in spans} | best
        return [
            (from_candidate(scene, named[span]) if span in named else from_span(scene, *span), weight)
            for span, weight in found.items()
            if weight > floor
        ]


def _refused(scene: Scene, row: int, options: Iterable[Option], candidates: Iterable[Candidate]) -> set[str]:
    """The keys of the values that the user names only to refuse them."""
    if scene.deck.cards[row].takes_refusals:
        return set()
    said = {(one.key, one.span[0]) for one in options if one.span}
    said |= {(one.key, one.start) for one in candidates if one.first >= scene.border}
    wanted = {key for key, start in said if not refused(scene.user.text, start)}
    return {key for key, _ in said} - wanted


def _above(weights: Floats, floor: float) -> list[int]:
    return np.flatnonzero(weights > floor).tolist()


def _ranked(ways: Iterable[tuple[Option, float]], empty: float, total: float) -> list[Outcome]:
    """Likeliest first. Of the ways to one value, that through the user's own words stands for them."""
    outcomes: dict[str, Outcome] = {}
    for option, weight in sorted(ways, key=lambda way: (way[0].span is None, -way[1])):
        outcomes.setdefault(option.key, Outcome(option, 0)).chance += float(weight / total)
    return sorted([Outcome(None, float(empty / total)), *outcomes.values()], key=lambda one: -one.chance)


def _without_clashes(ranked: dict[str, list[Outcome]], catalogue: Catalogue) -> dict[str, Outcome]:
    """The same words fill one slot of a domain: the surest, while the others take their next best."""
    chosen: dict[str, Outcome] = {}
    taken: dict[str, list[Option]] = {}
    for name in sorted(ranked, key=lambda name: -ranked[name][0].chance):
        rivals = taken.setdefault(catalogue.domain_of(name), [])
        chosen[name] = next(
            one for one in ranked[name] if not (one.option and any(map(one.option.overlaps, rivals)))
        )
        rivals += filter(None, [chosen[name].option])
    return {name: chosen[name] for name in ranked}
