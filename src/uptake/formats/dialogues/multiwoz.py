"""MultiWOZ in its original `data.json` (2.0, 2.1, 2.4), and in the TSV that the STAR tracker made of it."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from uptake.conversation import Conversation, Turn
from uptake.formats import text
from uptake.formats.dialogues.shape import alternatives, field, placed, text_in, texts_in
from uptake.formats.native import whole
from uptake.formats.options import Origin

_EMPTY = ("", "none", "not mentioned")
_DONTCARE = re.compile(r"do(?:es)? ?n[o'’]?t ?care")
_YES_OR_NO = {"true": "yes", "free": "yes", "false": "no"}
_SPELLINGS = {
    "hotel.type": {"true": "hotel", "false": "guest house", "guesthouse": "guest house"},
    "hotel.internet": _YES_OR_NO,
    "hotel.parking": _YES_OR_NO,
}
_COLUMNS = ("# dialogue id", "turn index", "last turn", "system response", "user utterance")
_HEADER = re.compile(
    rf'^"?{_COLUMNS[0]}"?(?P<separator>[\t,;])'
    + "(?P=separator)".join(f'"?{name}"?' for name in _COLUMNS[1:]),
    re.IGNORECASE | re.MULTILINE,
)


def state(values: Iterable[tuple[str, str]]) -> dict[str, str | list[str]]:
    """MultiWOZ's slots and values, such as ("hotel-book day", "friday|monday"), as a `state` label."""
    found = (_label(slot, value) for slot, value in values)
    return {slot: alternatives(choices) for slot, choices in found if choices}


@lru_cache(maxsize=8192)
def _label(slot: str, value: str) -> tuple[str, tuple[str, ...]]:
    name = slot.strip().lower().replace("-book ", "-").replace("-", ".", 1)
    spellings = _SPELLINGS.get(name, {})
    choices = []
    for choice in map(str.strip, value.split("|")):
        if _DONTCARE.fullmatch(choice.lower()):
            choices.append("dontcare")
        elif choice.lower() not in _EMPTY:
            choices.append(spellings.get(choice.lower(), choice))
    return name, tuple(choices)


def is_data(record: dict[str, Any]) -> bool:
    first = next(iter(record.values()), None)
    return isinstance(first, dict) and isinstance(first.get("log"), list) and "turns" not in record


def from_data(record: dict[str, Any]) -> Iterator[Conversation]:
    for name, dialogue in record.items():
        turns: list[Turn] = []
        with placed(name, turns):
            for number, entry in enumerate(field(dialogue, "log", list)):
                said = text_in(entry, "text")
                if number % 2 == 0:
                    turns.append(Turn(said, "user", "user"))
                    continue
                # The wizard wrote down the state while answering.
                if domains := field(entry, "metadata", dict, {}):
                    turns[-1] = Turn(turns[-1].text, "user", "user", labels={"state": state(_noted(domains))})
                turns.append(Turn(said, "system", "system"))
        yield Conversation(whole(name), turns)


def _noted(domains: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for domain, parts in domains.items():
        for part in ("semi", "book"):
            values = field(parts, part, dict, {})
            for slot in (slot for slot in values if slot != "booked"):
                # MultiWOZ 2.2, converted to this layout, lists a slot's alternatives.
                several = isinstance(values[slot], list)
                yield (
                    f"{domain}-{slot}",
                    "|".join(texts_in(values, slot)) if several else text_in(values, slot, ""),
                )


def is_table(content: str) -> bool:
    return _HEADER.search(content, 0, 5000) is not None


def from_table(content: str, origin: Origin) -> Iterator[Conversation]:
    """One exchange a row: the system's turn, the user's, and the state after it."""
    rows = _rows(content, origin)
    _, header = next(rows)
    slots = header[len(_COLUMNS) :]
    dialogues: dict[str, list[Turn]] = {}
    for number, cells in rows:
        if cells == header:  # files joined end to end
            continue
        if len(cells) != len(header):
            fix = 'keep each row on one line, with "none" in an empty slot'
            raise origin.error(f"{len(cells)} cells under a header of {len(header)}; {fix}", number)
        name, _, _, system, user, *values = cells
        turns = dialogues.setdefault(name, [])
        if system:
            turns.append(Turn(system, "system", "system"))
        turns.append(Turn(user, "user", "user", labels={"state": state(zip(slots, values, strict=True))}))
    return (Conversation(name, turns) for name, turns in dialogues.items())


def _rows(content: str, origin: Origin) -> Iterator[tuple[int, list[str]]]:
    """The header and the rows under it, without empty cells at their ends."""
    header = _HEADER.search(content)
    assert header
    separator, above = header["separator"], content.count("\n", 0, header.start())
    for number, line in islice(text.lines(content), above, None):
        # As published nothing is quoted, so quotes are part of the text. A spreadsheet saves it otherwise.
        published = separator == "\t" and not line.startswith('"')
        try:
            cells = line.split("\t") if published else next(csv.reader([line], delimiter=separator))
        except csv.Error:
            raise origin.error("a quoted cell is too long; save it with tabs and no quotes", number) from None
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield number, cells
