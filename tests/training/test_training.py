import json
import random
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

import uptake
from uptake.models import open_model
from uptake.schema import Schema, Topic
from uptake.tagger import Features, Tagger, Tagging
from uptake.training import train
from uptake.training.examples import Example
from uptake.training.loop import fit, train_tagger
from uptake.training.settings import Settings

THINGS = ["pump", "valve", "boiler", "fan", "filter", "meter"]


def inspection(talk, thing, rng):
    """ "Okay" has one tag after an order and another after a report, so context must be used."""
    order, report = (f"Check the {thing} now.", "order"), (f"The {thing} is leaking.", "report")
    pairs = [(order, ("Okay.", "comply")), (report, ("Okay.", "noted"))]
    turns = [turn for _ in range(4) for turn in rng.choice(pairs)]
    return talk(*((text, {"act": act}) for text, act in turns))


@pytest.fixture(scope="module")
def acts_model(tmp_path_factory, talk):
    folder = tmp_path_factory.mktemp("models") / "acts"
    rng = random.Random(0)
    train("acts", [inspection(talk, thing, rng) for thing in THINGS], folder)
    return folder


@pytest.mark.parametrize("live", [False, True])
def test_learns_any_tag_set_with_context(acts_model, talk, live):
    unseen = inspection(talk, "heater", random.Random(5))
    turns = uptake.load(models=acts_model).analyze(unseen, live=live)
    assert [turn.act.name for turn in turns] == [turn.labels["act"] for turn in unseen.turns]
    assert len({turn.act.name for turn in turns}) == 4


def test_a_model_refuses_another_encoder(acts_model, multilingual):
    with pytest.raises(uptake.ModelError, match="trained on the encoder english"):
        uptake.load(models=acts_model, encoder=multilingual)


def test_bad_models_are_named(acts_model, tmp_path):
    with pytest.raises(uptake.ModelError, match=r"no manifest\.json"):
        uptake.load(models=tmp_path)
    with pytest.raises(uptake.ModelError, match="name one"):
        uptake.load(models=[acts_model, acts_model])
    copy = shutil.copytree(acts_model, tmp_path / "copy")
    (copy / "forward.onnx").write_bytes(b"half a file")
    with pytest.raises(uptake.ModelError, match="damaged"):
        uptake.load(models=copy)
    manifest = json.loads((copy / "manifest.json").read_text())
    (copy / "manifest.json").write_text(json.dumps({**manifest, "format": 99}))
    with pytest.raises(uptake.ModelError, match="newer Uptake"):
        uptake.load(models=copy)


def test_saving_replaces_a_model_but_never_other_files(talk, tmp_path):
    data = [talk(("my dog barks", {"topic": "pets"}), ("the rent is due", {"topic": "money"}))]
    for _ in range(2):
        train("topics", data, tmp_path / "model")
    (tmp_path / "model/notes.txt").write_text("mine")
    with pytest.raises(uptake.ModelError, match="new or empty folder"):
        train("topics", data, tmp_path / "model")
    assert (tmp_path / "model/notes.txt").read_text() == "mine"
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_saving_never_replaces_another_programs_model(talk, tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "theirs"}')
    (tmp_path / "model.onnx").write_text("theirs")
    with pytest.raises(uptake.ModelError, match="new or empty folder"):
        train("topics", [talk(("my dog barks", {"topic": "pets"}))], tmp_path)
    assert (tmp_path / "model.onnx").read_text() == "theirs"


@pytest.mark.parametrize("exchanges", [False, True])
def test_the_saved_graphs_compute_what_the_network_does(nlu, tmp_path, exchanges):
    rng = np.random.default_rng(0)
    turns = [
        Features(
            rng.normal(size=10).astype("f"), rng.integers(1, 50, 3).tolist(), rng.normal(size=3).tolist()
        )
        for _ in range(9)
    ]
    example = Example.of(turns, rng.integers(3, size=9), rng.normal(size=(9, 2)).astype("f"))
    settings = Settings(hidden=8, exchanges=exchanges, members=2)
    train_tagger("acts", ["a", "b", "c"], [example], [], nlu.encoder, tmp_path / "model", settings)
    tagging = Tagging(Tagger(open_model(tmp_path / "model")), hindsight=True)
    saved = np.array([tagging.step(turn) for turn in turns]), tagging.review(example.late)

    inputs = (example.dense.astype("f"), np.concatenate(example.grams).astype(int), np.arange(0, 27, 3))
    inputs += (example.side, example.late, np.ones((1, 9), bool))
    networks = [fit([example], [], 3, replace(settings, seed=seed)) for seed in (0, 1000)]  # as it trained
    votes = torch.stack([torch.stack(network(*map(torch.tensor, inputs))) for network in networks])
    for ours, theirs in zip(saved, votes.softmax(3).mean(0).detach(), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=0.03)
        assert np.ptp(ours, axis=0).max() > 0.3


JARGON = {
    "falcon": [
        "the pump seals are worn",
        "order new gaskets",
        "the pressure drops overnight",
        "the valve leaks",
    ],
    "heron": ["the logo needs more colour", "print the brochure", "the font is too small", "redo the poster"],
}


def test_topics_improve_with_training_and_small_talk_stays_out(talk, tmp_path):
    schema = Schema(topics=(Topic("falcon", "project Falcon"), Topic("heron", "project Heron")))
    data = [
        talk(*((text, {"topic": name}) for text in texts[shift:] + texts[:shift]))
        for name, texts in JARGON.items()
        for shift in range(4)
    ]
    texts = [
        "water is leaking from the pump again",
        "can we change the colours on the poster",
        "hi, how are you",
    ]

    def topics(**models):
        return [answer.topic.name for answer in uptake.load(schema, **models).parse_many(texts)]

    train("topics", data, tmp_path / "model", schema=schema)
    assert topics() != ["falcon", "heron", None]
    assert topics(models=tmp_path / "model") == ["falcon", "heron", None]
    with pytest.raises(uptake.ModelError, match="lacks the schema's topic 'swift'"):
        uptake.load({"topics": ["falcon", "swift"]}, models=tmp_path / "model")
    with pytest.raises(uptake.InputError, match="no topic 'falcon'"):
        train("topics", data, tmp_path / "other", schema=Schema(topics=(Topic("heron"),)))


def test_training_on_some_everyday_topics_keeps_the_others(talk, tmp_path):
    train("topics", [talk(("the gearbox is grinding", {"topic": "Car"}))], tmp_path / "model")
    assert uptake.load(models=tmp_path / "model").parse("she sings in a jazz band").topic.name == "Music"


def test_segments_alone_train_the_boundaries(talk, tmp_path):
    def log(rng):
        turns = []
        for segment in range(3):
            texts = ["Roger that.", *(f"The {rng.choice(THINGS)} is fine." for _ in range(rng.randint(2, 4)))]
            turns += [(text, {"segment": segment}) for text in texts]
        return talk(*turns)

    rng = random.Random(0)
    train("topics", [log(rng) for _ in range(8)], tmp_path / "model")
    turns = uptake.load(models=tmp_path / "model").analyze(log(rng))
    assert [turn.topic.starts for turn in turns] == [turn.text == "Roger that." for turn in turns]


def test_an_intent_model_adds_to_the_schema(examples, talk, tmp_path):
    data = [talk(("I left my bag in the cab", {"intent": "taxi.lost"}), ("sing to me", {"intent": None}))]
    train("intents", data, tmp_path / "model")
    nlu = uptake.load(examples / "bot.yml", models=tmp_path / "model")
    answers = nlu.parse_many(["I left my coat in your cab", "book a taxi", "sing to me"])
    assert [(one.intent.name, one.intent.domain) for one in answers] == [
        ("taxi.lost", "taxi"),
        ("taxi.book", "taxi"),
        (None, None),
    ]


@pytest.mark.parametrize(
    ("task", "turns", "message"),
    [
        ("acts", ["hello"], "act"),
        ("acts", [("hello", {"act": "a"})], "at least two"),
        ("acts", [("你好", {"act": "a"}), ("再见", {"act": "b"})], "multilingual"),
        ("topics", [("hello", {"segment": 0})], "never changes"),
        ("intents", [("hello", {"intent": None})], "out of scope"),
    ],
)
def test_unusable_data_is_refused_and_nothing_is_saved(talk, tmp_path, task, turns, message):
    with pytest.raises(uptake.InputError, match=message):
        train(task, [talk(*turns)], tmp_path / "model")
    assert not list(tmp_path.iterdir())
