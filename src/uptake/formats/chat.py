"""TalkBank's CHAT transcripts (.cha). Each utterance is a turn."""

import re
from collections.abc import Iterator

from uptake.conversation import Conversation, Turn, usual_role
from uptake.formats.chat_markup import readable, translation
from uptake.formats.options import Origin
from uptake.formats.text import lines

_TIER = re.compile(r"([*%])([^\s:]+)\s?:(.*)", re.DOTALL)
_BULLET = re.compile("\x15[^\x15]*\x15")
# Today's marks hold only the milliseconds; older ones put %snd:"file"_ first.
_SPAN = re.compile("[\x15_](\\d{1,12})_(\\d{1,12})-?\x15")


def read(text: str, origin: Origin) -> Iterator[Conversation]:
    wanted = origin.options.tier and origin.options.tier.removeprefix("%").casefold()
    utterances: list[tuple[str, str]] = []  # speaker, main line
    chosen: dict[int, str] = {}  # the wanted tier, by utterance
    for number, line in _entries(text):
        if line.startswith(("@", "\ufeff@")):
            continue
        tier = _TIER.match(line)
        if not tier:
            raise origin.error(
                'a CHAT line starts with "@", "*CODE:" or "%tier:", or with a tab to continue the one above',
                number,
            )
        if tier[1] == "*":
            utterances.append((tier[2], tier[3]))
        elif tier[2].casefold() == wanted and utterances:
            chosen[len(utterances) - 1] = tier[3]
    if wanted and utterances and not chosen:
        origin.warn(f"has no %{wanted} tier, so the main lines are used")
    turns = [_turn(speaker, line, chosen.get(at, "")) for at, (speaker, line) in enumerate(utterances)]
    yield Conversation(origin.id, turns)


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Headers and tiers, each with its continuation lines joined on."""
    first = 0
    parts: list[str] = []
    for number, line in lines(text):
        if not line.strip():
            continue
        if parts and line[0] not in " \t":
            yield first, " ".join(parts)
            parts = []
        if not parts:
            first = number
        parts.append(line.strip())
    if parts:
        yield first, " ".join(parts)


def _turn(speaker: str, line: str, translated: str) -> Turn:
    spans = _SPAN.findall(line)
    raw = " ".join(_BULLET.sub(" ", line).split())
    return Turn(
        text=(translated and translation(_BULLET.sub(" ", translated))) or readable(raw),
        speaker=speaker,
        role=usual_role(speaker),
        start=int(spans[0][0]) / 1000 if spans else None,
        end=int(spans[-1][1]) / 1000 if spans else None,
        raw=raw,
    )
