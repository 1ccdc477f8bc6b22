"""Cutting a whole conversation into segments of one topic each."""

import itertools

import numpy as np

from uptake.arrays import Floats, Ints
from uptake.topics.boundaries import choose_starts

_TRUST = 0.6  # turns are not independent witnesses, so their evidence counts for less
_SWITCH = 3.5  # the cost of a new topic, on top of how unlikely a boundary is there
_SWITCH_AT_START = 1.0


def best_path(scores: Floats, costs: Floats) -> Ints:
    """The labels with the highest total score [turns, labels], when a change at turn t costs `costs[t]`."""
    total = np.zeros(scores.shape[1])
    switched = np.zeros(scores.shape, bool)
    leaders = np.zeros(len(scores), int)
    for turn, (row, cost) in enumerate(zip(scores, costs, strict=True)):
        leaders[turn] = total.argmax()
        fresh = total[leaders[turn]] - cost
        switched[turn] = total < fresh
        total = np.maximum(total, fresh) + row
    path = np.zeros(len(scores), int)
    label = total.argmax()
    for turn in reversed(range(len(scores))):
        path[turn] = label
        if switched[turn, label]:
            label = leaders[turn]
    return path


def segment(evidence: Floats, chances: Floats) -> list[slice]:
    """The segments, from the turns' topic evidence and their chances of being a boundary.

    A segment starts where the boundary model says so, and also where the topic plainly changes.
    """
    starts = choose_starts(chances)
    path = best_path(evidence * _TRUST, np.where(starts, _SWITCH_AT_START, _SWITCH - np.log(chances + 1e-6)))
    starts[1:] |= path[1:] != path[:-1]
    cuts = [*np.flatnonzero(starts).tolist(), len(path)]
    return [slice(start, end) for start, end in itertools.pairwise(cuts)]
