"""Takes annotations such as `[two](people)` out of an example and keeps where they were."""

import re
from collections.abc import Callable, Sequence

from uptake.schema import Example, Place, Span


def annotated(
    text: str, place: Place, pattern: re.Pattern[str], slots_of: Callable[[str, str], Sequence[str]]
) -> Example:
    """`pattern` captures the words and their note; `slots_of` turns those two into slot names."""
    if "[" not in text:
        return Example(text, (), place)
    parts: list[str] = []
    spans: list[Span] = []
    length = position = 0
    for match in pattern.finditer(text):
        before, inside = text[position : match.start()], match[1]
        if not position and not before:
            inside = inside.lstrip()
        words = inside.strip()
        start = length + len(before) + inside.index(words)
        if words:
            spans += [Span(slot, start, start + len(words)) for slot in slots_of(words, match[2])]
        parts += before, inside
        length += len(before) + len(inside)
        position = match.end()
    return Example(("".join(parts) + text[position:]).rstrip(), tuple(spans), place)
