"""WebVTT and SRT, which differ only in what this reader passes over."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from uptake.conversation import Conversation
from uptake.formats import speakers
from uptake.formats.cues import Cue, join, run_on
from uptake.formats.options import Origin, UnknownFormatError
from uptake.formats.text import lines
from uptake.formats.times import seconds

_TIMING = re.compile(r"([\d:.,]{3,20})\s*-->\s*([\d:.,]{3,20})(?:\s|$)")
_ASIDE = re.compile(r"\ufeff?(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>")
_TAG = re.compile(
    r"</?(?:[bcisuv]|font|lang|ruby|rt|span)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}", re.IGNORECASE
)
_NEW_VOICE = re.compile(r"(?:>>+|[-–](?![\d-]))\s*")

Block = tuple[float, float, list[str]]  # start, end, lines of text


def read(text: str, origin: Origin) -> Iterator[Conversation]:
    blocks = _blocks(text, origin)
    if "><c>" in text:
        _unroll(blocks)
    cues = [cue for block in blocks for cue in _cues(*block) if cue.text]
    if not any(cue.speaker for cue in cues):
        cues = _named(cues)
    yield Conversation(origin.id, join(cues))


def _blocks(text: str, origin: Origin) -> list[Block]:
    rows = [(number, line.strip()) for number, line in lines(text)]
    filled = [at for at, (_, line) in enumerate(rows) if line]
    blocks: list[Block] = []
    aside = False
    for at, following in pairwise([*filled, None]):
        assert at is not None
        number, line = rows[at]
        fresh = at == 0 or not rows[at - 1][1]
        if timing := _TIMING.match(line):
            start, end = seconds(timing[1]), seconds(timing[2])
            if start is None or end is None:
                raise _bad_timing(origin, number)
            blocks.append((start, end, []))
            aside = False
        elif re.match(r"\d[\d:.,\s]{4,20}-+ ?>|\S{0,20} --> \d+:\d", line):
            raise _bad_timing(origin, number)
        elif fresh and _ASIDE.match(line) and not (blocks and not blocks[-1][2]):
            aside = True
        elif (
            following is not None
            and _TIMING.match(rows[following][1])
            and _is_id(line, fresh, following - at)
        ):
            continue
        elif blocks and not aside:
            blocks[-1][2].append(line)
    if not blocks and filled and not _ASIDE.match(rows[filled[0]][1]):
        cause = (
            'no cue has a line like "00:00:01.000 --> 00:00:02.500"; if these are not subtitles, set format'
        )
        raise UnknownFormatError(cause, file=origin.name)
    return blocks


def _is_id(line: str, fresh: bool, gap: int) -> bool:
    """Whether the last line before a timing names that cue, and is not the end of the cue before."""
    if line.isdigit():  # some files lack the blank line above the number, and some have one under it too
        return fresh or gap == 1
    return fresh and gap == 1


def _bad_timing(origin: Origin, line: int) -> Exception:
    return origin.error('cannot read this timing; write it like "00:00:01.000 --> 00:00:02.500"', line)


def _unroll(blocks: list[Block]) -> None:
    """YouTube's automatic captions show each line again at the top of the next cue."""
    last = None
    for _, _, shown in blocks:
        bare = [_TAG.sub("", line).strip() for line in shown]
        if bare and bare[0] == last:
            del shown[0]
        last = bare[-1] if bare else last


def _cues(start: float, end: float, shown: list[str]) -> Iterator[Cue]:
    """One cue for each voice in a block."""
    parts = [None, *_VOICE.split("\n".join(shown))]
    for voice, said in zip(parts[::2], parts[1::2], strict=True):
        speaker = speakers.tidy(html.unescape(voice or "")) or None
        groups: list[tuple[bool, list[str]]] = []
        for line in html.unescape(_TAG.sub("", said or "")).split("\n"):
            line = " ".join(line.split())
            mark = None if speaker else _NEW_VOICE.match(line)
            if (
                mark
                or not groups
                or (not speaker and _starts_with_name(line) and _starts_with_name(groups[0][1][0]))
            ):
                groups.append((bool(mark), []))
            groups[-1][1].append(line[mark.end() :] if mark else line)
        for new_voice, group in groups:
            yield Cue(run_on(group), speaker, start, end, new_voice)


def _starts_with_name(line: str) -> bool:
    label = speakers.split(line)
    return label is not None and bool(speakers.among([label[0], None]))


def _named(cues: list[Cue]) -> list[Cue]:
    """Take speakers from `Name:` prefixes, if the file uses them."""
    labels = [speakers.split(cue.text) for cue in cues]
    names = speakers.among([label and label[0] for label in labels])
    given = [label[0] for label in labels if label and label[0] in names]
    cast = len(names) > 1 and (len(given) > len(names) or all(map(str.isupper, names)))
    opens = bool(labels and labels[0] and labels[0][0] in names) and (len(given) > 1 or given[0].isupper())
    if not (cast or opens or len(given) * 2 > len(cues)):
        return cues  # a stray "Remember: ..." among cues with no speakers
    # Zoom names every cue that it can. Captioners name a speaker once, until the next one takes over.
    carried = all(before != after for before, after in pairwise(given))
    named: list[Cue] = []
    for cue, label in zip(cues, labels, strict=True):
        if label and label[0] in names:
            named.append(cue._replace(speaker=label[0], text=label[1]))
        elif carried and named and not cue.new_voice:
            named.append(cue._replace(speaker=named[-1].speaker))
        else:
            named.append(cue)
    return named
