"""Scoring dialogue acts."""

from collections.abc import Sequence

from uptake.analysis import TurnAnalysis
from uptake.conversation import Turn
from uptake.evaluation.metrics import accuracy, commonest, confusions, macro_f1, per_label
from uptake.evaluation.report import NO_ANSWER, Metrics, Report


def score_acts(pairs: Sequence[tuple[Turn, TurnAnalysis]]) -> Report:
    """Score turns that all have the label `act`."""
    gold = [str(turn.labels["act"]) for turn, _ in pairs]
    predicted = [analysis.act.name if analysis.act else NO_ANSWER for _, analysis in pairs]
    return Report(
        task="acts",
        metrics=_metrics(gold, predicted),
        counts={"scored": len(gold), "unanswered": predicted.count(NO_ANSWER)},
        baselines={"commonest act": _metrics(gold, [commonest(gold)] * len(gold))},
        labels=per_label(gold, predicted),
        confusions=confusions(gold, predicted, [turn.text for turn, _ in pairs]),
    )


def _metrics(gold: list[str], predicted: list[str]) -> Metrics:
    return {"accuracy": accuracy(gold, predicted), "macro_f1": macro_f1(gold, predicted)}
