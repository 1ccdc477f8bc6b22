"""Intent corpora, as rows of text and intent. An intent of None is out of scope."""

import csv
import json
from pathlib import Path

from benchmarks.corpora.sources import lines, split_name

Rows = list[tuple[str, str | None]]


def clinc150(data: Path, split: str) -> Rows:
    """150 intents. Only `dev` and `test` have out-of-scope rows."""
    name = split_name(split, train="train", train_5="train_5", train_10="train_10", dev="val", test="test")
    if name.startswith("train_"):
        return _parallel(data / "clinc150/fewshot" / name)
    splits = json.loads((data / "clinc150/data_full.json").read_bytes())
    outsiders = [] if name == "train" else splits[f"oos_{name}"]
    return [(text, intent) for text, intent in splits[name]] + [(text, None) for text, _ in outsiders]


def clinc150_domains(data: Path) -> dict[str, list[str]]:
    """The intents of each of the ten domains."""
    return json.loads((data / "clinc150/domains.json").read_bytes())


def banking77(data: Path, split: str) -> Rows:
    """77 intents. `valid` is drawn from `train`, so it serves only the few-shot splits."""
    name = split_name(
        split,
        train="train.csv",
        train_5="fewshot/train_5",
        train_10="fewshot/train_10",
        valid="fewshot/valid",
        test="test.csv",
    )
    path = data / "banking77" / name
    if not path.suffix:
        return _parallel(path)
    with path.open(encoding="utf-8", newline="") as file:
        return [(row["text"].strip(), row["category"]) for row in csv.DictReader(file)]


def smp2017(data: Path, split: str) -> Rows:
    """30 Chinese domains; the class `chat` is out of scope."""
    name = split_name(split, train="train", dev="dev")
    rows = [line.split("\t") for line in lines(data / f"smp2017/derived/{name}.tsv")[1:]]
    return [(text, None if label == "chat" else label) for text, label in rows]


def snips(data: Path, split: str) -> Rows:
    """Seven intents, in the lower-cased and tokenised split of Goo et al."""
    return _parallel(data / "snips" / split_name(split, train="train", dev="valid", test="test"))


def _parallel(folder: Path) -> Rows:
    rows = zip(lines(folder / "seq.in"), lines(folder / "label"), strict=True)
    return [(" ".join(text.split()), label.strip()) for text, label in rows]
