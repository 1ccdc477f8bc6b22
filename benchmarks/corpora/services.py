"""Task dialogues in the SGD layout, with a new `segment` wherever the active service changes."""

import gzip
import json
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.corpora.sources import split_name
from uptake.conversation import Conversation, Turn, usual_role

Record = dict[str, Any]


def sgd(data: Path, split: str, limit: int | None = None) -> list[Conversation]:
    """Schema-Guided Dialogue, with `actions`: the turn's act names, where its file records them.

    Files are grouped by service, so a `limit` takes its dialogues from files spread over the split.
    """
    name = split_name(split, train="train", dev="dev")
    folders = (data / "sgd" / name, data / "sgd/older/bad1df7" / name)
    files = sorted((file for f in folders for file in f.glob("dialogues_*.json.gz")), key=lambda f: f.name)
    if not files:
        raise FileNotFoundError(f"no dialogue files in {folders[0]}")
    if limit is not None:
        # Steps of the golden ratio leave every prefix of the order evenly spread.
        files = [files[i] for i in sorted(range(len(files)), key=lambda i: i * 0.618034 % 1)]
    conversations = []
    for dialogue in islice((dialogue for file in files for dialogue in _load(file)), limit):
        labels = _segments(dialogue, lambda turn: [frame["service"] for frame in turn["frames"]])
        for turn, known in zip(dialogue["turns"], labels, strict=True):
            if all("actions" in frame for frame in turn["frames"]):
                acts = (action["act"] for frame in turn["frames"] for action in frame["actions"])
                known["actions"] = tuple(dict.fromkeys(acts))
        conversations.append(_conversation(f"{split}-{dialogue['dialogue_id']}", dialogue, labels))
    return conversations


def multiwoz(data: Path, split: str, limit: int | None = None) -> list[Conversation]:
    """The partial copy of MultiWOZ 2.2, which keeps the original cased text."""
    name = split_name(split, train="train", dev="dev")
    return [
        _conversation(dialogue["dialogue_id"], dialogue, _segments(dialogue, _multiwoz_domains))
        for dialogue in _load(data / f"multiwoz/2.2/{name}_partial.json.gz")[:limit]
    ]


def _load(file: Path) -> list[Record]:
    return json.loads(gzip.decompress(file.read_bytes()))


def _multiwoz_domains(turn: Record) -> list[str]:
    """Frames linger after their domain is done, so look for an intent, and best of all an act."""
    frames = [f for f in turn["frames"] if f.get("state", {}).get("active_intent", "NONE") != "NONE"]
    return [frame["service"] for frame in [f for f in frames if f.get("actions")] or frames]


def _segments(dialogue: Record, services_of: Callable[[Record], list[str]]) -> list[Record]:
    """Each turn's labels, holding the number of changes of service so far."""
    # A turn that closes one service and opens another belongs to the one that the talk goes on with.
    active: list[str | None] = []
    following = None
    for turn in reversed(dialogue["turns"]):
        services = services_of(turn)
        if services and following not in services:
            following = services[0]
        active.append(following if services else None)
    labels, segment, current = [], 0, None
    for service in reversed(active):
        if service and current and service != current:
            segment += 1
        current = service or current
        labels.append({"segment": segment})
    return labels


def _conversation(key: str, dialogue: Record, labels: list[Record]) -> Conversation:
    turns = [
        Turn(turn["utterance"].strip(), turn["speaker"].lower(), usual_role(turn["speaker"]), labels=known)
        for turn, known in zip(dialogue["turns"], labels, strict=True)
    ]
    return Conversation(key, turns)
