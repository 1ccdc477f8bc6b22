import json
import shutil

import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import hf_hub_download
from hypothesis import given, settings
from hypothesis import strategies as st

import uptake
from uptake.encoder import PRESETS, Encoder

TEXTS = [
    "book a table for two at 7pm",
    "The parcel that I ordered three weeks ago from your warehouse has still not been sent, and nobody "
    "can tell me why, so I would like my money back.",
]


def reference(name, text):
    """The sentence vector as the model's publishers work it out."""
    tokens = transformers.AutoTokenizer.from_pretrained(name)(text, return_tensors="pt")
    with torch.no_grad():
        states = transformers.AutoModel.from_pretrained(name)(**tokens).last_hidden_state
    return torch.nn.functional.normalize(states.mean(1))[0].numpy()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("minilm")
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        shutil.copyfile(hf_hub_download(PRESETS["english"], name), path / name)
    return path


@pytest.mark.parametrize(
    ("preset", "least"), [("english", 0.96), ("multilingual", 0.995), ("accurate", 0.99)]
)
def test_agrees_with_the_published_model(preset, least):
    encoder = Encoder(preset)
    for text in TEXTS:
        assert encoder.encode(text).vector @ reference(PRESETS[preset], text) > least


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.text(max_size=60), min_size=4, max_size=8))
def test_a_text_is_encoded_the_same_whatever_it_is_batched_with(nlu, texts):
    for text, batched in zip(texts, nlu.encoder.encode_many(texts), strict=True):
        np.testing.assert_allclose(batched.pools, nlu.encoder.encode(text).pools, atol=1e-5)


@pytest.mark.parametrize("repeats", [40, 400])
def test_the_end_of_a_long_text_is_read(nlu, repeats):
    opening = "well I was just saying that " * repeats
    dog, bank = (nlu.encoder.encode(opening + end * 20) for end in ("puppies bark. ", "mortgage rates. "))
    dogs = nlu.encoder.encode("dogs").vector
    assert len(dog.ids) > 6 * repeats
    assert dog.vector @ dogs > bank.vector @ dogs + 0.005


def test_a_folder_gives_the_same_answers_with_the_bundled_models(nlu, examples, folder):
    text = "please cancel my taxi"
    assert uptake.load(examples / "bot.yml", encoder=folder).parse(text) == nlu.parse(text)


def test_works_offline_after_the_first_use(command, nlu, tmp_path):
    done = command("parse", "hello", env={"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path)})
    assert (done.returncode, done.stderr) == (0, "")
    assert "greeting" in done.stdout


def test_offline_on_first_use_names_the_fix_which_works(command, folder, tmp_path):
    env = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), "UPTAKE_CACHE": str(tmp_path / "cache")}
    done = command("parse", "hello", env=env)
    assert done.returncode == 2
    assert "UPTAKE_ENCODER" in done.stderr
    assert "greeting" in command("parse", "hello", env={**env, "UPTAKE_ENCODER": str(folder)}).stdout


def test_bundled_models_never_run_on_another_encoder(folder, tmp_path):
    config = json.loads((folder / "config.json").read_text())
    shutil.copytree(folder, tmp_path / "short")
    (tmp_path / "short/config.json").write_text(json.dumps({**config, "num_hidden_layers": 5}))
    with pytest.warns(uptake.UptakeWarning, match="acts are null"):
        nlu = uptake.load({"intents": ["book a taxi", "play music"]}, encoder=tmp_path / "short")
    answer = nlu.parse("call me a cab")
    assert answer.act is None
    assert answer.intent.ranking[0].name == "book a taxi"


def test_bad_encoders_are_named(folder, tmp_path):
    with pytest.raises(uptake.ModelError, match="english, multilingual, accurate"):
        Encoder("englsh")
    with pytest.raises(uptake.ModelError, match=r"needs config\.json"):
        Encoder(tmp_path)
    shutil.copytree(folder, tmp_path / "cut")
    (tmp_path / "cut/model.safetensors").write_bytes(b"half a file")
    with pytest.raises(uptake.ModelError, match="damaged"):
        Encoder(tmp_path / "cut")


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("帮我订一张明天的火车票", "Chinese or Japanese"),
        ("Где мой заказ?", "Cyrillic"),
        ("أين طلبي", "Arabic"),
        ("a table at 北京 Duck House for two", None),
        ("Ça va très bien, señor", None),
        ("ｈｅｌｌｏ 𝓽𝓱𝓮𝓻𝓮", None),
        ("👍 ¯\\_(ツ)_/¯ ok then fine", None),
    ],
)
def test_knows_which_scripts_it_can_read(nlu, multilingual, text, script):
    assert nlu.encoder.unreadable(text) == script
    assert multilingual.unreadable(text) is None
