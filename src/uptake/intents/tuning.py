"""How one schema's own examples correct the judge: where to reject, and how sure to be."""

import math
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, Ints, softmax
from uptake.intents.judge import CONTENDERS, Judge
from uptake.intents.rows import OUTSIDER
from uptake.intents.scorer import Scores

_LOST = 0.03  # the share of rightly classified messages that may be rejected
_REACH = 1.5  # logits; examples are more alike than real messages, so they move the cut no further up
_OUTSIDERS = 0.2  # the share of traffic taken to be out of scope, where there are examples of it


@dataclass(frozen=True, slots=True)
class Tuning:
    cut: float = 0.0  # the lowest in-scope logit that is accepted
    wariness: float = 0.0  # logits lost for a score of one as an outsider
    calibration: tuple[float, ...] = (1.0, 0.0, 0.0)  # weights for `_grounds`, giving the confidence's logit

    @classmethod
    def of(cls, judge: Judge, left_out: Scores, labels: Ints, support: Floats) -> "Tuning":
        """From the scores that examples get when each is left out of the fit."""
        if not len(labels):
            return cls()
        scope, factor = judge.weigh(left_out, support)
        inside = labels >= 0
        right = left_out.intents.argmax(1) == labels
        cut = wariness = 0.0
        if right.any():
            trust = right.sum() / (right.sum() + 100)
            cut = float(trust * min(float(np.quantile(scope[right], _LOST)), _REACH))
        if (outside := labels == OUTSIDER).any():
            cut, wariness = _best_cut(scope, left_out.outsider, right / max(inside.sum(), 1), outside, cut)
        margins = scope - wariness * np.maximum(left_out.outsider, 0) - cut
        chances = softmax(np.sort(left_out.intents)[:, -CONTENDERS:] * factor[:, None])[:, -1]
        grounds = np.array([_grounds(*pair) for pair in zip(chances.tolist(), margins.tolist(), strict=True)])
        return cls(cut, wariness, _calibrate(grounds[inside], right[inside], cls().calibration))

    def margin(self, scope: float, outsider: float) -> float:
        """How far above the cut a message is; below zero it is out of scope."""
        return scope - self.wariness * max(outsider, 0) - self.cut

    def confidences(self, chances: list[float], margin: float) -> list[float]:
        """The ranking's chances, best first, calibrated."""
        logit = sum(map(float.__mul__, self.calibration, _grounds(chances[0], margin)))
        # Examples say nothing about messages far below the cut, where no intent is to be believed.
        best = math.exp(-((min(margin + 1.5, 0) / 2.5) ** 2)) / (1 + math.exp(-logit))
        scale = min(best / chances[0], (1 - best) / (1 - chances[0] + 1e-9))
        return [best, *(chance * scale for chance in chances[1:])]


def _grounds(chance: float, margin: float) -> tuple[float, float, float]:
    return math.log((chance + 1e-3) / (1 - chance + 1e-3)), math.tanh(margin / 4), 1.0


def _calibrate(grounds: Floats, right: np.ndarray, prior: tuple[float, ...]) -> tuple[float, ...]:
    """Logistic regression by Newton's method, pulled toward `prior` so that a few examples change little."""
    weights = np.array(prior)
    pull = np.diag([20.0, 2.0, 2.0])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-grounds @ weights))
        gradient = grounds.T @ (chances - right) + pull @ (weights - prior)
        curvature = (
            grounds.T * (chances * (1 - chances) + 0.02) @ grounds + pull
        )  # the floor keeps steps safe
        weights -= np.linalg.solve(curvature, gradient)
    return tuple(weights.tolist())


def _best_cut(
    scope: Floats, outsider: Floats, worth: Floats, outside: np.ndarray, cut: float
) -> tuple[float, float]:
    """The cut and wariness that get most messages right, trusted as far as there are outsiders."""
    gain = _OUTSIDERS * outside / outside.sum() - (1 - _OUTSIDERS) * worth  # of rejecting each example
    options = []
    for wariness in (4.0, 8.0, 16.0, 32.0):
        logits = scope - wariness * np.maximum(outsider, 0)
        order = np.argsort(logits)
        gains = gain[order].cumsum()
        best = int(gains.argmax())
        options.append((gains[best], float(logits[order[best : best + 2]].mean()), wariness))
    _, best_cut, wariness = max(options)
    trust = outside.sum() / (outside.sum() + 30)
    return float(cut + trust * (best_cut - cut)), float(8 + trust * (wariness - 8))
