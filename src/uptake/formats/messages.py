"""JSON chat logs: messages with a role and content, as chat APIs take and give them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from uptake.conversation import Role, Turn, usual_role
from uptake.errors import InputError
from uptake.formats.native import foreign_keys, labels_in, name_in, seconds_in, whole
from uptake.formats.options import Origin
from uptake.formats.times import stamps

Message = Mapping[str, Any]

CONTENT_KEYS = ("content", "text", "parts", "value", "message", "utterance")
ROLE_KEYS = ("role", "from")
SPEAKER_KEYS = ("speaker", "name", "author", "sender", "sender_name", "user")
_TIME_KEYS = ("time", "timestamp", "created_at", "date")
_ASSISTANT = ("assistant", "model", "gpt", "ai", "bot", "agent")
_NOT_SPOKEN = ("developer", "tool", "function", "ipython", "observation", "function_call")
_TOOL_ITEMS = ("function_call", "function_call_output", "reasoning")


def is_message(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    if "role" in value or "text" in value or value.get("type") in _TOOL_ITEMS:
        return True
    return any(key in value for key in CONTENT_KEYS) and any(key in value for key in (*SPEAKER_KEYS, "from"))


def turns(messages: Sequence[tuple[int | None, Any]], origin: Origin) -> list[Turn]:
    """The turns among (line, message) pairs."""
    for number, (line, message) in enumerate(messages, 1):
        if not is_message(message):
            raise origin.error(f'message {number} should look like {{"role": "user", "content": "hi"}}', line)
    roles = [(_first(message, ROLE_KEYS) or "").strip().casefold() for _, message in messages]
    # "system" is the other party only if it answers a user and no assistant does.
    answers = "user" in roles and "system" in roles[roles.index("user") :]
    assisted = any(role in _ASSISTANT for role in roles)
    system_speaks = answers and not assisted
    foreign = foreign_keys(message for _, message in messages)
    found = []
    written = []
    for (line, message), role in zip(messages, roles, strict=True):
        # Uptake's own turns have "text", and there "system" is always a party.
        prompt = role == "system" and not system_speaks and ("text" not in message or assisted)
        if prompt or role in _NOT_SPOKEN or message.get("type") in _TOOL_ITEMS:
            continue
        try:
            turn = _turn(message, role, foreign)
        except InputError as error:
            raise origin.error(error.cause, line) from None
        if turn:
            found.append(turn)
            written.append((line, _first(message, _TIME_KEYS) or ""))
    return [
        replace(turn, time=stamp.time, start=stamp.seconds if turn.start is None else turn.start)
        for turn, stamp in zip(found, stamps(written, origin), strict=True)
    ]


def _turn(message: Message, role_name: str, foreign: Sequence[str]) -> Turn | None:
    key = next((key for key in CONTENT_KEYS if key in message), None)
    if key is None and not any(key in message for key in ("tool_calls", "function_call")):
        raise InputError('a message has no "content"; put what was said there')
    text = whole(_text(message[key])) if key else ""
    fields = {key: value for key, value in message.items() if key not in foreign} | {"text": text}
    # A line of `uptake analyze` output holds predictions, which must not pass for labels.
    labels = {} if "index" in message and "conversation" in message else labels_in(fields)
    if not text.strip() and not labels:
        return None  # only a tool call or a picture
    speaker = _first(message, (*SPEAKER_KEYS, *ROLE_KEYS))
    role: Role | None = "system" if role_name in _ASSISTANT else usual_role(role_name) or usual_role(speaker)
    start, end = seconds_in(message, "start"), seconds_in(message, "end")
    return Turn(text, speaker, role, None, start, end, name_in(message, "raw"), labels)


def _text(content: object) -> str:
    parts = content if isinstance(content, list) else [content]
    texts = []
    for part in parts:
        if isinstance(part, dict):
            # Pictures, tool use and a model's private reasoning are parts too.
            if isinstance(part.get("text"), str) and not part.get("thought"):
                texts.append(part["text"])
            elif part is content and "type" not in part:
                raise InputError('"content" must be text, or a list of parts that have a "text"')
        elif isinstance(part, list):
            raise InputError('"content" must be text, or a list of parts that have a "text"')
        elif part is not None:
            texts.append(str(part))
    return "\n".join(texts)


def _first(message: Message, keys: Sequence[str]) -> str | None:
    for key in keys:
        value = message.get(key)
        if isinstance(value, dict):  # "author": {"name": "Ann"}
            value = value.get("name")
        if isinstance(value, str | int | float) and value != "":
            return whole(str(value))
    return None
