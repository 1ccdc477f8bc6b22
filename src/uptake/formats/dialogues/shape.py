"""What the corpus readers share: checking a field's type, and saying which turn is at fault."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from uptake.errors import InputError
from uptake.formats.native import whole

T = TypeVar("T")

_KINDS = {str: "text in quotes", list: "a list", dict: "an object", int: "a whole number"}


def field(record: object, key: str, kind: type[T], default: T | None = None) -> T:
    """A field of a JSON object. One with no default is required."""
    if not isinstance(record, dict):
        raise InputError(f'expected an object that holds "{key}"')
    value = record.get(key)
    if value is None and default is not None:
        return default
    if not isinstance(value, kind):
        raise InputError(f'"{key}" must be {_KINDS[kind]}')
    return value


def text_in(record: object, key: str, default: str | None = None) -> str:
    return whole(field(record, key, str, default))


def texts_in(record: object, key: str) -> list[str]:
    values: list[Any] = field(record, key, list, [])
    if not all(isinstance(value, str) for value in values):
        raise InputError(f'"{key}" must be a list of texts in quotes')
    return [whole(value) for value in values]


def alternatives(values: Iterable[str]) -> str | list[str]:
    """One value as itself, and several that are equally right as a list."""
    distinct = list(dict.fromkeys(values))
    return distinct[0] if len(distinct) == 1 else distinct


@contextmanager
def placed(dialogue: str, done: list[Any]) -> Iterator[None]:
    """Names the dialogue in an error, and the turn after those that are `done`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"dialogue {dialogue}, turn {len(done) + 1}: {error.cause}") from None
