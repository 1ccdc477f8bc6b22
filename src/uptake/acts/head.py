"""Dialogue acts from the words of a turn, the turns around it and who speaks."""

import math

from uptake.analysis import Guess
from uptake.arrays import Floats
from uptake.conversation import Turn
from uptake.encoder import Encoding
from uptake.models import SavedModel
from uptake.tagger import Features, Floor, Tagger, Tagging, grams_of


class ActFeatures:
    def __init__(self) -> None:
        self._floor = Floor()

    def take(self, turn: Turn, encoding: Encoding) -> Features:
        side = [*self._floor.take(turn), math.log1p(len(encoding.ids)) / 2 - 1]
        return Features(encoding.pools, grams_of(encoding.ids), side)


class ActHead:
    def __init__(self, model: SavedModel):
        self._tagger = Tagger(model)
        self._labels = model.manifest.labels

    def start(self, *, hindsight: bool = False) -> "_ActTrack":
        return _ActTrack(Tagging(self._tagger, hindsight), self._labels)


class _ActTrack:
    def __init__(self, tagging: Tagging, labels: list[str]):
        self._features = ActFeatures()
        self._tagging = tagging
        self._labels = labels

    def add(self, turn: Turn, encoding: Encoding) -> Guess:
        return self._best(self._tagging.step(self._features.take(turn, encoding)))

    def review(self) -> list[Guess]:
        return [self._best(chances) for chances in self._tagging.review()]

    def _best(self, chances: Floats) -> Guess:
        best = chances.argmax()
        return Guess(self._labels[best], float(chances[best]))
