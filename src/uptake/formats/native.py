"""Uptake's own JSON Lines: one conversation a line, with labels on the turns."""

import json
import math
import os
import re
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from uptake.conversation import LABELS, Conversation, Turn, usual_role
from uptake.errors import InputError
from uptake.formats.times import from_epoch

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
STATE_LISTS = ("requested", "mentions", "domains")


def write(conversations: Iterable[Conversation], path: str | PathLike[str]) -> None:
    """Save conversations so that `uptake.read` gives them back. The file appears whole or not at all."""
    target = Path(path)
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            for conversation in conversations:
                file.write(json.dumps(to_record(conversation), ensure_ascii=False) + "\n")
        partial.replace(target)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror}); choose another path", file=path) from None
    finally:
        if partial.exists():
            partial.unlink()


def to_record(conversation: Conversation) -> dict[str, Any]:
    turns = []
    for turn in conversation.turns:
        time = turn.time and turn.time.isoformat()
        fields = {"speaker": turn.speaker, "role": turn.role, "text": turn.text, "time": time}
        turns.append({**_known(**fields, start=turn.start, end=turn.end, raw=turn.raw), **turn.labels})
    return _known(id=conversation.id, fold=conversation.fold, turns=turns)


def from_record(record: Mapping[str, Any], default_id: str) -> Conversation:
    """One parsed line as a conversation. Its errors leave the file and line to the caller."""
    if not isinstance(record.get("turns"), list):
        raise InputError('"turns" must be a list, as in "turns": [{"text": "hello"}]')
    turns, foreign = [], foreign_keys(record["turns"])
    for number, fields in enumerate(record["turns"], 1):
        try:
            turns.append(turn_from(fields, foreign))
        except InputError as error:
            raise InputError(f"turn {number}: {error.cause}") from None
    return Conversation(name_in(record, "id") or default_id, turns, name_in(record, "fold"))


def foreign_keys(turns: Iterable[object]) -> tuple[str, ...]:
    """Logs have "mentions" of their own, of people. Such keys are labels only beside a `state`."""
    return (
        ()
        if any(isinstance(turn, dict) and isinstance(turn.get("state"), dict) for turn in turns)
        else STATE_LISTS
    )


def turn_from(fields: object, foreign: Collection[str]) -> Turn:
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
        raise InputError('a turn needs a "text" in quotes, as in {"text": "hello"}')
    speaker, role = name_in(fields, "speaker"), name_in(fields, "role")
    if role and not usual_role(role):
        raise InputError(f'"role" is {role[:40]!r}; use "user" or "system", and put names in "speaker"')
    return Turn(
        text=whole(fields["text"]),
        speaker=speaker,
        role=usual_role(role or speaker),
        time=_time(name_in(fields, "time")),
        start=seconds_in(fields, "start"),
        end=seconds_in(fields, "end"),
        raw=name_in(fields, "raw"),
        labels=labels_in({key: value for key, value in fields.items() if key not in foreign}),
    )


def labels_in(fields: Mapping[str, Any]) -> dict[str, Any]:
    labels = {key: fields[key] for key in LABELS if key in fields}
    for key, value in labels.items():
        if key == "state":
            _check_state(value)
        elif key in ("requested", "domains"):
            labels[key] = _names(key, value)
        elif key == "mentions":
            labels[key] = _mentions(value, fields.get("text"))
        elif key != "segment" or not isinstance(value, int):
            name = name_in(fields, key)
            labels[key] = name and name.strip()
    # Unlike a null intent or topic, these say nothing when null.
    return {key: value for key, value in labels.items() if value is not None or key not in STATE_LISTS}


def name_in(fields: Mapping[str, Any], key: str) -> str | None:
    """A field that holds text. Ids and speakers are often written as numbers."""
    value = fields.get(key)
    if isinstance(value, bool | list | dict):
        raise InputError(f'"{key}" must be text in quotes, or null')
    return None if value is None else whole(str(value))


def seconds_in(fields: Mapping[str, Any], key: str) -> float | None:
    if fields.get(key) is None:
        return None
    try:
        seconds = float(fields[key])
    except (TypeError, ValueError, OverflowError):
        raise InputError(f'"{key}" must be a number of seconds, such as 12.5') from None
    return seconds if math.isfinite(seconds) else None  # pandas writes NaN for a missing number


def whole(text: str) -> str:
    """JSON can spell half an emoji, which nothing later could print or tokenise."""
    return text if text.isascii() else _HALF_CHARACTER.sub("\ufffd", text)


def _time(value: str | None) -> datetime | None:
    if not value:
        return None
    try:
        return from_epoch(value) or datetime.fromisoformat(value)
    except ValueError:
        raise InputError(f'"time" is {value[:40]!r}; write it like "2027-01-06T18:00:00"') from None


def _check_state(state: object) -> None:
    if state is None:
        return
    if isinstance(state, dict):
        values = (
            item for value in state.values() for item in (value if isinstance(value, list) else [value])
        )
        if not any(isinstance(item, list | dict) for item in values):
            return
    raise InputError('"state" must map slot names to values, as in {"restaurant.people": 2}')


def _names(key: str, names: object) -> list[str] | None:
    if names is None:
        return None
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        example = "restaurant.phone" if key == "requested" else "restaurant"
        raise InputError(f'"{key}" must be a list of names, as in ["{example}"]')
    return [whole(name).strip() for name in names]


def _mentions(mentions: object, text: object) -> list[dict[str, Any]] | None:
    if mentions is None:
        return None
    if not isinstance(mentions, list) or not all(map(_is_mention, mentions)):
        example = '[{"slot": "restaurant.people", "value": 2, "start": 12, "end": 15}]'
        raise InputError(f'"mentions" must be a list of slots and values, as in {example}')
    found = []
    for mention in mentions:
        slot, value, start, end = map(mention.get, ("slot", "value", "start", "end"))
        length = len(text) if isinstance(text, str) else math.inf
        spanned = type(start) is int and type(end) is int and 0 <= start < end <= length
        if not spanned and (start, end) != (None, None):
            raise InputError(
                f'the mention of {slot[:40]!r} is not within the text; count "start" and "end" in '
                "characters from 0, or leave both out"
            )
        value = whole(value) if isinstance(value, str) else value
        found.append({"slot": whole(slot).strip(), "value": value, "start": start, "end": end})
    return found


def _is_mention(mention: object) -> bool:
    return (
        isinstance(mention, dict)
        and isinstance(mention.get("slot"), str)
        and isinstance(mention.get("value"), str | int | float)
    )


def _known(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}
