"""Scoring where topic segments start.

Everything here counts the gaps between turns: a conversation's first turn is no boundary.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from uptake.evaluation.metrics import detection, mean
from uptake.evaluation.report import Metrics

# For each gap, whether it is a boundary. None is unknown in gold, and no answer in a prediction.
Gaps: TypeAlias = Sequence[bool | None]


def boundary_metrics(gold: Sequence[Gaps], predicted: Sequence[Gaps]) -> Metrics:
    """Pk and WindowDiff as means over conversations; precision, recall and F1 over all gaps."""
    pairs = list(zip(gold, predicted, strict=True))
    errors = [error for true, given in pairs if (error := _window_errors(true, given))]
    known = [(g, p) for true, given in pairs for g, p in zip(true, given, strict=True) if g is not None]
    found = detection([g for g, _ in known], [not g if p is None else p for g, p in known])
    return {
        "pk": mean(pk for pk, _ in errors),
        "windowdiff": mean(windowdiff for _, windowdiff in errors),
        "boundary_precision": found.precision,
        "boundary_recall": found.recall,
        "boundary_f1": found.f1,
    }


def _window_errors(gold: Gaps, predicted: Gaps) -> tuple[float, float] | None:
    """One conversation's Pk and WindowDiff, or None if no window is labelled throughout."""
    mean_segment = (len(gold) - gold.count(None) + 1) / (gold.count(True) + 1)
    window = max(2, round(mean_segment / 2))

    def tally(gaps: Gaps, value: bool | None) -> NDArray[np.int_]:
        """How many of the gaps between turn i and turn i + window have this value, for each i."""
        running: NDArray[np.int_] = np.cumsum([0, *(gap == value for gap in gaps)])
        return running[window:] - running[:-window]

    labelled = tally(gold, None) == 0
    if not labelled.any():
        return None
    true, given, unanswered = tally(gold, True), tally(predicted, True), tally(predicted, None) > 0
    pk = unanswered | ((true > 0) != (given > 0))
    windowdiff = unanswered | (true != given)
    return float(pk[labelled].mean()), float(windowdiff[labelled].mean())
