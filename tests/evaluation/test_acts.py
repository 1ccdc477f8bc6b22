import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from uptake.analysis import Guess, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.errors import InputError
from uptake.evaluation import Confusion, LabelScores, score


def scored(gold, predicted):
    """One turn a letter: "?" is unlabelled, or unanswered."""
    turns = [Turn(f"turn {i}", labels={} if g == "?" else {"act": g}) for i, g in enumerate(gold)]
    answers = [
        TurnAnalysis("c", i, None, None, "", act=None if p == "?" else Guess(p, 1.0))
        for i, p in enumerate(predicted)
    ]
    return score("acts", [Conversation("c", turns)], [answers])


def test_a_worked_example():
    report = scored("aaaab?", "acc?bb")
    assert report.metrics == pytest.approx({"accuracy": 0.4, "macro_f1": 0.7})
    assert report.counts == {"conversations": 1, "turns": 6, "scored": 5, "unanswered": 1}
    assert report.baselines["commonest act"] == pytest.approx({"accuracy": 0.8, "macro_f1": 4 / 9})
    assert list(report.labels.items()) == [
        ("a", LabelScores(1.0, 0.25, 0.4, 4)),
        ("b", LabelScores(1.0, 1.0, 1.0, 1)),
        ("c", LabelScores(0.0, None, 0.0, 0)),
    ]
    assert report.confusions == (Confusion("a", "c", 2, "turn 1"), Confusion("a", "(no answer)", 1, "turn 3"))


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abcd?")), min_size=1))
def test_agrees_with_scikit_learn(rows):
    gold, predicted = zip(*rows, strict=True)
    report = scored(gold, predicted)
    names = sorted(set(gold))
    precision, recall, f1, support = metrics.precision_recall_fscore_support(
        gold, predicted, labels=names, zero_division=0
    )
    assert report.metrics["accuracy"] == pytest.approx(metrics.accuracy_score(gold, predicted))
    assert report.metrics["macro_f1"] == pytest.approx(f1.mean())
    for i, name in enumerate(names):
        ours = report.labels[name]
        assert (ours.precision or 0, ours.recall, ours.f1, ours.support) == pytest.approx(
            (precision[i], recall[i], f1[i], support[i])
        )


def test_the_report_survives_json():
    report = scored("ab", "cb").to_dict()
    assert json.loads(json.dumps(report, allow_nan=False)) == report
    assert report["labels"]["a"] == {"precision": None, "recall": 0.0, "f1": 0.0, "support": 1}
    assert report["confusions"] == [{"gold": "a", "predicted": "c", "count": 1, "example": "turn 0"}]


def test_numbered_tags_match_their_names():
    assert scored([1, 2], "12").metrics["accuracy"] == 1


@pytest.mark.parametrize(
    ("task", "key"), [("acts", '"act"'), ("intents", '"intent"'), ("topics", '"topic" or "segment"')]
)
def test_data_without_labels_names_the_key(task, key):
    conversation = Conversation("c", [Turn("hi", labels={"act": None, "segment": None})])
    with pytest.raises(InputError, match=f"no turn has the label {key}.*Add it"):
        score(task, [conversation], [[TurnAnalysis("c", 0, None, None, "hi")]])


def test_an_unknown_task_lists_the_tasks():
    with pytest.raises(InputError, match="topics, acts, intents"):
        score("moods", [], [])


def test_analyses_must_line_up_with_turns():
    with pytest.raises(ValueError, match="conversation c has 2 turns but 1 analyses"):
        scored("ab", "a")
