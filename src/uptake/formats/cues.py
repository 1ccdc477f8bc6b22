"""Timed pieces of speech, joined into turns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from uptake.conversation import Turn, usual_role

# With no speaker to go by, a turn ends at a pause this long, or once it has this many characters.
PAUSE_SECONDS = 1.5
LONGEST = 300

_SENTENCE_END = re.compile(r"""[.?!…。？！؟।]["'”’)\]」]{0,3}$""")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")  # Chinese and Japanese


class Cue(NamedTuple):
    text: str
    speaker: str | None
    start: float | None
    end: float | None
    new_voice: bool = False  # marked as somebody else, though not as whom


def join(cues: Iterable[Cue]) -> list[Turn]:
    groups: list[list[Cue]] = []
    length = 0
    for cue in cues:
        if not cue.text:
            continue
        if not groups or not _continues(groups[-1][-1], cue, length):
            groups.append([])
            length = 0
        groups[-1].append(cue)
        length += len(cue.text)
    return [
        Turn(
            text=run_on(cue.text for cue in group),
            speaker=group[0].speaker,
            role=usual_role(group[0].speaker),
            start=min((cue.start for cue in group if cue.start is not None), default=None),
            end=max((cue.end for cue in group if cue.end is not None), default=None),
        )
        for group in groups
    ]


def run_on(pieces: Iterable[str]) -> str:
    """Lines of one text, with a space between them in the scripts that use one."""
    parts: list[str] = []
    for piece in filter(None, pieces):
        parts.append(piece if not parts or _UNSPACED.match(parts[-1][-1] + piece[0]) else f" {piece}")
    return "".join(parts)


def _continues(before: Cue, cue: Cue, length: int) -> bool:
    if cue.speaker or before.speaker:
        return cue.speaker == before.speaker
    paused = cue.start is not None and before.end is not None and cue.start - before.end >= PAUSE_SECONDS
    return not (cue.new_voice or paused or length >= LONGEST or _SENTENCE_END.search(before.text))
