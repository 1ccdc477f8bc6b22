import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.analysis import Guess, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.errors import InputError
from uptake.evaluation import cross_validate, folds


def talks(marks):
    return [Conversation(str(i), [Turn("x", labels={"act": "a"})], fold) for i, fold in enumerate(marks)]


def held_ids(splits):
    return [[c.id for c in held_out] for _, held_out in splits]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from([None, "a", "b", "c"])), st.integers(2, 4), st.integers(0, 9))
def test_each_conversation_is_held_out_once_and_with_its_fold(marks, k, seed):
    conversations = talks([*marks, None, None, None, None])
    everyone = sorted(c.id for c in conversations)
    splits = folds(conversations, k, seed)
    assert len(splits) == k
    assert sorted(i for ids in held_ids(splits) for i in ids) == everyone
    for train, held_out in splits:
        assert train and held_out
        assert sorted(c.id for c in train + held_out) == everyone
        assert {c.fold for c in train} & {c.fold for c in held_out} <= {None}


def test_the_datas_own_folds_are_kept_whatever_the_seed():
    for seed in (0, 1):
        assert held_ids(folds(talks("xyxzx"), 3, seed)) == [["0", "2", "4"], ["1"], ["3"]]


def test_folds_are_even_and_follow_the_seed():
    conversations = talks([None] * 20)
    first = held_ids(folds(conversations, 3))
    assert sorted(map(len, first)) == [6, 7, 7]
    assert first == held_ids(folds(conversations, 3)) != held_ids(folds(conversations, 3, seed=1))


@pytest.mark.parametrize(
    ("marks", "k", "message"),
    [
        ([None] * 3, 1, "at least 2 folds"),
        ([None] * 3, 4, "4 conversations, and the data has 3. Ask for at most 3"),
        ([None], 2, "the data has 1. Split the data"),
        ("xxyy", 3, 'groups that share a "fold", and the data has 2'),
    ],
)
def test_impossible_folds_are_refused(marks, k, message):
    with pytest.raises(InputError, match=message):
        folds(talks(marks), k)


def test_predictions_are_pooled_not_averaged():
    def predict(train, held_out):
        tag = "a" if len(held_out) > len(train) else "b"
        return [[TurnAnalysis(c.id, 0, None, None, "x", act=Guess(tag, 1.0))] for c in held_out]

    report = cross_validate("acts", talks("xxyx"), 2, predict)
    assert report.metrics["accuracy"] == 0.75
    assert (report.counts["folds"], report.counts["scored"]) == (2, 4)


def test_missing_labels_are_noticed_before_any_training():
    with pytest.raises(InputError, match='"intent"'):
        cross_validate("intents", talks("xy"), 2, lambda *_: pytest.fail("trained"))
