"""The JSON that Whisper and WhisperX write: timed segments, with speakers if it was diarised."""

from collections.abc import Iterator

from uptake.conversation import Turn
from uptake.errors import InputError
from uptake.formats.cues import Cue, join
from uptake.formats.native import name_in, seconds_in, whole


def turns(segments: list[object]) -> list[Turn]:
    return join(_cues(segments))


def _cues(segments: list[object]) -> Iterator[Cue]:
    for number, segment in enumerate(segments, 1):
        if not isinstance(segment, dict) or not isinstance(segment.get("text"), str):
            raise InputError(f'segment {number} needs a "text" in quotes')
        text = whole(segment["text"]).strip()
        yield Cue(text, name_in(segment, "speaker"), seconds_in(segment, "start"), seconds_in(segment, "end"))
