"""Where the talk stands and where it is heading, from earlier turns alone."""

import math
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, softmax

# What each memory keeps from turn to turn: of the last word, the last few turns, the subject, the longer run.
_FADES = np.array([[0.4], [0.7], [0.88], [0.97]], np.float32)
_BREAKS = np.array([[1.0], [1.0], [1.0], [0.3]], np.float32)  # how much of each a certain boundary wipes out
_SUBJECT = 2
_PAIRS = np.triu_indices(len(_FADES))
_LOYALTY = 0.8  # logits by which another topic must lead, to take over from the present one
_CUES = len(_PAIRS[0]) + len(_FADES) + 4


class Memory:
    """Fading sums of the topic evidence."""

    def __init__(self, labels: int, doubt: float = 0.0):
        self._doubt = doubt
        self._sums = np.zeros(
            (len(_FADES), labels + 2), np.float32
        )  # then the weight and the boundary chance
        self._boundary = 0.0
        self._age = 0  # turns that the present topic has lasted
        self.logits = self._chances = self._sums[:, :labels]  # [fades, labels]
        self.current = labels - 1  # no topic

    @property
    def chances(self) -> Floats:
        """[labels]: of being the present topic."""
        return self._chances[_SUBJECT]  # type: ignore[no-any-return]

    def take(self, evidence: Floats, weight: float, boundary: float) -> None:
        self._sums *= _FADES * (1 - _BREAKS * boundary)
        self._sums += np.append(evidence, (weight, boundary))
        self._boundary = boundary
        self.logits = self._sums[:, :-2] / np.sqrt(self._sums[:, -2:-1] + 0.1)
        self.logits[:, -1] += self._doubt
        self._chances = softmax(self.logits)
        logits = self.logits[_SUBJECT]
        best = int(logits.argmax())
        self._age += 1
        if logits[best] > logits[self.current] + (0 if self.current == len(logits) - 1 else _LOYALTY):
            self.current, self._age = best, 0

    def cues(self) -> Floats:
        """Signs that the subject will or will not hold, whatever the topics are.

        They are how far the memories agree, how much like a boundary the last turns were, how much has just
        been said, and how long the subject has lasted.
        """
        agreement = (self._chances @ self._chances.T)[_PAIRS]
        others = (self._boundary, self._sums[1, -2] + 0.5, self._age + 1, math.e)
        signs: Floats = np.log(np.concatenate([agreement, self._sums[:, -1], others]) + 0.01)
        return signs


@dataclass(frozen=True, slots=True)
class Forecaster:
    blend: Floats  # [fades]: the next topic's logits, from the memory's
    cues: Floats  # [cues]: the logit of a change...
    restlessness: Floats  # [labels]: ...plus this, for the present topic

    @classmethod
    def untrained(cls) -> "Forecaster":
        """The present topic again, and a change one time in four."""
        blend, constant = np.eye(len(_FADES), dtype="f")[_SUBJECT], np.eye(_CUES, dtype="f")[-1]
        return cls(blend, -constant, np.zeros(1, np.float32))

    def forecast(self, memory: Memory) -> tuple[int, float]:
        """The likeliest topic of the next six turns, and the chance that it is not the present one."""
        ahead = self.blend @ memory.logits
        # Small talk leads nowhere in particular, and a subject seldom gives way to none.
        following = ahead.argmax() if memory.current == len(ahead) - 1 else ahead[:-1].argmax()
        logit = float(self.cues @ memory.cues() + self.restlessness @ memory.chances)
        return int(following), 0.5 + math.tanh(logit / 2) / 2
