"""The text file from WhatsApp's "Export chat", on iOS or Android."""

import re
from collections.abc import Iterator
from itertools import islice

from uptake.conversation import Conversation, Turn, usual_role
from uptake.formats import speakers
from uptake.formats.options import Origin, UnknownFormatError
from uptake.formats.text import lines
from uptake.formats.times import DATE, stamps

_CLOCK = r"(?:[^\W\d]{1,4}\s?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[^\W\d][\w.\s]{0,11}?)?"
_STAMP = rf"{DATE}[,،]?\s{_CLOCK}"
_START = re.compile(rf"[\u200e\u200f\ufeff ]*(?:\[(?P<ios>{_STAMP})\]|(?P<android>{_STAMP})\s[-–])\s")
_SENDER = re.compile(r'([^:"“\n]{1,100}):(?:\s|$)')  # a notice can quote a group's name, colon and all
_DIRECTION = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# iOS puts a left-to-right mark before its own words, in every language.
_IOS_REMARK = re.compile("\u200e(?:<[^<>\n]{1,200}>|[^\u200e\n]{1,20} omitted)$")
_REMARK = re.compile(r"<This message was edited>$|^[^\n]{1,200}\.\w{2,4} \(file attached\)")
_NOTHING_SAID = re.compile(
    r"<(?:[^\W\d]+(?: [^\W\d]+){1,4}|[^\x00-\x7f]{2,12})>"  # <Media omitted>, in any language
    r"|(?:image|video|audio|sticker|GIF|document|Contact card) omitted|<attached: [^<>]*>"
    r"|(?:This message was deleted|You deleted this message|Missed (?:voice|video) call)\.?|null"
    r"|Messages and calls are end-to-end encrypted\..*"
)


def looks_like(text: str) -> bool:
    filled = (line for _, line in lines(text[:10_000]) if line.strip())
    top = list(islice(filled, 4))
    starts = [bool(_START.match(line)) for line in top]
    return any(starts[:1]) or sum(starts) > 1


def read(text: str, origin: Origin) -> Iterator[Conversation]:
    entries: list[tuple[int, re.Match[str], list[str]]] = []
    title = None
    for number, line in lines(text):
        if start := _START.match(line):
            entries.append((number, start, [line[start.end() :].rstrip()]))
        elif entries:
            entries[-1][2].append(line.rstrip())
        elif line.strip():
            title = title or number
    if title and not entries:
        cause = 'no line starts like "06/01/2027, 18:00 - Ann:"; if this is not from WhatsApp, set format'
        raise UnknownFormatError(cause, file=origin.name)
    if title:
        origin.warn("passed over the text before the first message", title)
    # Notices are dated too, and help to settle the order of day and month.
    written = [(number, (start["ios"] or start["android"]).replace("،", ",")) for number, start, _ in entries]
    turns = []
    for (_, start, parts), stamp in zip(entries, stamps(written, origin, in_order=True), strict=True):
        entry = "\n".join(parts)
        sender = _SENDER.match(entry)
        if sender and (said := _said(entry[sender.end() :].strip(), ios=bool(start["ios"]))):
            name = speakers.tidy(_DIRECTION.sub("", sender[1])).removeprefix("~ ")
            turns.append(Turn(said, name, usual_role(name), stamp.time))
    yield Conversation(origin.id, turns)


def _said(body: str, *, ios: bool) -> str:
    """The sender's own words, without WhatsApp's."""
    if ios and body.startswith("\u200e"):
        return ""
    body = _REMARK.sub("", _DIRECTION.sub("", _IOS_REMARK.sub("", body))).strip()
    first, _, caption = body.partition("\n")
    return caption.strip() if _NOTHING_SAID.fullmatch(first) else body
