"""Scoring intents, and the rejection of what is out of scope."""

from collections.abc import Sequence
from math import inf

from uptake.analysis import IntentAnalysis, TurnAnalysis
from uptake.conversation import Turn
from uptake.evaluation.metrics import (
    accuracy,
    auc,
    commonest,
    confusions,
    detection,
    ece,
    macro_f1,
    mean,
    per_label,
)
from uptake.evaluation.report import NO_ANSWER, OUT_OF_SCOPE, Metrics, Report


def score_intents(pairs: Sequence[tuple[Turn, TurnAnalysis]]) -> Report:
    """Score turns that all have the label `intent`."""
    gold = [_name(turn.labels["intent"]) for turn, _ in pairs]
    answers = [analysis.intent for _, analysis in pairs]
    predicted = [_name(answer.name) if answer else NO_ANSWER for answer in answers]
    firsts = [answer.ranking[0].name if answer and answer.ranking else NO_ANSWER for answer in answers]
    in_scope = [name for name in gold if name != OUT_OF_SCOPE]
    trivial = _metrics(gold, [commonest(gold)] * len(gold), [commonest(in_scope)] * len(gold))
    return Report(
        task="intents",
        metrics=_metrics(gold, predicted, firsts) | _confidence_metrics(gold, answers, firsts),
        counts={
            "scored": len(gold),
            "in_scope": len(in_scope),
            "out_of_scope": len(gold) - len(in_scope),
            "unanswered": answers.count(None),
        },
        baselines={"commonest label": trivial},
        labels=per_label(gold, predicted),
        confusions=confusions(gold, predicted, [turn.text for turn, _ in pairs]),
    )


def _name(intent: object) -> str:
    return OUT_OF_SCOPE if intent is None else str(intent)


def _metrics(gold: list[str], predicted: list[str], firsts: list[str]) -> Metrics:
    rejection = detection([g == OUT_OF_SCOPE for g in gold], [p == OUT_OF_SCOPE for p in predicted])
    return {
        "top1": mean(g == first for g, first in zip(gold, firsts, strict=True) if g != OUT_OF_SCOPE),
        "in_scope_accuracy": mean(g == p for g, p in zip(gold, predicted, strict=True) if g != OUT_OF_SCOPE),
        "accuracy": accuracy(gold, predicted),
        "macro_f1": macro_f1(gold, predicted),
        "out_of_scope_recall": rejection.recall,
        # With no outsider in the data, a zero here would say nothing about the model.
        "out_of_scope_precision": rejection.precision if rejection.support else None,
        "out_of_scope_f1": rejection.f1 if rejection.support else None,
    }


def _confidence_metrics(gold: list[str], answers: list[IntentAnalysis | None], firsts: list[str]) -> Metrics:
    outside = [g == OUT_OF_SCOPE for g in gold]
    # A missing answer is ranked at the wrong end, and has no confidence to calibrate.
    doubts = [-a.confidence if a else -inf if out else inf for a, out in zip(answers, outside, strict=True)]
    rated = [(i, a.confidence) for i, a in enumerate(answers) if a and not outside[i]]
    return {
        "out_of_scope_auc": auc(outside, doubts),
        "ece": ece([firsts[i] == gold[i] for i, _ in rated], [confidence for _, confidence in rated]),
    }
