"""Running a trained turn tagger: a GRU that reads forward, and a second that reads back for hindsight."""

import itertools
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats
from uptake.conversation import Turn
from uptake.models import SavedModel
from uptake.runtime import open_graph

CHANGED = 2  # the place in `Features.side` of the flag for a change of speaker
BUCKETS = 16381  # word n-grams are hashed into this many; a prime


@dataclass(frozen=True, slots=True)
class Features:
    """One turn as a tagger sees it, in training and in use."""

    dense: Floats  # from the encoder
    grams: list[int]
    side: list[float]  # a few facts about the turn's place in the conversation


def grams_of(ids: list[int]) -> list[int]:
    """Tokens, pairs of them, and the first three together, which for a short turn is all of it."""
    marked = [1, *(token + 3 for token in ids), 2]
    pairs = [first * 1000003 + second for first, second in itertools.pairwise(marked)]
    opening = sum(token * 7919**place for place, token in enumerate(marked[:4], 1))
    return [gram % BUCKETS for gram in (*ids, *pairs, opening)]


class Floor:
    """Who has been speaking. Without speakers, every flag but the first turn's is zero."""

    def __init__(self) -> None:
        self._turns = 0
        self._holder: str | None = None
        self._before: str | None = None

    def take(self, turn: Turn) -> list[float]:
        """Whether this is the first turn; the same speaker again; another; the one before coming back."""
        who = turn.speaker or turn.role
        known = who is not None and self._holder is not None
        changed = known and who != self._holder
        flags = (self._turns == 0, known and not changed, changed, changed and who == self._before)
        self._turns += 1
        if who != self._holder:
            self._holder, self._before = who, self._holder
        return [float(flag) for flag in flags]


class Tagger:
    def __init__(self, model: SavedModel):
        self.forward = open_graph(model.folder / "forward.onnx")
        self.backward = open_graph(model.folder / "backward.onnx")
        settings = model.manifest.settings
        self.rest = np.zeros((1, settings["hidden"] * settings["members"]), np.float32)


class Tagging:
    """A tagger's progress through one conversation."""

    def __init__(self, tagger: Tagger, hindsight: bool):
        self._tagger = tagger
        self._state = tagger.rest
        self._memos: list[Floats] | None = [] if hindsight else None

    def step(self, features: Features) -> Floats:
        """The chance of each tag for the next turn."""
        inputs = {
            "dense": features.dense.reshape(1, -1),
            "grams": np.array([features.grams], np.int64),
            "side": np.array([features.side], np.float32),
            "state": self._state,
        }
        chances, self._state, memo = self._tagger.forward.run(None, inputs)
        if self._memos is not None:
            self._memos.append(memo.copy())  # a view would keep the runtime's buffer
        return chances[0]  # type: ignore[no-any-return]

    def review(self, late: Floats | None = None) -> Floats:
        """[turns, tags], with hindsight. `late` holds features that depend on later turns."""
        if not self._memos:
            return np.zeros((0, 1), np.float32)
        memos = np.concatenate(self._memos)
        if late is not None:
            memos = np.hstack([memos, late], dtype=np.float32)
        return self._tagger.backward.run(None, {"memos": memos})[0]  # type: ignore[no-any-return]
