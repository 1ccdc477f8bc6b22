"""Two-party corpora with the label `segment`, and everyday talk that also has `topic`."""

import json
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from benchmarks.corpora.sources import lines, split_name
from uptake.conversation import Conversation, Turn
from uptake.formats import read


def tiage(data: Path, split: str) -> list[Conversation]:
    """PersonaChat dialogues with their topic shifts marked."""
    name = split_name(split, train="train", dev="dev", test="test")
    dialogues = json.loads((data / f"tiage/anno_{name}.json").read_bytes())
    conversations = []
    for key, rows in dialogues.items():
        segments = accumulate(int(shift == "1") for _, shift in rows)
        turns = zip((text for text, _ in rows), segments, strict=True)
        conversations.append(_alternating(f"{split}-{key}", turns))
    return conversations


def dialseg711(data: Path) -> list[Conversation]:
    """All 711 joined task dialogues; the corpus has no split."""
    conversations = []
    for dialogue in json.loads((data / "dialseg711/dialseg_711.json").read_bytes()):
        segments = [segment for segment, length in enumerate(dialogue["segments"]) for _ in range(length)]
        turns = zip(dialogue["utterances"], segments, strict=True)
        conversations.append(_alternating(str(dialogue["dial_id"]), turns))
    return conversations


def superdialseg(data: Path, split: str) -> list[Conversation]:
    """Help-desk dialogues. The files name no speakers, and the two sides do not always alternate."""
    name = split_name(split, dev="validation", test="test")
    dialogues: dict[str, list[Turn]] = {}
    for line in lines(data / f"superdialseg/segmentation_file_{name}.txt"):
        if line.startswith("call_id_"):
            turns = dialogues[f"{split}-{line}"] = []
        else:
            segment, text = line.split(" ", 1)
            turns.append(Turn(text.strip(), labels={"segment": int(segment)}))
    return [Conversation(key, turns) for key, turns in dialogues.items()]


def bangor_topics(data: Path) -> list[Conversation]:
    """Bangor recordings with model-labelled topics, each with its `fold`. For benchmarks only."""
    return read(data / "topics/bangor.jsonl")


def cabnc_topics(data: Path) -> list[Conversation]:
    """CABNC recordings with model-labelled topics."""
    return read(data / "topics/cabnc.jsonl")


def _alternating(key: str, rows: Iterable[tuple[str, int]]) -> Conversation:
    turns = [Turn(text, "AB"[i % 2], labels={"segment": segment}) for i, (text, segment) in enumerate(rows)]
    return Conversation(key, turns)
