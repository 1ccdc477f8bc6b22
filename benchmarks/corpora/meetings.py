"""The AMI and ICSI meetings: AMI's own acts and topics, and QMSum's topic spans."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate, groupby
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from benchmarks.corpora.sources import members, split_name
from uptake.conversation import Conversation, Turn

_NITE = "{http://nite.sourceforge.net/}"
_LONGEST_LULL = 10  # turns; a longer stretch that no QMSum span covers is a segment of its own


def ami(data: Path, split: str) -> list[Conversation]:
    """One turn for each dialogue act that has words, with `act` and, where marked, `segment`.

    The official partition covers the scenario meetings; the one other with acts goes to `train`.
    """
    wanted = split_name(split, train="training", dev="development", test="unseen")
    files = members(data / "ami/ami_manual_subset.tar.xz", "*.xml")
    tags = {
        e.get(f"{_NITE}id"): e.get("name") for e in fromstring(files["ami/ontologies/da-types.xml"]).iter()
    }
    partition = {
        meeting.get("observation"): meeting.get("seen_type") or meeting.get("visibility", "training")
        for meeting in fromstring(files["ami/corpusResources/meetings.xml"])
    }
    speakers = defaultdict(list)
    for path in files:
        if path.endswith(".dialog-act.xml"):
            meeting, speaker, *_ = Path(path).name.split(".")
            speakers[meeting].append(speaker)
    return [_ami_meeting(m, speakers[m], files, tags) for m in speakers if partition[m] == wanted]


def qmsum(data: Path, split: str) -> list[Conversation]:
    """Meetings with `segment`. Ids begin `Product/` (AMI) or `Academic/` (ICSI, as in MRDA)."""
    folder = split_name(split, train="train", dev="val", test="test")
    conversations = []
    for path, content in members(data / "qmsum/qmsum_ami_icsi.tar.xz", f"*/{folder}/*.json").items():
        meeting = json.loads(content)
        spoken = meeting["meeting_transcripts"]
        turns = [
            Turn(text, turn["speaker"], labels={"segment": segment})
            for turn, segment in zip(spoken, _qmsum_segments(meeting["topic_list"], len(spoken)), strict=True)
            if (text := _written(turn["content"]))
        ]
        conversations.append(Conversation(f"{path.split('/')[0]}/{Path(path).stem}", turns))
    return conversations


def _written(tokens: str) -> str:
    """Transcribers' tokens as ordinary text; empty where there are no words."""
    text = " ".join(re.sub(r"\{\w+\}|@", " ", tokens).split())
    text = re.sub(r"(?<=[A-Za-z])_", "", text)  # L_C_D_
    text = re.sub(r" (?=[.,?!:;]|'(?:s|m|d|re|ve|ll)\b)", "", text).replace(" - ", "-")
    return text.lstrip(".,?!:; ") if re.search(r"\w", text) else ""


def _qmsum_segments(topics: list[dict], length: int) -> list[int]:
    spans = sorted((int(a), int(b), i) for i, t in enumerate(topics) for a, b in t["relevant_text_span"])
    owners: list[int | None] = [None] * length
    for first, last, topic in spans:  # where spans overlap, the later one wins
        for i in range(first, min(last + 1, length)):
            owners[i] = topic
    segments: list[int] = []
    segment, current = -1, None
    for owner, run in groupby(owners):
        size = len(list(run))
        if owner != current and (owner is not None or size > _LONGEST_LULL):
            segment, current = segment + 1, owner
        elif segment < 0 and size > _LONGEST_LULL:
            segment = 0
        segments += [max(segment, 0)] * size
    return segments


def _ami_meeting(meeting: str, speakers: list[str], files: dict[str, bytes], tags: dict) -> Conversation:
    words = [word for s in speakers for word in fromstring(files[f"ami/words/{meeting}.{s}.words.xml"])]
    places = {word.get(f"{_NITE}id"): place for place, word in enumerate(words)}

    def covered(element: Element) -> list[Element]:
        ranges = [_ids(child) for child in element.iter(f"{_NITE}child")]
        return [w for ids in ranges if ids[0] in places for w in words[places[ids[0]] : places[ids[-1]] + 1]]

    topics = files.get(f"ami/topics/{meeting}.topic.xml")
    owners = {w: i for i, topic in enumerate(fromstring(topics)) for w in covered(topic)} if topics else {}

    acts = []
    for speaker in speakers:
        start = 0.0
        for act in fromstring(files[f"ami/dialogueActs/{meeting}.{speaker}.dialog-act.xml"]):
            said = [word for word in covered(act) if word.tag == "w"]
            if not (text := _written(" ".join(word.text or "" for word in said))):
                continue
            times = [
                float(time) for word in said for key in ("starttime", "endtime") if (time := word.get(key))
            ]
            times = times or [start]  # a few words are untimed: keep them after the speaker's last act
            start = times[0]
            pointer = act.find(f"{_NITE}pointer")
            labels = {} if pointer is None else {"act": tags[_ids(pointer)[0]]}
            acts.append(
                (Turn(text, speaker, start=start, end=max(times), labels=labels), owners.get(said[0], 0))
            )
    acts.sort(key=lambda act: act[0].start)

    # Speakers overlap, so remarks on the old topic trail into the new one; a segment never goes back.
    segments = accumulate((owner for _, owner in acts), max)
    turns = [
        replace(turn, labels={**turn.labels, "segment": segment}) if owners else turn
        for (turn, _), segment in zip(acts, segments, strict=True)
    ]
    return Conversation(meeting, turns)


def _ids(link: Element) -> list[str]:
    """The one id that a link names, or the first and last of a range."""
    return re.findall(r"id\(([^)]+)\)", link.attrib["href"])
