"""MultiWOZ in its original `data.json` (2.0, 2.1, 2.4), and in the TSV that the STAR tracker made of it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from uptake.conversation import Conversation, Turn
from uptake.formats import text
from uptake.formats.dialogues.shape import alternatives, field, placed, text_in
from uptake.formats.native import whole
from uptake.formats.options import Origin

_EMPTY = ("", "none", "not mentioned")
_DONTCARE = re.compile(r"(?:do ?n'?t|do not|does not|doesn'?t) ?care")
_YES_OR_NO = {"true": "yes", "free": "yes", "false": "no"}
_SPELLINGS = {
    "hotel.type": {"true": "hotel", "false": "guest house", "guesthouse": "guest house"},
    "hotel.internet": _YES_OR_NO,
    "hotel.parking": _YES_OR_NO,
}
_TSV_COLUMNS = ("# dialogue id", "turn index", "last turn", "system response", "user utterance")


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
            yield from (
                (f"{domain}-{slot}", text_in(values, slot, "")) for slot in values if slot != "booked"
            )


def is_table(content: str) -> bool:
    return content[:1000].lstrip().lower().startswith("\t".join(_TSV_COLUMNS))


def from_table(content: str, origin: Origin) -> Iterator[Conversation]:
    """One exchange a row: the system's turn, the user's, and the state after it. Nothing is quoted."""
    rows = ((number, line.rstrip("\t").split("\t")) for number, line in text.lines(content) if line.strip())
    _, header = next(rows)
    slots = header[len(_TSV_COLUMNS) :]
    dialogues: dict[str, list[Turn]] = {}
    for number, cells in rows:
        if cells == header:  # files joined end to end
            continue
        if len(cells) != len(header):
            cause = f'{len(cells)} cells under a header of {len(header)}; write "none" in an empty slot'
            raise origin.error(cause, number)
        name, _, _, system, user, *values = cells
        turns = dialogues.setdefault(name, [])
        if system:
            turns.append(Turn(system, "system", "system"))
        turns.append(Turn(user, "user", "user", labels={"state": state(zip(slots, values, strict=True))}))
    return (Conversation(name, turns) for name, turns in dialogues.items())
