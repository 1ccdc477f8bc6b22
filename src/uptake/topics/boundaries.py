"""Where a new subject starts, judged without topic names: from cue phrases and from how the talk coheres."""

import math
from collections import deque

import numpy as np

from uptake.arrays import Floats, unit
from uptake.conversation import Turn
from uptake.encoder import Encoding
from uptake.encoder.encoding import FIRST, MEAN
from uptake.tagger import Features, Floor, Tagger, Tagging

_FADES = np.array([[0.0], [0.5], [0.8], [0.95]], np.float32)  # what each memory keeps from turn to turn
_SPANS = (1, 2, 4, 8, 16, 32)  # turns compared on each side of a gap
_RECENT = 6
_GAIN = 3  # a few measures of coherence must be heard above a thousand other inputs
_UNINFORMED = 0.03
LIVE_THRESHOLD = 0.45


def substance(encoding: Encoding) -> float:
    """How much a turn can say about the subject: little for "yeah", and only so much for a speech."""
    return math.sqrt(min(len(encoding.ids), 64) / 12)


class BoundaryFeatures:
    def __init__(self, hindsight: bool):
        self._floor = Floor()
        self._memories: Floats | None = None  # [fades, width]
        self._recent: deque[Encoding] = deque(maxlen=_RECENT)
        self._vectors: list[Floats] | None = [] if hindsight else None

    def take(self, turn: Turn, encoding: Encoding) -> Features:
        vector = encoding.vector * substance(encoding)
        before = (
            np.zeros((len(_FADES), len(vector)), np.float32) if self._memories is None else self._memories
        )
        self._memories = before * _FADES + vector
        old, new = unit(before), unit(self._memories[:2])
        echoes = [float(earlier.vector @ encoding.vector) for earlier in reversed(self._recent)] + [0.0] * 3
        heard = {token for earlier in self._recent for token in earlier.ids}
        likeness = [*(new @ old.T).ravel().tolist(), *echoes[1:3], max(echoes)]
        side = [
            *self._floor.take(turn),
            len(self._recent) / _RECENT,
            substance(encoding) - 1,
            len(heard.intersection(encoding.ids)) / (len(encoding.ids) + 1),
            *(4 * value - 1.5 for value in likeness),
        ]
        self._recent.append(encoding)
        if self._vectors is not None:
            self._vectors.append(vector.astype(np.float16))
        # No word n-grams: with them, a model learns its training boundaries by heart.
        return Features(
            encoding.pools[(1, 1, 2), (FIRST, MEAN, MEAN)], [0], [_GAIN * value for value in side]
        )

    def sums(self) -> Floats:
        """[turns + 1, width]: running sums of the turns' weighted vectors, from zero."""
        assert self._vectors
        return np.cumsum([np.zeros_like(self._vectors[0]), *self._vectors], 0, np.float32)

    def late(self) -> Floats:
        """[turns, features]: how like the turns before each gap are to those after it, at several spans."""
        sums = self.sums()
        count = len(sums) - 1
        blocks = [
            self._contrasts(sums, np.arange(start, min(start + 2048, count)))
            for start in range(0, count, 2048)
        ]
        return np.concatenate(blocks)

    @staticmethod
    def _contrasts(sums: Floats, gaps: np.ndarray) -> Floats:
        count = len(sums) - 1
        # What the whole conversation shares (a meeting's jargon, its fillers) hides the changes within it.
        shared = unit(sums[-1])
        columns = [np.minimum(count - gaps, _RECENT) / _RECENT]
        for span in _SPANS:
            left = unit(sums[gaps] - sums[np.maximum(gaps - span, 0)])
            right = unit(sums[np.minimum(gaps + span, count)] - sums[gaps])
            own = [unit(side - (side @ shared)[:, None] * shared) for side in (left, right)]
            columns += [4 * np.vecdot(left, right) - 2, 3 * np.vecdot(*own)]
        return _GAIN * np.stack(columns, 1, dtype=np.float32)


class BoundaryTrack:
    """The chance that each turn starts a segment. Without a model, every turn's is the same."""

    def __init__(self, tagger: Tagger | None, hindsight: bool):
        self.features = BoundaryFeatures(hindsight)
        self._tagging = tagger and Tagging(tagger, hindsight)
        self._turns = 0
        self._opening: tuple[Turn, Encoding] | None = None

    def add(self, turn: Turn, encoding: Encoding) -> float:
        self._turns += 1
        if self._turns == 1:  # it starts a segment whatever it says, so a lone message is spared the work
            self._opening = turn, encoding
            return 0.0
        self._catch_up()
        return self._step(turn, encoding)

    def review(self) -> Floats:
        self._catch_up()
        if not self._tagging:
            return np.full(self._turns, _UNINFORMED, np.float32)
        return self._tagging.review(self.features.late())[:, 1]

    def _catch_up(self) -> None:
        if self._opening:
            self._step(*self._opening)
            self._opening = None

    def _step(self, turn: Turn, encoding: Encoding) -> float:
        features = self.features.take(turn, encoding)
        return float(self._tagging.step(features)[1]) if self._tagging else _UNINFORMED


def choose_starts(chances: Floats, threshold: float = 0.38, reach: float = 0.15) -> np.ndarray:
    """Which turns start a segment, given the chance that each does.

    In a chat one turn carries a boundary's whole chance; in a meeting it is spread over dozens. So the
    likeliest turn gathers the chances around it, from a stretch in proportion to the usual segment.
    """
    free = np.array(chances, np.float64)
    free[0] = 0
    radius = int(reach * len(free) / (free.sum() + 1))
    starts = np.zeros(len(free), bool)
    starts[0] = True
    for turn in np.argsort(-free, kind="stable"):
        if free[turn] > 0 and free[max(turn - radius, 0) : turn + radius + 1].sum() >= threshold:
            starts[turn] = True
            free[max(turn - radius - 1, 0) : turn + radius + 2] = 0
    return starts
