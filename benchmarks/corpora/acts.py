"""Corpora whose turns carry the label `act`."""

import json
import zipfile
from pathlib import Path

from benchmarks.corpora.sources import members, split_name
from uptake.conversation import Conversation, Turn

_NOT_IN_THE_USUAL_MRDA_SPLIT = ("Bmr013", "Bmr018")


def swda(data: Path, split: str) -> list[Conversation]:
    """Switchboard's clean-text edition: 41 tags, with `+` merged into the utterance it continues."""
    return _piped(data / "swda/swda_clean_text.tar.xz", split)


def mrda(data: Path, split: str) -> list[Conversation]:
    """ICSI meetings with the five basic tags, split 51/11/11."""
    meetings = _piped(data / "mrda/mrda_text.tar.xz", split)
    return [meeting for meeting in meetings if meeting.id not in _NOT_IN_THE_USUAL_MRDA_SPLIT]


def dailydialog(data: Path, split: str) -> list[Conversation]:
    """Written everyday dialogues with four acts."""
    wanted = split_name(split, train="train", dev="validation", test="test")
    with zipfile.ZipFile(data / "dailydialog/data.zip") as archive:
        dialogues = json.loads(archive.read("data/dialogues.json"))
    conversations = []
    for dialogue in dialogues:
        if dialogue["data_split"] == wanted:
            turns = [
                Turn(t["utterance"], "AB"[i % 2], labels={"act": t["dialogue_acts"]["binary"][0]["intent"]})
                for i, t in enumerate(dialogue["turns"])
            ]
            conversations.append(Conversation(dialogue["dialogue_id"], turns))
    return conversations


def _piped(archive: Path, split: str) -> list[Conversation]:
    """One file a conversation, with lines of `speaker|text|tag`, then perhaps finer tags."""
    folder = split_name(split, train="train", dev="val", test="test")
    conversations = []
    for path, content in members(archive, f"{folder}/*.txt").items():
        rows = [line.split("|") for line in content.decode().splitlines()]
        turns = [Turn(text, speaker, labels={"act": tag}) for speaker, text, tag, *_ in rows]
        conversations.append(Conversation(Path(path).stem, turns))
    return conversations
