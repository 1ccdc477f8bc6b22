"""Scoring topics: their names, the forecasts of what comes next, and their boundaries."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import TypeAlias

from uptake.analysis import TopicAnalysis, TurnAnalysis
from uptake.conversation import Conversation
from uptake.evaluation.boundaries import boundary_metrics
from uptake.evaluation.metrics import (
    accuracy,
    auc,
    commonest,
    confusions,
    detection,
    macro_f1,
    mean,
    per_label,
)
from uptake.evaluation.report import NO_ANSWER, NO_TOPIC, Metrics, Report
from uptake.labels import topic_of_most_words, topic_starts, topic_steps, topic_units

# For calibrated chances the cut that gives the best F1 is half that F1, and about 0.44 is attainable.
CHANGE_THRESHOLD = 0.22

Pairs: TypeAlias = Sequence[tuple[Conversation, Sequence[TurnAnalysis]]]


def score_topics(pairs: Pairs, change_threshold: float) -> Report:
    """Score all that the labels allow: with `segment` alone, that is boundaries."""
    parts = [_boundaries(pairs)]
    if any("topic" in turn.labels for conversation, _ in pairs for turn in conversation.turns):
        parts = [_names(pairs), _forecasts(pairs, change_threshold), *parts]
    baselines: dict[str, Metrics] = {}
    for part in parts:
        for name, metrics in part.baselines.items():
            baselines.setdefault(name, {}).update(metrics)
    return replace(
        parts[0],
        metrics={name: value for part in parts for name, value in part.metrics.items()},
        counts={name: value for part in parts for name, value in part.counts.items()},
        baselines=baselines,
    )


def _names(pairs: Pairs) -> Report:
    gold, predicted, texts, subjectless = [], [], [], []
    for conversation, analyses in pairs:
        for unit in topic_units(conversation):
            span = range(unit.start, unit.stop)
            votes = [(_current(analyses[i].topic), conversation.turns[i].text) for i in span]
            answer = topic_of_most_words(votes) or NO_TOPIC
            if unit.topic is None:
                subjectless.append(answer == NO_TOPIC)
            else:
                gold.append(unit.topic)
                predicted.append(answer)
                texts.append(" ".join(text for _, text in votes))

    def metrics(answers: list[str]) -> Metrics:
        return {"accuracy": accuracy(gold, answers), "macro_f1": macro_f1(gold, answers)}

    return Report(
        task="topics",
        metrics=metrics(predicted) | {"no_topic_recall": mean(subjectless)},
        counts={"segments": len(gold), "no_topic_segments": len(subjectless)},
        baselines={"commonest topic": metrics([commonest(gold)] * len(gold))},
        labels=per_label(gold, predicted),
        confusions=confusions(gold, predicted, texts),
    )


def _forecasts(pairs: Pairs, threshold: float) -> Report:
    steps = [(now, then, analyses) for talk, analyses in pairs for now, then in topic_steps(talk)]
    gold = [then.topic for _, then, _ in steps]
    changes = [now.topic != then.topic for now, then, _ in steps]
    answers = [analyses[now.stop - 1].topic for now, _, analyses in steps]
    # A missing answer gets the chance that is furthest from the truth.
    chances = [a.change if a else -inf if c else inf for a, c in zip(answers, changes, strict=True)]
    usual = commonest(unit.topic for talk, _ in pairs for unit in topic_units(talk) if unit.topic)

    def next_metrics(names: Sequence[str | None]) -> Metrics:
        return {
            "next_accuracy": accuracy(gold, names),
            "next_accuracy_on_changes": mean(gold[i] == names[i] for i, c in enumerate(changes) if c),
        }

    def change_metrics(calls: list[bool]) -> Metrics:
        return {"change_accuracy": accuracy(changes, calls), "change_f1": detection(changes, calls).f1}

    return Report(
        task="topics",
        metrics=next_metrics([answer.next if answer else None for answer in answers])
        | change_metrics([chance >= threshold for chance in chances])
        | {"change_auc": auc(changes, chances)},
        counts={"steps": len(steps), "changes": sum(changes)},
        baselines={
            "commonest topic": next_metrics([usual] * len(steps)),
            "current prediction again": next_metrics([_current(answer) for answer in answers]),
            "always change": change_metrics([True] * len(steps)),
            "never change": change_metrics([False] * len(steps)),
        },
    )


def _boundaries(pairs: Pairs) -> Report:
    gold = [topic_starts(conversation)[1:] for conversation, _ in pairs]
    predicted = [[a.topic.starts if a.topic else None for a in analyses[1:]] for _, analyses in pairs]
    unanswered = sum(
        analysis.topic is None and ("topic" in turn.labels or turn.labels.get("segment") is not None)
        for conversation, analyses in pairs
        for turn, analysis in zip(conversation.turns, analyses, strict=True)
    )
    return Report(
        task="topics",
        metrics=boundary_metrics(gold, predicted),
        counts={"boundaries": sum(gaps.count(True) for gaps in gold), "unanswered": unanswered},
        baselines={"no boundaries": boundary_metrics(gold, [[False] * len(gaps) for gaps in gold])},
    )


def _current(answer: TopicAnalysis | None) -> str | None:
    return answer.name if answer else NO_ANSWER
