import json
import random

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from uptake.analysis import Guess, IntentAnalysis, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.evaluation import Confusion, score


def answer(first, confidence, rejected=False):
    return IntentAnalysis(None if rejected else first, confidence, (Guess(first, confidence),))


def scored(*rows):
    conversations = [Conversation("c", [Turn("text", labels={"intent": gold})]) for gold, _ in rows]
    return score(
        "intents", conversations, [[TurnAnalysis("c", 0, None, None, "", intent=a)] for _, a in rows]
    )


def test_a_worked_example():
    report = scored(
        ("book", answer("book", 0.9)),
        ("book", answer("book", 0.3, rejected=True)),
        ("book", answer("book", 0.9)),
        ("cancel", answer("book", 0.7)),
        (None, answer("book", 0.1, rejected=True)),
        (None, answer("cancel", 0.5)),
    )
    assert report.metrics == pytest.approx(
        {
            "top1": 3 / 4,
            "in_scope_accuracy": 2 / 4,
            "accuracy": 3 / 6,
            "macro_f1": (2 / 3 + 0 + 1 / 2) / 3,
            "out_of_scope_recall": 1 / 2,
            "out_of_scope_precision": 1 / 2,
            "out_of_scope_f1": 1 / 2,
            "out_of_scope_auc": 7 / 8,
            "ece": (0.1 + 0.7 + 0.1 + 0.7) / 4,
        }
    )
    assert (report.counts["in_scope"], report.counts["out_of_scope"]) == (4, 2)
    assert report.baselines["commonest label"]["accuracy"] == 0.5
    assert Confusion("book", "(out of scope)", 1, "text") in report.confusions


def test_the_baseline_rejects_everything_when_outsiders_are_commonest():
    baseline = scored((None, None), (None, None), ("book", None)).baselines["commonest label"]
    assert (baseline["top1"], baseline["in_scope_accuracy"], baseline["out_of_scope_recall"]) == (1, 0, 1)


def test_no_answer_is_not_a_rejection():
    report = scored((None, None), ("book", None))
    assert [report.metrics[m] for m in ("accuracy", "top1", "out_of_scope_recall", "out_of_scope_auc")] == [
        0
    ] * 4
    assert report.metrics["ece"] is None
    assert report.counts["unanswered"] == 2


def test_undefined_metrics_are_null():
    inside = scored(("book", IntentAnalysis(None, 0.0, ()))).metrics
    assert inside["top1"] == 0
    assert [value for name, value in inside.items() if name.startswith("out_of_scope")] == [None] * 4
    outside = scored((None, answer("book", 0.1, rejected=True))).metrics
    assert (outside["top1"], outside["ece"], outside["accuracy"]) == (None, None, 1)


def test_a_broken_confidence_does_not_break_the_json():
    report = scored(("book", answer("book", float("nan"))), (None, answer("book", 0.2)))
    assert json.loads(json.dumps(report.to_dict(), allow_nan=False))["metrics"]["ece"] is None


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_scikit_learn(seed):
    draw = random.Random(seed)
    rows = [
        (
            draw.choice(["a", "b", None]),
            answer(draw.choice("ab"), draw.randint(0, 7) / 7, draw.random() < 0.3),
        )
        for _ in range(200)
    ]
    ours = scored(*rows).metrics
    outside, rejected = [g is None for g, _ in rows], [a.name is None for _, a in rows]
    assert ours["out_of_scope_auc"] == pytest.approx(
        metrics.roc_auc_score(outside, [-a.confidence for _, a in rows])
    )
    assert ours["out_of_scope_precision"] == pytest.approx(metrics.precision_score(outside, rejected))
    assert ours["out_of_scope_f1"] == pytest.approx(metrics.f1_score(outside, rejected))
    assert ours["macro_f1"] == pytest.approx(
        metrics.f1_score([str(g) for g, _ in rows], [str(a.name) for _, a in rows], average="macro")
    )

    right, confidences = zip(*((g == a.ranking[0].name, a.confidence) for g, a in rows if g), strict=True)
    observed, claimed = calibration_curve(right, confidences, n_bins=15)
    sizes, _ = np.histogram(confidences, 15, (0, 1))
    assert ours["ece"] == pytest.approx(np.average(abs(observed - claimed), weights=sizes[sizes > 0]))
