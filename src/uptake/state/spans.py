"""The stretches of a scene that slots may take, and their weights."""

import numpy as np

from uptake.arrays import Floats
from uptake.state.candidates import Candidate
from uptake.state.options import Option, from_candidate, from_span
from uptake.state.scene import Scene


class Spans:
    """Those within the first `limit` tokens: each slot's candidates and, for free text, any other."""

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
                divmod(at, self._limit) for at in sorted(above(table, floor), key=table.item, reverse=True)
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


def above(weights: Floats, floor: float) -> list[int]:
    return np.flatnonzero(weights > floor).tolist()
