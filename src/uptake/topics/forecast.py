"""Where the talk stands and where it is heading, from earlier turns alone."""

import math
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, softmax

_FADES = np.array([0.6, 0.88, 0.97], np.float32)  # the last few turns, the present subject, the longer run
_BREAKS = np.array([1.0, 1.0, 0.3], np.float32)  # how much of each a certain boundary wipes out
_LOYALTY = 0.8  # logits by which another topic must lead, to take over from the present one
CUES = 8


class Memory:
    """Fading sums of the topic evidence."""

    def __init__(self, labels: int):
        self._sums = np.zeros(
            (len(_FADES), labels + 2), np.float32
        )  # then the weight and the boundary chance
        self.logits = self._sums[:, :labels]  # [fades, labels]
        self.chances = self.logits
        self.current = labels - 1  # no topic

    def take(self, evidence: Floats, weight: float, boundary: float) -> None:
        self._sums *= (_FADES * (1 - _BREAKS * boundary))[:, None]
        self._sums[:, :-2] += evidence
        self._sums[:, -2:] += weight, boundary
        self.logits = self._sums[:, :-2] / np.sqrt(self._sums[:, -2:-1] + 0.1)
        self.chances = softmax(self.logits)
        best = int(self.logits[1].argmax())
        unnamed = self.current == len(evidence) - 1
        if self.logits[1, best] > self.logits[1, self.current] + (0 if unnamed else _LOYALTY):
            self.current = best

    def cues(self) -> list[float]:
        """Signs that the subject will or will not hold, whatever the topics are."""
        recent, present, longer = self.chances
        weight, boundaries = self._sums[:, -2:].T.tolist()
        return [
            1.0,
            *self.chances[:, self.current].tolist(),
            float(recent @ longer),
            float(present @ present),
            math.log1p(weight[0]),
            boundaries[2],
        ]


@dataclass(frozen=True, slots=True)
class Forecaster:
    blend: Floats  # [fades]: the next topic's logits, from the memory's
    cues: Floats  # [CUES]: the logit of a change...
    restlessness: Floats  # [labels]: ...plus this, for the present topic

    @classmethod
    def untrained(cls) -> "Forecaster":
        """The present topic again, and a change one time in four."""
        return cls(
            np.array([0, 1, 0], np.float32), -np.eye(CUES, dtype=np.float32)[0], np.zeros(1, np.float32)
        )

    def forecast(self, memory: Memory) -> tuple[int, float]:
        """The likeliest topic of the next six turns, and the chance that it is not the present one."""
        ahead = self.blend @ memory.logits
        # Small talk leads nowhere in particular, and a subject seldom gives way to none.
        following = ahead.argmax() if memory.current == len(ahead) - 1 else ahead[:-1].argmax()
        logit = float(self.cues @ memory.cues() + self.restlessness @ memory.chances[1])
        return int(following), 0.5 + math.tanh(logit / 2) / 2
