"""Each converter against the counts that come with its corpus."""

from collections import Counter

import pytest

from benchmarks import corpora
from uptake.labels import topic_starts


def turns_of(conversations):
    return [turn for conversation in conversations for turn in conversation.turns]


def segments_of(conversations):
    return sum(topic_starts(conversation).count(True) for conversation in conversations)


@pytest.mark.parametrize(
    ("name", "split", "conversations", "turns", "tags"),
    [
        ("swda", "train", 1115, 192_390, 41),
        ("swda", "test", 19, 4078, 38),
        ("mrda", "train", 51, 75_067, 5),
        ("mrda", "dev", 11, 15_383, 5),
        ("mrda", "test", 11, 15_064, 5),
        ("dailydialog", "dev", 1000, 8069, 4),
    ],
)
def test_act_corpora(data, name, split, conversations, turns, tags):
    corpus = getattr(corpora, name)(data, split)
    acts = Counter(turn.labels["act"] for turn in turns_of(corpus))
    assert (len(corpus), acts.total(), len(acts)) == (conversations, turns, tags)


@pytest.mark.parametrize(
    ("name", "split", "conversations", "turns", "segments"),
    [
        ("tiage", ["train"], 300, 4692, 300 + 887),
        ("tiage", ["test"], 100, 1564, 100 + 315),
        ("dialseg711", [], 711, 19_350, 3465),
        ("superdialseg", ["dev"], 1322, 17_734, 5745),
        ("superdialseg", ["test"], 1322, 17_328, 5598),
    ],
)
def test_segment_corpora(data, name, split, conversations, turns, segments):
    corpus = getattr(corpora, name)(data, *split)
    assert (len(corpus), len(turns_of(corpus)), segments_of(corpus)) == (conversations, turns, segments)


def test_ami_is_punctuated_and_in_time_order(data):
    meetings = corpora.ami(data, "test")
    assert len(meetings) == 20
    assert len({turn.labels.get("act") for turn in turns_of(meetings)} - {None}) == 15
    assert not any(" ," in turn.text or "_" in turn.text or not turn.text for turn in turns_of(meetings))
    for meeting in meetings:
        starts = [turn.start for turn in meeting.turns]
        segments = [turn.labels.get("segment", 0) for turn in meeting.turns]
        assert (starts, segments) == (sorted(starts), sorted(segments))
    assert segments_of(meetings) == 165


def test_qmsum_has_both_kinds_of_meeting_and_no_markup(data):
    meetings = corpora.qmsum(data, "test")
    assert Counter(meeting.id.split("/")[0] for meeting in meetings) == {"Product": 20, "Academic": 9}
    assert not any("{" in turn.text or not turn.text for turn in turns_of(meetings))
    assert segments_of(meetings) >= 72 + 38  # a topic may have several spans


def test_sgd_includes_the_older_files(data):
    dialogues = corpora.sgd(data, "dev")
    users = [turn for turn in turns_of(dialogues) if turn.role == "user"]
    assert (len(dialogues), len(users)) == (2482, 24_363)
    assert sum("actions" not in dialogue.turns[0].labels for dialogue in dialogues) == 384
    # The eleventh turn closes one service and opens the next.
    two_services = next(dialogue for dialogue in dialogues if dialogue.id == "dev-10_00003")
    assert [turn.labels["segment"] for turn in two_services.turns] == [0] * 10 + [1] * 8
    assert two_services.turns[10].labels["actions"] == ("INFORM", "INFORM_INTENT", "THANK_YOU")


def test_a_limit_on_sgd_still_reaches_dialogues_with_several_services(data):
    dialogues = corpora.sgd(data, "train", limit=400)
    assert len(dialogues) == 400 < segments_of(dialogues)


def test_multiwoz_segments_follow_the_domain(data):
    dialogues = corpora.multiwoz(data, "dev")
    assert (len(dialogues), len(turns_of(dialogues))) == (595, 2 * 4250)
    train_then_restaurant = next(dialogue for dialogue in dialogues if dialogue.id == "MUL1409.json")
    assert [turn.labels["segment"] for turn in train_then_restaurant.turns] == [0] * 8 + [1] * 8
    assert corpora.multiwoz(data, "dev", limit=3) == dialogues[:3]


def test_bangor_has_ten_folds(data):
    recordings = corpora.bangor_topics(data)
    assert len(recordings) == 34
    assert {recording.fold for recording in recordings} == {str(fold) for fold in range(1, 11)}


@pytest.mark.parametrize(
    ("name", "split", "rows", "intents", "outsiders"),
    [
        ("clinc150", "train", 15_000, 150, 0),
        ("clinc150", "train_5", 750, 150, 0),
        ("clinc150", "train_10", 1500, 150, 0),
        ("clinc150", "dev", 3100, 150, 100),
        ("clinc150", "test", 5500, 150, 1000),
        ("banking77", "train", 10_003, 77, 0),
        ("banking77", "train_10", 770, 77, 0),
        ("banking77", "valid", 1540, 77, 0),
        ("banking77", "test", 3080, 77, 0),
        ("smp2017", "train", 2299, 30, 455),
        ("smp2017", "dev", 770, 30, 154),
        ("snips", "train", 13_084, 7, 0),
    ],
)
def test_intent_corpora(data, name, split, rows, intents, outsiders):
    labels = Counter(label for _, label in getattr(corpora, name)(data, split))
    assert (labels.total(), len(labels.keys() - {None}), labels[None]) == (rows, intents, outsiders)


def test_clinc150_domains_cover_its_intents(data):
    named = {intent for intents in corpora.clinc150_domains(data).values() for intent in intents}
    assert named == {intent for _, intent in corpora.clinc150(data, "train_5")}


def test_an_unknown_split_lists_the_splits(tmp_path):
    with pytest.raises(ValueError, match="no split 'train'; use one of dev, test"):
        corpora.superdialseg(tmp_path, "train")
