"""JSON and JSON Lines: finds the records, and hands each to the reader that its shape calls for."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any

from uptake.conversation import Conversation, Turn
from uptake.errors import InputError
from uptake.formats import messages, native, whisper
from uptake.formats.dialogues import multiwoz, sgd, woz
from uptake.formats.options import Origin, UnknownFormatError
from uptake.formats.text import MAX_BYTES, check_size

Record = tuple[int, Any]  # the line on which a JSON value starts, and the value

_MESSAGE_LISTS = ("messages", "conversation", "conversations", "contents")
_CONVERSATION_IDS = ("conversation", "conversation_id", "dialogue_id", "session_id", "chat_id", "thread_id")
_VALUE = re.compile(r"[^\s\ufeff]")  # files joined end to end may keep their byte order marks
_DECODER = json.JSONDecoder(strict=False)  # allows a typed tab inside a string


def read(text: str, origin: Origin) -> Iterator[Conversation]:
    return _conversations(_records(text, origin), origin)


def read_lines(file: IO[bytes], origin: Origin) -> Iterator[Conversation]:
    """JSON Lines of any size, with one line in memory at a time."""

    def records() -> Iterator[Record]:
        for number, line in enumerate(iter(lambda: file.readline(MAX_BYTES + 1), b""), 1):
            check_size(len(line), f"{origin.name}, line {number}")
            try:
                text = line.decode()
            except UnicodeDecodeError:
                raise origin.error("a file this large must be UTF-8; save it so", number) from None
            yield from _records(text, origin, number)

    return _conversations(records(), origin)


def _records(text: str, origin: Origin, first_line: int = 1) -> Iterator[Record]:
    line, counted, end = first_line, 0, 0
    while match := _VALUE.search(text, end):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        try:
            value, end = _DECODER.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            cause = f"not valid JSON ({error.msg.removesuffix(' at')}); check its quotes, commas and brackets"
            # A line that was cut short is only noticed at the start of the next record.
            runs_on = error.pos >= len(text) or text.startswith(("{", "["), error.pos - error.colno + 1)
            cut_short = runs_on and text.count("\n", counted, error.pos) <= 1
            raise origin.error(cause, line if cut_short else first_line + error.lineno - 1) from None
        except RecursionError:
            raise origin.error("JSON nested hundreds of levels deep; flatten it", line) from None
        except ValueError:
            raise origin.error("a number has thousands of digits; put it in quotes", line) from None
        yield line, value


def _conversations(records: Iterable[Record], origin: Origin) -> Iterator[Conversation]:
    unpacked = (item for record in records for item in _unpacked(*record))
    top = list(islice(unpacked, 2))
    loose: list[Record] = []  # messages that stand alone, one a line
    for number, (line, value) in enumerate(chain(top, unpacked), 1):
        default_id = origin.id if len(top) == 1 else f"{origin.id}-{number}"
        try:
            found = _whole(value, line, default_id, origin)
        except InputError as error:
            raise origin.error(error.cause, line) from None
        if found is not None:
            yield from found
        elif messages.is_message(value):
            loose.append((line, value))
        else:
            kind = UnknownFormatError if number == 1 else InputError
            cause = 'this JSON is no conversation; expected "turns", "messages" or Whisper\'s "segments"'
            raise kind(cause, file=origin.name, line=line)
    yield from _grouped(loose, origin.id, origin)


def _unpacked(line: int, value: Any) -> Iterator[Record]:
    """The conversations in a list of them, or else the value itself."""
    items = value.get("conversations") if isinstance(value, dict) else value
    if isinstance(items, list) and items and (isinstance(items[0], list) or _holder(items[0])):
        yield from ((line, item) for item in items)
    else:
        yield line, value


def _holder(value: object) -> str | None:
    """The key under which a conversation holds what was said."""
    if not isinstance(value, dict):
        return None
    if "turns" in value:
        return "turns"
    if woz.is_dialogue(value):
        return "dialogue"
    return next((key for key in (*_MESSAGE_LISTS, "segments") if isinstance(value.get(key), list)), None)


def _whole(value: Any, line: int, default_id: str, origin: Origin) -> list[Conversation] | None:
    """The conversations in a record, or None if it is not a whole one."""
    if isinstance(value, list):
        if value and not messages.is_message(value[0]):
            return None
        if value and {"start", "end", "text"} <= value[0].keys() and not _is_turn(value[0]):
            return [Conversation(default_id, whisper.turns(value))]
        return list(_grouped([(line, message) for message in value], default_id, origin))
    key = _holder(value)
    if key is None:
        return (
            list(multiwoz.from_data(value)) if isinstance(value, dict) and multiwoz.is_data(value) else None
        )
    if key == "turns":
        return [(sgd.conversation if sgd.is_dialogue(value) else native.from_record)(value, default_id)]
    if key == "dialogue":
        return [woz.conversation(value, default_id)]
    turns: list[Turn]
    if key == "segments":
        turns = whisper.turns(value[key])
    else:
        turns = messages.turns([(line, message) for message in value[key]], origin)
    own_id = native.name_in(value, "id") or _conversation_id(value)
    return [Conversation(own_id or default_id, turns, native.name_in(value, "fold"))]


def _is_turn(message: messages.Message) -> bool:
    return any(key in message for key in ("role", "act", "topic", "segment", "intent", *_CONVERSATION_IDS))


def _conversation_id(value: object) -> str | None:
    ids = map(value.get, _CONVERSATION_IDS) if isinstance(value, dict) else ()
    return next((native.whole(str(found)) for found in ids if isinstance(found, str | int)), None)


def _grouped(loose: list[Record], default_id: str, origin: Origin) -> Iterator[Conversation]:
    context = {*messages.ROLE_KEYS, *messages.SPEAKER_KEYS, *_CONVERSATION_IDS, "act", "topic", "segment"}
    if all(isinstance(value, dict) and "intent" in value and context.isdisjoint(value) for _, value in loose):
        # Texts and their intents: each stands alone.
        for number, turn in enumerate(messages.turns(loose, origin), 1):
            yield Conversation(f"{default_id}-{number}", [turn])
        return
    groups: dict[str, list[Record]] = {}
    for line, value in loose:
        groups.setdefault(_conversation_id(value) or default_id, []).append((line, value))
    for name, group in groups.items():
        yield Conversation(name, messages.turns(group, origin))
