"""Each state corpus against the counts that come with it, and against its schema."""

import pytest

from benchmarks import corpora


def user_turns(conversations):
    return [turn for one in conversations for turn in one.turns if turn.role == "user"]


def checked(schema, conversations):
    """The numbers of dialogues and user turns, once every slot in a label is known to be the schema's."""
    labels = [turn.labels for one in conversations for turn in one.turns]
    named = {slot for known in labels for key in ("state", "requested") for slot in known.get(key, ())}
    named |= {mention["slot"] for known in labels for mention in known.get("mentions", ())}
    assert named <= {slot.name for slot in schema.slots}
    return len(conversations), len(user_turns(conversations))


def test_sgd_and_its_rewordings(data):
    schema, conversations = corpora.sgd_states(data, "dev")
    assert checked(schema, conversations) == (2482, 24_363)
    rewordings = corpora.sgd_x(data, "dev")
    assert len(rewordings) == 5
    for other in rewordings:
        assert [(s.type, s.values) for s in other.slots] == [(s.type, s.values) for s in schema.slots]
        assert [intent.domain[:-1] for intent in other.intents] == [
            intent.domain for intent in schema.intents
        ]


@pytest.mark.parametrize(
    ("split", "labels", "counts"),
    [("dev", "2.1", (1000, 7371)), ("dev", "2.4", (100, 731)), ("test", "2.4", (999, 7368))],
)
def test_multiwoz(data, split, labels, counts):
    assert checked(*corpora.multiwoz_states(data, split, labels)) == counts


def test_2_4_labels_sit_on_the_same_text(data):
    old = {one.id: one for one in corpora.multiwoz_states(data, "dev")[1]}
    new = corpora.multiwoz_states(data, "dev", "2.4")[1]
    pairs = list(zip(user_turns(new), user_turns(old[one.id] for one in new), strict=True))
    assert all(a.text == b.text for a, b in pairs)
    assert 0.5 < sum(a.labels == b.labels for a, b in pairs) / len(pairs) < 0.9


def test_there_are_no_2_4_training_labels(tmp_path):
    with pytest.raises(ValueError, match="use one of dev, test"):
        corpora.multiwoz_states(tmp_path, "train", "2.4")


def test_a_multiwoz_sample(data):
    sample = corpora.multiwoz_few(data, "1p_v1")
    assert (len(sample), len(user_turns(sample))) == (78, 524)


@pytest.mark.parametrize("language", ["en", "de", "it"])
def test_woz_labels_are_in_its_ontology(data, language):
    schema, conversations = corpora.woz_states(data, "train", language)
    assert checked(schema, conversations) == (600, 2536)
    allowed = {
        slot.name: {"dontcare", *(v.name for v in slot.values)} for slot in schema.slots if slot.values
    }
    assert all(
        v in allowed[slot] for turn in user_turns(conversations) for slot, v in turn.labels["state"].items()
    )
    assert [slot.ask_only for slot in schema.slots] == [False] * 3 + [True] * 4


def test_snips_spans(data):
    rows = corpora.snips_spans(data)
    values = [(slot, text[start:end]) for _, text, spans in rows for slot, start, end in spans]
    assert (len(rows), len({row[0] for row in rows}), len(dict(values))) == (13_784, 7, 39)
    assert all(value and value == value.strip() for _, value in values)
