"""Metrics over plain lists. Each is None where it is undefined."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np

from uptake.evaluation.report import NO_ANSWER, Confusion, LabelScores

ECE_BINS = 15
MOST_CONFUSIONS = 10
LONGEST_EXAMPLE = 200


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None


def accuracy(gold: Sequence[object], predicted: Sequence[object]) -> float | None:
    return mean(g == p for g, p in zip(gold, predicted, strict=True))


def commonest(labels: Iterable[str]) -> str:
    """The commonest label; a tie goes by name, so that the order of the data does not matter."""
    counts = Counter(labels)
    return min(counts, key=lambda label: (-counts[label], label), default=NO_ANSWER)


def per_label(gold: Sequence[str], predicted: Sequence[str]) -> dict[str, LabelScores]:
    """Scores for every label that is true or predicted anywhere, commonest first."""
    true, given = Counter(gold), Counter(predicted)
    right = Counter(g for g, p in zip(gold, predicted, strict=True) if g == p)
    names = sorted(true.keys() | (given.keys() - {NO_ANSWER}), key=lambda name: (-true[name], name))
    return {name: from_counts(right[name], given[name], true[name]) for name in names}


def macro_f1(gold: Sequence[str], predicted: Sequence[str]) -> float | None:
    """Mean F1 of the true labels. One that is only ever predicted has already cost another its recall."""
    return mean(scores.f1 or 0.0 for scores in per_label(gold, predicted).values() if scores.support)


def detection(gold: Sequence[bool], predicted: Sequence[bool]) -> LabelScores:
    """Scores for the answer "yes"."""
    right = sum(g and p for g, p in zip(gold, predicted, strict=True))
    return from_counts(right, sum(predicted), sum(gold))


def auc(gold: Sequence[bool], scores: Sequence[float]) -> float | None:
    """The chance that a true case outscores a false one, a tie counting half."""
    truth, values = np.array(gold, bool), np.array(scores, float)
    yes, no = values[truth], np.sort(values[~truth])
    if not len(yes) or not len(no) or np.isnan(values).any():
        return None
    beaten = (np.searchsorted(no, yes, "left") + np.searchsorted(no, yes, "right")) / 2
    return float(beaten.mean() / len(no))


def ece(correct: Sequence[bool], confidences: Sequence[float]) -> float | None:
    """Expected calibration error, over equal bins that include their upper edge."""
    values = np.array(confidences, float)
    if not len(values) or not np.isfinite(values).all():
        return None
    bins = np.searchsorted(np.arange(1, ECE_BINS) / ECE_BINS, values)
    gaps = np.bincount(bins, weights=np.array(correct, float) - values)
    return float(np.abs(gaps).sum() / len(values))


def confusions(gold: Sequence[str], predicted: Sequence[str], texts: Sequence[str]) -> tuple[Confusion, ...]:
    counts: Counter[tuple[str, str]] = Counter()
    examples: dict[tuple[str, str], str] = {}
    for g, p, text in zip(gold, predicted, texts, strict=True):
        if g != p:
            counts[g, p] += 1
            examples.setdefault((g, p), text)
    return tuple(
        Confusion(*pair, count, _shortened(examples[pair]))
        for pair, count in counts.most_common(MOST_CONFUSIONS)
    )


def from_counts(right: int, given: int, true: int) -> LabelScores:
    return LabelScores(
        precision=right / given if given else None,
        recall=right / true if true else None,
        f1=2 * right / (given + true) if given + true else None,
        support=true,
    )


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_EXAMPLE else text[: LONGEST_EXAMPLE - 1] + "…"
