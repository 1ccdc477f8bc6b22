"""The project's own training data: model-written text, and model-made labels for CABNC."""

import io
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

from benchmarks.corpora.sources import lines, members
from uptake.conversation import Conversation, Turn
from uptake.formats import read

DATA = Path(__file__).parent / "data"

ACTS = {
    "s": "statement",
    "q": "question",
    "r": "request",
    "o": "offer",
    "a": "agree",
    "d": "disagree",
    "b": "backchannel",
    "g": "greeting",
    "y": "goodbye",
    "t": "thanks",
    "p": "apology",
    "x": "other",
}


def written_dialogues() -> list[Conversation]:
    """Lines of speaker, act letter and text; `--` starts a new subject."""
    conversations = []
    for name, block in _blocks("dialogues"):
        turns, segment = [], 0
        for line in block:
            if line.strip() == "--":
                segment += 1
            else:
                speaker, act, text = line.split(" ", 2)
                turns.append(Turn(text, speaker, labels={"act": ACTS[act], "segment": segment}))
        conversations.append(Conversation(name, turns))
    return conversations


def written_chats() -> list[Conversation]:
    """Lines of speaker and text; `-- Topic` starts a segment."""
    conversations = []
    for name, block in _blocks("chats"):
        turns, labels = [], {}
        for line in block:
            mark, text = line.split(" ", 1)
            if mark == "--":
                labels = {"topic": _topic(text), "segment": len(turns)}
            else:
                turns.append(Turn(text, mark, labels=labels))
        conversations.append(Conversation(name, turns))
    return conversations


def written_snippets() -> list[Conversation]:
    """A file for each topic and a snippet on each line, its turns joined by ` / `."""
    conversations = []
    for file in sorted((DATA / "topics").glob("*.txt")):
        labels = {"topic": _topic(file.stem), "segment": 0}
        for number, line in enumerate(filter(None, lines(file))):
            turns = [Turn(text, "AB"[i % 2], labels=labels) for i, text in enumerate(line.split(" / "))]
            conversations.append(Conversation(f"{file.stem}-{number}", turns))
    return conversations


def written_requests() -> list[Conversation]:
    """Short messages to a service: a topic on each line, then messages joined by ` | `."""
    rows = (line.split(": ", 1) for line in lines(DATA / "requests.txt"))
    return [
        Conversation("request", [Turn(text, labels={"topic": _topic(topic)})])
        for topic, texts in rows
        for text in texts.split(" | ")
    ]


def cabnc_acts(data: Path) -> list[Conversation]:
    conversations = []
    for name, first, letters in _rows("cabnc_acts.txt"):
        spoken = _cabnc(data, name)[int(first) :]
        turns = [
            # The corpus ends every utterance with a full stop.
            Turn(
                turn.text.rstrip(".") + ("?" if act == "q" else "."), turn.speaker, labels={"act": ACTS[act]}
            )
            for turn, act in zip(spoken, letters, strict=False)
            if act != "."
        ]
        conversations.append(Conversation(name, turns))
    return conversations


def cabnc_more_topics(data: Path, labels: str = "cabnc_topics.txt") -> list[Conversation]:
    """Laid out as `corpora.cabnc_topics` is, from other recordings."""
    conversations = []
    for name, *fields in _rows(labels):
        spoken = _cabnc(data, name)
        turns = []
        for segment, ((start, end), topic) in enumerate(
            zip(pairwise(fields[::2]), fields[1::2], strict=True)
        ):
            said = (turn for turn in spoken[int(start) : int(end)] if turn.text)
            for speaker, run in groupby(said, lambda turn: turn.speaker):
                text = " ".join(turn.text for turn in run)
                turns.append(Turn(text, speaker, labels={"topic": _topic(topic), "segment": segment}))
        conversations.append(Conversation(name, turns))
    return conversations


def _topic(name: str) -> str | None:
    return None if name.strip() == "none" else name.strip()


def _blocks(folder: str) -> list[tuple[str, list[str]]]:
    return [
        (f"{file.stem}-{number}", block.strip().split("\n"))
        for file in sorted((DATA / folder).glob("*.txt"))
        for number, block in enumerate(file.read_text("utf-8").strip().split("\n\n"))
    ]


def _rows(name: str) -> list[list[str]]:
    return [line.split() for line in lines(DATA / name) if not line.startswith("#")]


@cache
def _archive(data: Path) -> dict[str, bytes]:
    return {
        Path(path).stem: text for path, text in members(data / "chat_samples/cabnc.tar.xz", "*.cha").items()
    }


def _cabnc(data: Path, name: str) -> list[Turn]:
    return list(read(io.BytesIO(_archive(data)[name]), format="chat")[0].turns)
