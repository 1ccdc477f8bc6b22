"""Whether a slot's value is the one in its label. There are no synonyms and no label maps."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from uptake.analysis import DONTCARE, Scalar, SlotValue

_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_ARTICLE = re.compile(r"^\s*the\s+")
# With any currency sign or full stop around it.
_NUMBER = re.compile(r"[^\w.-]*(-?)[^\w.-]*((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)\W*")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")


def alternatives(label: object) -> list[Scalar]:
    """The equally right values in one slot's label; none if the slot is empty."""
    values = label if isinstance(label, list | tuple) else [label]
    return [value for value in values if isinstance(value, str | int | float) and str(value).strip()]


def is_right(held: SlotValue, label: object, *, values_only: bool = False) -> bool:
    """Unless `values_only`, a label may give the words ("7pm") in place of their value ("19:00")."""
    choices = alternatives(label)
    if any(same_value(held.value, choice) for choice in choices):
        return True
    if values_only or held.value == DONTCARE:
        return False
    # The word "no" can fill a slot with either truth, depending on the question.
    return any(same_value(held.text, choice) for choice in choices if _truth(choice) is None)


def same_value(a: Scalar, b: Scalar) -> bool:
    if isinstance(a, bool) or isinstance(b, bool):
        return _truth(a) == _truth(b)
    if not isinstance(a, str) or not isinstance(b, str):
        return _number(a) == _number(b)
    if a == b:
        return True
    # A leading zero marks a code or a time: "007" is not "7".
    if not any(re.match(r"\W*0\d", text) for text in (a, b)) and None not in (_number(a), _number(b)):
        return _number(a) == _number(b)
    points = ":" not in a + b  # "1.5 hours" is not "15 hours", but "9.30" is "9:30"
    return _plain(a, points) == _plain(b, points)


def _truth(value: Scalar) -> bool | None:
    return value if isinstance(value, bool) else _TRUTHS.get(_plain(str(value), False))


def _number(value: Scalar) -> Decimal | None:
    if not isinstance(value, str):
        return Decimal(str(value))
    match = _NUMBER.fullmatch(value) if len(value) < 100 else None
    return Decimal(match[1] + match[2].replace(",", "")) if match else None


@lru_cache(maxsize=4096)
def _plain(text: str, points: bool) -> str:
    """Letters, with their marks, and digits. Text that has none, such as "$$", stays as it is."""
    lowered = _ARTICLE.sub("", unicodedata.normalize("NFKC", text).lower())
    parts = _DECIMAL_POINT.split(lowered) if points else [lowered]
    kept = ("".join(c for c in part if unicodedata.category(c)[0] in "LMN") for part in parts)
    return ".".join(kept) or lowered.strip()
