import json
from itertools import accumulate
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.corpora import bangor_topics, cabnc_topics
from uptake.analysis import TopicAnalysis, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.evaluation import Confusion, score

UNANSWERED = TurnAnalysis("c", 0, None, None, "")


def said(name=None, next=None, change=0.0, starts=False):
    return TurnAnalysis("c", 0, None, None, "", topic=TopicAnalysis(name, 1.0, starts, next, change))


def scored(rows, **options):
    """One conversation from rows of segment, topic, text and analysis."""
    turns = [Turn(text, labels={"segment": segment, "topic": topic}) for segment, topic, text, _ in rows]
    return score("topics", [Conversation("c", turns)], [[row[-1] for row in rows]], **options)


def segmented(*pairs):
    """Conversations as gold and predicted segment numbers; None is unlabelled, or unanswered."""
    conversations = [Conversation("c", [Turn("x", labels={"segment": s}) for s in gold]) for gold, _ in pairs]
    analyses = [
        [UNANSWERED if s is None else said(starts=i == 0 or s != given[i - 1]) for i, s in enumerate(given)]
        for _, given in pairs
    ]
    return score("topics", conversations, analyses)


def test_a_segment_takes_the_topic_of_most_of_its_words():
    report = scored(
        [
            (0, "food", "yes", said("work")),
            (0, "food", "mm", said("work")),
            (0, "food", "the soup was cold", said("food")),
            (1, "work", "my boss", said(None)),
            (2, "work", "her desk", UNANSWERED),
            (3, None, "well", said(None)),
            (4, None, "anyway", said("food")),
            (5, None, "so", UNANSWERED),
        ]
    )
    assert [report.metrics[m] for m in ("accuracy", "macro_f1", "no_topic_recall")] == [1 / 3, 1 / 2, 1 / 3]
    assert [report.counts[c] for c in ("segments", "no_topic_segments", "unanswered")] == [3, 3, 2]
    assert report.baselines["commonest topic"]["accuracy"] == 2 / 3
    assert report.confusions == (
        Confusion("work", "(no topic)", 1, "my boss"),
        Confusion("work", "(no answer)", 1, "her desk"),
    )


FORECASTS = [
    (0, "a", "x", said("a", "b", 0.9)),  # not the segment's last turn
    (0, "a", "x", said("a", "a", 0.1)),
    (1, "a", "x", said("a", "b", 0.22)),
    (2, None, "x", said(None, "c", 0.0)),
    (3, "b", "x", said("b", "b", 0.3)),
    (4, "b", "x", said("b", "b", 0.2)),
    (5, "a", "x", said("a", "a", 0.0)),
]


def test_forecasts_are_read_at_a_segments_last_turn():
    report = scored(FORECASTS)
    assert (report.counts["steps"], report.counts["changes"]) == (4, 2)
    assert {m: v for m, v in report.metrics.items() if m.startswith(("next", "change"))} == {
        "next_accuracy": 0.75,
        "next_accuracy_on_changes": 0.5,
        "change_accuracy": 0.5,
        "change_f1": 0.5,
        "change_auc": 0.5,
    }
    assert report.baselines["current prediction again"] == {
        "next_accuracy": 0.5,
        "next_accuracy_on_changes": 0,
    }
    assert report.baselines["commonest topic"]["next_accuracy"] == 0.5
    assert report.baselines["always change"]["change_f1"] == 2 / 3
    assert report.baselines["never change"] == {"change_accuracy": 0.5, "change_f1": 0}


def test_the_change_threshold_can_be_set():
    assert scored(FORECASTS, change_threshold=0.15).metrics["change_f1"] == 0.8


def test_without_segments_names_go_by_turn_and_forecasts_by_six_turns():
    turns = [Turn("x", labels={"topic": topic}) for topic in "aaaaaabbbbbb"]
    report = score("topics", [Conversation("c", turns)], [[said("a", "b" * (i == 5)) for i in range(12)]])
    assert (report.counts["segments"], report.counts["steps"]) == (12, 1)
    assert (report.metrics["accuracy"], report.metrics["next_accuracy"]) == (0.5, 1)


def test_no_answers_at_all_is_the_worst_score():
    metrics = scored([(*row[:3], UNANSWERED) for row in FORECASTS]).metrics
    assert (metrics.pop("pk"), metrics.pop("windowdiff")) == (1, 1)
    assert set(metrics.values()) == {0}


def test_one_turn_with_no_topic_still_makes_a_report():
    report = scored([(0, None, "hi", said(None))])
    metrics = json.loads(json.dumps(report.to_dict(), allow_nan=False))["metrics"]
    assert metrics.pop("no_topic_recall") == 1
    assert set(metrics.values()) == {None}


def test_segments_alone_get_only_boundary_metrics():
    report = segmented(([0, 0, 0, 0, 1, 1, 1, 1], [0, 0, 0, 1, 2, 2, 2, 2]))
    assert report.metrics == {
        "pk": 1 / 6,
        "windowdiff": 2 / 6,
        "boundary_precision": 1 / 2,
        "boundary_recall": 1,
        "boundary_f1": 2 / 3,
    }
    assert list(report.baselines) == ["no boundaries"]
    assert report.baselines["no boundaries"]["pk"] == 2 / 6
    assert not report.labels


def test_windows_over_unlabelled_turns_are_not_scored():
    report = segmented(([0, 0, 0, None, None, 1, 1, 1], [0, 0, 0, 1, 2, 3, 3, 3]))
    assert (report.metrics["pk"], report.metrics["boundary_f1"]) == (0, None)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(st.tuples(*[st.sampled_from([0, 0, 0, 0, 1])] * 2), max_size=40), min_size=1))
def test_window_metrics_match_their_definitions(conversations):
    pairs = [
        [list(accumulate([0, *(gap[side] for gap in gaps)])) for side in (0, 1)] for gaps in conversations
    ]
    pk, windowdiff = [], []
    for gold, ours in pairs:
        k = max(2, round(len(gold) / len(set(gold)) / 2))
        if probes := range(len(gold) - k):
            pk.append(fmean((gold[i] == gold[i + k]) != (ours[i] == ours[i + k]) for i in probes))
            windowdiff.append(fmean(gold[i + k] - gold[i] != ours[i + k] - ours[i] for i in probes))
    metrics = segmented(*pairs).metrics
    assert metrics["pk"] == (pytest.approx(fmean(pk)) if pk else None)
    assert metrics["windowdiff"] == (pytest.approx(fmean(windowdiff)) if pk else None)


@pytest.mark.parametrize(
    ("corpus", "counts"), [(bangor_topics, [1522, 29, 1488, 367]), (cabnc_topics, [1870, 192, 1760, 490])]
)
def test_the_topic_corpora_give_their_published_counts(data, corpus, counts):
    conversations = corpus(data)
    truth = [[said(turn.labels["topic"]) for turn in c.turns] for c in conversations]
    report = score("topics", conversations, truth)
    assert [report.counts[c] for c in ("segments", "no_topic_segments", "steps", "changes")] == counts
    assert report.metrics["accuracy"] == 1
    assert report.baselines["current prediction again"]["next_accuracy"] == pytest.approx(
        1 - counts[3] / counts[2]
    )
