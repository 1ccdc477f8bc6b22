"""Lengths of time: "2 nights", "an hour and a half", "1h30"."""

from dataclasses import dataclass

from uptake.values.language import NUMBER, ORDINAL, words
from uptake.values.tokens import Line

DAY = 86400
_SECONDS = {
    "seconds": 1,
    "minutes": 60,
    "hours": 3600,
    "h": 3600,
    "days": DAY,
    "night": DAY,
    "nights": DAY,
    "weeks": 7 * DAY,
    "fortnights": 14 * DAY,
    "months": 30 * DAY,
    "years": 360 * DAY,
}
UNITS = frozenset(_SECONDS)
OPENERS = UNITS | {ORDINAL}
_WAITING = words("wait just hang hold on me us")
_RATES = words("once twice times dollars pounds USD EUR GBP N what such hours days")


@dataclass(slots=True)
class Length:
    first: int
    stop: int
    months: int = 0
    days: int = 0
    seconds: int = 0
    in_weeks: bool = False

    def add(self, count: float, unit: str) -> None:
        size = _SECONDS[unit]
        if unit in ("months", "years"):
            months, rest = divmod(count * size, _SECONDS["months"])
            self.months, self.days = self.months + int(months), self.days + round(rest / DAY)
        elif size >= DAY:
            days, rest = divmod(round(count * size), DAY)
            self.days, self.seconds = self.days + days, self.seconds + rest
        else:
            self.seconds += round(count * size)

    def iso(self) -> str:
        if self.in_weeks and self.days and not (self.days % 7 or self.seconds or self.months):
            return f"P{self.days // 7}W"
        long = zip((self.months // 12, self.months % 12, self.days), "YMD", strict=True)
        short = zip((self.seconds // 3600, self.seconds // 60 % 60, self.seconds % 60), "HMS", strict=True)
        days, time = ("".join(f"{count}{unit}" for count, unit in parts if count) for parts in (long, short))
        return f"P{days}T{time}" if time else f"P{days or '0D'}"


def _unit(line: Line, i: int) -> str:
    """The unit at token i, or "". The word "second" was taken for an ordinal."""
    word = line.words[i]
    if word == ORDINAL and line.said(i) == "second":
        return "seconds"
    return word if word in UNITS else ""


def _count(line: Line, unit: int) -> tuple[int, float] | None:
    """Where the count before a unit starts, and what it is."""
    w = line.words
    i = unit - 1 - (w[unit - 1] == "-")
    if w[i] in ("more", "extra", "full", "whole", "business", "working"):
        i -= 1
    if w[i] == NUMBER:
        return i, line.values[i]
    if w[i] == "half" and w[i - 1] == "and" and w[i - 2] == NUMBER:
        return i - 2, line.values[i - 2] + 0.5
    if w[i] in ("half", "quarter"):
        return i - (w[i - 1] == "a"), 0.5 if w[i] == "half" else 0.25
    if w[i] not in ("a", "an"):
        return None
    if w[i - 1] == "half":
        return i - 1, 0.5
    part = i - 1 - (w[i - 1] == "of")
    if w[part] == "quarter":
        return (part - 1, 0.25) if line.whole(part - 1, 1, 1) else (part, 0.25)
    if w[part] == "quarters" and line.whole(part - 1, 3, 3):
        return part - 1, 0.75
    # "wait a minute" and "$80 a night" are no lengths.
    if w[unit] in ("seconds", ORDINAL) or w[i - 1] in _RATES:
        return None
    if w[unit] == "minutes" and w[i - 1] != "for" and w[unit + 1] != "and":
        return None
    return i, 1


def read_length(line: Line, at: int) -> Length | None:
    """The length whose first unit is token `at`."""
    w, unit = line.words, _unit(line, at)
    found = _count(line, at) if unit else None
    if not found:
        return None
    first, count = found
    if (unit == "h" and w[first] != NUMBER and line.language.code == "en") or (
        unit == "years" and count > 999
    ):
        return None
    if w[at + 1] == "old" or w[at + 1 : at + 3] == ["-", "old"]:
        return None
    if (
        unit in ("seconds", "minutes")
        and count == 1
        and not line.in_digits(first)
        and w[first - 1] in _WAITING
    ):
        return None
    if w[at] == ORDINAL and (count == 1 or not w[at + 1].isalpha()):  # "one second", "a second"
        return None
    length = Length(first, at + 1, in_weeks=unit in ("weeks", "fortnights"))
    length.add(count, unit)
    while True:
        i = length.stop + (w[length.stop] in ("and", ","))
        smaller = "minutes" if w[i + 1] == "m" and _SECONDS[unit] == 3600 else _unit(line, i + 1)
        if w[length.stop] == "and" and "half" in (w[i], w[i + 1] if w[i] == "a" else ""):
            length.add(0.5, unit)
            length.stop = i + 1 + (w[i] == "a")
        elif w[length.stop] == "and" and w[i] == "quarter":
            length.add(0.25, unit)
            length.stop = i + 1
        elif w[i] == NUMBER and smaller and _SECONDS[smaller] < _SECONDS[unit]:
            length.add(line.values[i], smaller)
            length.stop, unit = i + 2, smaller
            continue
        elif unit in ("h", "hours") and line.touches(length.stop) and line.whole(length.stop, 0, 59):
            length.add(line.values[length.stop], "minutes")
            length.stop += 1
        return length
