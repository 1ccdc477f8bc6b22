"""Dialogues labelled with their state, each with the schema that its labels are named by."""

import gzip
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.corpora.sources import split_name
from uptake import formats
from uptake.conversation import Conversation
from uptake.formats.dialogues import multiwoz
from uptake.formats.schemas import read_schema
from uptake.schema import Schema, Slot, Value

FEW = ("1p_v1", "1p_v2", "1p_v3", "5p_v3")

# WOZ describes no slots, so these are model-written.
_WOZ_DESCRIPTIONS = {
    "en": {
        "area": "part of town the restaurant is in",
        "food": "type of food or cuisine",
        "price range": "price range of the restaurant",
        "address": "address of the restaurant",
        "name": "name of the restaurant",
        "phone": "phone number of the restaurant",
        "postcode": "postcode of the restaurant",
    },
    "de": {
        "gegend": "Stadtteil, in dem das Restaurant liegt",
        "essen": "Art des Essens oder der Küche",
        "preisklasse": "Preisklasse des Restaurants",
        "adresse": "Adresse des Restaurants",
        "name": "Name des Restaurants",
        "telefon": "Telefonnummer des Restaurants",
        "postleitzahl": "Postleitzahl des Restaurants",
    },
    "it": {
        "area": "zona della città in cui si trova il ristorante",
        "cibo": "tipo di cibo o di cucina",
        "prezzo": "fascia di prezzo del ristorante",
        "indirizzo": "indirizzo del ristorante",
        "nome": "nome del ristorante",
        "telefono": "numero di telefono del ristorante",
        "codice postale": "codice postale del ristorante",
    },
}


def sgd_states(data: Path, split: str) -> tuple[Schema, list[Conversation]]:
    """Schema-Guided Dialogue. Its ids repeat across splits, so each gains its split's name."""
    name = split_name(split, train="train", dev="dev", test="test")
    schema = read_schema(data / "sgd" / name / "schema.json")
    folders = (data / "sgd" / name, data / "sgd/older/bad1df7" / name)
    files = sorted((file for f in folders for file in f.glob("dialogues_*.json*")), key=lambda f: f.name)
    if not files:
        raise FileNotFoundError(f"no dialogue files in {folders[0]}")
    return schema, [replace(one, id=f"{split}-{one.id}") for one in formats.stream(files)]


def sgd_x(data: Path, split: str) -> list[Schema]:
    """The five rewordings of a split's schema. Domains, intents and slots keep the original's order."""
    name = split_name(split, train="train", dev="dev", test="test")
    return [read_schema(data / f"sgd/sgd_x/data/v{number}/{name}/schema.json") for number in range(1, 6)]


def multiwoz_states(data: Path, split: str, labels: str = "2.1") -> tuple[Schema, list[Conversation]]:
    """MultiWOZ in STAR's text. Labels "2.4" are approximate on test, and cover 100 dialogues of dev."""
    if labels not in ("2.1", "2.4"):
        raise ValueError(f'no labels are called {labels!r}; use "2.1" or "2.4"')
    name = split_name(split, **({"train": "train"} if labels == "2.1" else {}), dev="dev", test="test")
    schema = read_schema(data / "multiwoz/schema.yml")
    conversations = formats.read(data / f"multiwoz/2.1-star/{name}.tsv.gz")
    if labels == "2.4":
        states = _test_states(data) if name == "test" else _dev_states(data)
        slots = {slot.name for slot in schema.slots}
        conversations = [_relabelled(one, states[one.id], slots) for one in conversations if one.id in states]
    return schema, conversations


def multiwoz_few(data: Path, name: str) -> list[Conversation]:
    """One of IC-DST's samples of 1% or 5% of the training dialogues, with 2.1 labels."""
    if name not in FEW:
        raise ValueError(f"no sample is called {name!r}; use one of {', '.join(FEW)}")
    ids = {turn["ID"] for turn in _load(data / f"multiwoz/icdst/train_{name}.json.gz")}
    return [one for one in multiwoz_states(data, "train")[1] if one.id in ids]


def woz_states(data: Path, split: str, language: str) -> tuple[Schema, list[Conversation]]:
    """WOZ 2.0, with the values of its ontology. In "de" and "it" the system still speaks English."""
    name = split_name(split, train="train", dev="validate", test="test")
    if language not in _WOZ_DESCRIPTIONS:
        raise ValueError(f"WOZ has no language {language!r}; use one of {', '.join(_WOZ_DESCRIPTIONS)}")
    listed = json.loads((data / f"woz2/ontology_dstc2_{language}.json").read_bytes())["informable"]
    slots = tuple(
        Slot(slot, None, "list", description, tuple(map(Value, dict.fromkeys(listed[slot]))))
        if slot in listed
        else Slot(slot, None, "text", description, ask_only=True)
        for slot, description in _WOZ_DESCRIPTIONS[language].items()
    )
    return Schema(language, slots=slots), formats.read(data / f"woz2/woz_{name}_{language}.json.gz")


def snips_spans(data: Path) -> list[tuple[str, str, list[tuple[str, int, int]]]]:
    """SNIPS's training messages: the intent, the cased text, and each slot with its start and end."""
    files = sorted(data.glob("snips/original/*/train_*_full.json"))
    if not files:
        raise FileNotFoundError(f"no training files in {data / 'snips/original'}")
    rows = []
    for file in files:
        # PlayMusic spells an emoji as two surrogates, which going through UTF-16 joins.
        content = file.read_bytes().decode("utf-8", "surrogatepass").encode("utf-16", "surrogatepass")
        for intent, messages in json.loads(content.decode("utf-16")).items():
            rows += [(intent, *_joined(message["data"])) for message in messages]
    return rows


def _joined(chunks: list[dict[str, str]]) -> tuple[str, list[tuple[str, int, int]]]:
    text, spans = "", []
    for chunk in chunks:
        words = chunk["text"]
        if "entity" in chunk and words.strip():
            start = len(text) + len(words) - len(words.lstrip())
            spans.append((chunk["entity"], start, start + len(words.strip())))
        text += words
    return text, spans


def _load(file: Path) -> list[dict[str, Any]]:
    return json.loads(gzip.decompress(file.read_bytes()))


def _dev_states(data: Path) -> dict[str, dict[int, dict[str, str]]]:
    states: dict[str, dict[int, dict[str, str]]] = {}
    for turn in _load(data / "multiwoz/icdst/mw24_10p_dev.json.gz"):
        states.setdefault(turn["ID"], {})[turn["turn_id"]] = turn["slot_values"]
    return states


def _test_states(data: Path) -> dict[str, dict[int, dict[str, str]]]:
    """The log holds what each turn changed, but not what it deleted."""
    states: dict[str, dict[int, dict[str, str]]] = {}
    for turn in _load(data / "multiwoz/2.4/rule_based_predictions.json.gz"):
        known, number = states.setdefault(turn["dialogue_id"], {}), turn["turn_id"]
        known[number] = (known[number - 1] if number else {}) | turn["ground_truth"]
    return states


def _relabelled(
    conversation: Conversation, states: dict[int, dict[str, str]], slots: set[str]
) -> Conversation:
    turns = list(conversation.turns)
    places = [place for place, turn in enumerate(turns) if turn.role == "user"]
    for place, number in zip(places, sorted(states), strict=True):
        state = {
            slot: value for slot, value in multiwoz.state(states[number].items()).items() if slot in slots
        }
        turns[place] = replace(turns[place], labels={"state": state})
    return replace(conversation, turns=turns)
