"""Plain text with `Name: what they said` on each line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from uptake.conversation import Conversation, Turn, usual_role
from uptake.formats import speakers
from uptake.formats.cues import run_on
from uptake.formats.options import Origin, UnknownFormatError
from uptake.formats.text import lines
from uptake.formats.times import DATE, HALF_DAY, stamps

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,6})?"
_STAMP = rf"(?:{DATE}[, T]{{1,3}})?{_CLOCK}(?:\s?{HALF_DAY}|Z|[+-]\d\d:\d\d(?!:))?"
_LEADING = re.compile(rf"[\[(]?({_STAMP})(?:\s?(?:-+>?|–)\s?{_STAMP})?(?:[\])]\s*|\s+|$)(?:[-–|]\s+)?")
_AFTER_NAME = re.compile(rf"([^:：]{{1,60}}?)\s[\[(]?({_STAMP})[\])]?\s?(?=[:：](?!\d))")
# Otter, Teams and Zoom put the name and the time on a line of their own.
_HEADING = re.compile(rf"(?:\[([^\]]{{1,60}})\]\s|([^:：]{{1,60}}?)(?:\s{{2,8}}|\t))({_STAMP})")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in a log saved from a terminal
_TITLE_LINES = 10


class _Line(NamedTuple):
    number: int
    indent: int
    whole: str
    name: str | None  # it may yet prove to be no name
    said: str
    stamp: str


def read(text: str, origin: Origin) -> Iterator[Conversation]:
    parsed = [_parse(number, line) for number, line in lines(_COLOUR.sub("", text)) if line.strip()]
    names = speakers.among([line.name for line in parsed if line.name or line.said])
    named = [at for at, line in enumerate(parsed) if line.name in names]
    recurring = len(named) > len(names)
    if named and (recurring or named[0] == 0 or (len(named) > 1 and named[0] <= _TITLE_LINES)):
        if any(line.said for line in parsed[: named[0]]):
            origin.warn("passed over the text before the first speaker", parsed[0].number)
        groups = _by_speaker(parsed, names)
    elif parsed and origin.in_folder and not origin.options.format:  # most likely a read-me
        raise UnknownFormatError(
            'no line is like "Ann: hello"; to read it, name it by itself', file=origin.name
        )
    else:
        groups = [[_unnamed(line)] for line in parsed if line.name or line.said]
    times = stamps([(group[0].number, group[0].stamp) for group in groups], origin)
    turns = [
        Turn(said, group[0].name, usual_role(group[0].name), stamp.time, stamp.seconds)
        for group, stamp in zip(groups, times, strict=True)
        if (said := run_on(line.said for line in group))
    ]
    yield Conversation(origin.id, turns)


def _parse(number: int, line: str) -> _Line:
    whole = rest = line.strip()
    indent = len(line) - len(line.lstrip())
    stamp = ""
    if match := _HEADING.fullmatch(whole):
        return _Line(number, indent, whole, speakers.tidy(match[1] or match[2]), "", match[3])
    if match := _LEADING.match(whole):
        stamp, rest = match[1], whole[match.end() :]
    elif (match := _AFTER_NAME.match(whole)) and whole[match.start(2) - 1] in "[(":
        stamp, rest = match[2], match[1] + whole[match.end() :]
    name, said = speakers.split(rest) or (None, rest)
    return _Line(number, indent, whole, name, said, stamp)


def _unnamed(line: _Line) -> _Line:
    """The line with nothing taken off but a time stamp that is plainly one ("10:30 suits me" has none)."""
    match = _LEADING.match(line.whole)
    if match and (line.whole[0] in "[(" or line.stamp.count(":") > 1 or match.end() == len(line.whole)):
        return line._replace(name=None, said=line.whole[match.end() :])
    return line._replace(name=None, said=line.whole, stamp="")


def _by_speaker(parsed: list[_Line], names: set[str]) -> list[list[_Line]]:
    groups: list[list[_Line]] = []
    heard: set[str | None] = set()
    above = ""  # a stamp on a line of its own
    for at, line in enumerate(parsed):
        indented = bool(groups) and line.indent > groups[-1][0].indent and line.name not in heard
        before_name = at + 1 < len(parsed) and parsed[at + 1].name in names
        if line.name in names and not indented:
            groups.append([line._replace(stamp=line.stamp or above)])
            heard.add(line.name)
            above = ""
        elif not (line.name or line.said):
            # Unless it is the reply that an empty "Ann:" was waiting for.
            if groups and len(groups[-1]) == 1 and not groups[-1][0].said and before_name:
                groups[-1].append(line._replace(said=line.whole))
            else:
                above = line.stamp
        elif groups:
            groups[-1].append(_unnamed(line))
    return groups
