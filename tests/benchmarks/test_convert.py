from collections import Counter

import pytest
import yaml
from click.testing import CliRunner

from benchmarks import corpora
from benchmarks.convert import main
from uptake.formats import read


def convert(corpus, data, out):
    return CliRunner().invoke(main, [corpus, "--data", str(data), "-o", str(out)])


def test_conversations_come_back_unchanged(data, tmp_path):
    assert convert("tiage", data, tmp_path).exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dev.jsonl", "test.jsonl", "train.jsonl"]
    assert read(tmp_path / "test.jsonl") == corpora.tiage(data, "test")


@pytest.mark.parametrize(("corpus", "language"), [("smp2017", "zh"), ("banking77", "en")])
def test_intent_corpora_come_back_as_turns_and_as_schemas(data, tmp_path, corpus, language):
    assert convert(corpus, data, tmp_path).exit_code == 0
    rows = getattr(corpora, corpus)(data, "train")
    assert [(t.text, t.labels["intent"]) for c in read(tmp_path / "train.jsonl") for t in c.turns] == rows

    schema, names = (yaml.safe_load((tmp_path / name).read_bytes()) for name in ("train.yml", "names.yml"))
    examples = [(text, name) for name, intent in schema["intents"].items() for text in intent["examples"]]
    assert Counter(examples + [(text, None) for text in schema.get("out_of_scope", [])]) == Counter(rows)
    assert schema["language"] == language
    assert names == {"language": language, "intents": list(schema["intents"])}


def test_a_missing_corpus_is_named(tmp_path):
    result = convert("tiage", tmp_path, tmp_path / "out")
    assert result.exit_code == 2
    assert "anno_train.json" in result.output


def test_multiwoz_states_come_back_with_their_schema(data, tmp_path):
    assert convert("multiwoz_states", data, tmp_path).exit_code == 0
    assert read(tmp_path / "dev_2.4.jsonl") == corpora.multiwoz_states(data, "dev", "2.4")[1]
    assert len(read(tmp_path / "train_5p_v3.jsonl")) == 394
    assert len(yaml.safe_load((tmp_path / "schema.yml").read_bytes())["domains"]) == 5
