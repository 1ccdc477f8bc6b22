"""Telling "Ann: hello" from other lines that have a colon in them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

# Not the colon of a clock time, a URL, a Windows path or a smiley. Markdown's bold may wrap the name.
_LABEL = re.compile(
    r"(?:\*\*)?([^:：\s*][^:：*]{0,59})(?:\*\*)?[:：](?![/\\]|-?[()]|(?<=\d.)\d\d)(?:\*\*(?=\s|$))?"
)
_SENTENCE = re.compile(r"""[?!;"“”。，？！、=<>]|\w{5}\. """)
_PARTICLES = frozenset(("al", "bin", "da", "de", "del", "der", "di", "du", "la", "le", "van", "von", "y"))
_HEADINGS = frozenset(
    (
        *("agenda", "attendees", "date", "duration", "example", "location", "mailto", "meeting", "note"),
        *("participants", "ps", "p.s.", "subject", "summary", "time", "title", "topic", "transcript"),
    )
)


def tidy(name: str) -> str:
    """One spelling for a name, whatever spaces and accent characters it was typed with."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def split(line: str) -> tuple[str, str] | None:
    """What could be a speaker's name at the start of a line, and the rest of the line."""
    match = _LABEL.match(line)
    if not match or _SENTENCE.search(match[1]):
        return None
    name = tidy(match[1])
    if name[0] + name[-1] == "[]":  # WhisperX's [SPEAKER_00]
        name = name[1:-1].strip()
    return (name, line[match.end() :].strip()) if any(map(str.isalnum, name)) else None


def among(candidates: Sequence[str | None]) -> set[str]:
    """Which candidates, one for each line of a file or None, are names."""
    counts = Counter(filter(None, candidates))
    possible = {name for name, count in counts.items() if name.casefold() not in _HEADINGS or count > 2}
    if counts.total() == len(candidates):  # where every line has a label, even "ann's phone" is one
        return possible if len(candidates) > 2 else set(filter(_short, possible))
    capitals = any(name[0].isupper() and counts[name] > 1 for name in possible)
    return {name for name in possible if _like_a_name(name, capitals) or (counts[name] > 1 and _short(name))}


def _like_a_name(name: str, capitals: bool) -> bool:
    words = name.partition("(")[0].split() or [name]
    if len(words) == 1:
        # Scripts with no spaces or capitals have short names.
        uncased = name.lower() == name.upper() and not name.isascii()
        return len(words[0]) <= 6 if uncased else not (capitals and name[0].islower())
    named = [word for word in words if word not in _PARTICLES]
    numbered = len(words) == 2 and words[1].isdigit()
    return numbered or (0 < len(named) <= 4 and not any(word[0].islower() for word in named))


def _short(name: str) -> bool:
    return len(name.partition("(")[0].split()) <= 4
