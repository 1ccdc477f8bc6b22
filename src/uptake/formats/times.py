"""Time stamps as files spell them. The order of day and month is settled for a whole file at once."""

import re
import unicodedata
import warnings
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple

from uptake.formats.options import DATE_ORDERS, Origin

DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
HALF_DAY = r"[AaPp]\.?\s?[Mm]\b\.?"

_DATED = re.compile(rf"({DATE})(?:[,\sT]+(?:at |- )?(.+))?")
_CLOCK = re.compile(
    rf"(?P<before>[上下]午|午[前後]|오[전후])?\s?(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    rf"\s?(?P<after>{HALF_DAY})?"
)
_OFFSET = re.compile(r"(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,8}(?:[.,]\d+)?)")
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_EPOCH = re.compile(r"([12]\d{9})(?:(\d{3})|(\.\d+))?")


class Stamp(NamedTuple):
    """A place in the calendar or in a recording."""

    time: datetime | None = None
    seconds: float | None = None


def seconds(text: str) -> float | None:
    """Seconds in "1:02:03.5", "02:03,5" or "123.5"."""
    match = _OFFSET.fullmatch(text)
    if not match:
        return None
    return round(int(match[1] or 0) * 3600 + int(match[2] or 0) * 60 + float(match[3].replace(",", ".")), 6)


def from_epoch(text: str) -> datetime | None:
    """Unix time in seconds or milliseconds, from 2001 to 2065."""
    match = _EPOCH.fullmatch(text)
    if not match:
        return None
    return datetime.fromtimestamp(int(match[1]) + int(match[2] or 0) / 1000 + float(match[3] or 0), UTC)


def stamps(
    written: Sequence[tuple[int | None, str]],
    origin: Origin,
    *,
    in_order: bool = False,
    offsets: bool = False,
) -> list[Stamp]:
    """Read all the (line, stamp) pairs of one file. What stays unclear is left empty, with one warning.

    `in_order`: the stamps are known to run forwards. `offsets`: "12:30" is known to be minutes and seconds.
    """
    texts = [unicodedata.normalize("NFKC", " ".join(text.split())) for _, text in written]
    # Spreadsheets count days from 1899. As seconds, these would all be ten hours into a recording.
    if not offsets and all(_SERIAL.fullmatch(text) for text in texts if text):
        return [Stamp(_from_serial(text) if text else None) for text in texts]
    dated = [match for text in texts if (match := _DATED.fullmatch(text))]
    days = _days([match[1] for match in dated], origin, in_order)
    # "12:30" may be a time of day, but a recording starts in its first minute.
    offsets = offsets or next((text for text in texts if text), "").startswith(("0:", "00:"))
    found = []
    unread = []
    for (line, _), text in zip(written, texts, strict=True):
        try:
            found.append(_stamp(text, days, offsets))
        except (ValueError, ArithmeticError):
            found.append(Stamp())
            unread.append((line, text))
    if unread:
        line, text = unread[0]
        others = f" or {len(unread) - 1} more" if len(unread) > 1 else ""
        origin.warn(f"cannot read the time {text[:40]!r}{others}; write it like 2027-01-06 18:00", line)
    return found


def _from_serial(text: str) -> datetime:
    return datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))


def _stamp(text: str, days: dict[str, date | None], offsets: bool) -> Stamp:
    if not text:
        return Stamp()
    if match := _DATED.fullmatch(text):
        if match[1] not in days:
            raise ValueError(text)
        day = days[match[1]]
        clock = _clock(match[2]) if match[2] else time()
        return Stamp(datetime.combine(day, clock) if day else None)
    if moment := from_epoch(text):
        return Stamp(moment)
    if _OFFSET.fullmatch(text):
        return Stamp() if re.fullmatch(r"\d\d?:\d\d", text) and not offsets else Stamp(None, seconds(text))
    if _CLOCK.fullmatch(text):
        return Stamp()  # a time of day is no use without its day
    # Month names. A part that is missing would be filled from the default, so try two.
    moment = _parse(text, datetime(2000, 1, 1))
    if moment != _parse(text, datetime(2004, 3, 3)) or not re.search(r"[^\W\d]{3}|\d{8}", text):
        raise ValueError(text)
    return Stamp(moment)


def _clock(text: str) -> time:
    if match := _CLOCK.fullmatch(text):
        hour = int(match["hour"])
        if (half := match["before"] or match["after"]) and hour <= 12:
            hour = hour % 12 + 12 * (half[0] in "Pp" or half in ("下午", "午後", "오후"))
        return time(hour, int(match["minute"]), int(match["second"] or 0))
    try:
        return time.fromisoformat(text)
    except ValueError:
        return _parse(f"2000-01-01 {text}", datetime(2000, 1, 1)).timetz()


def _parse(text: str, default: datetime) -> datetime:
    from dateutil import parser

    if len(text) > 80:
        raise ValueError(text)
    # dateutil reads "GMT+2" the POSIX way, as two hours behind.
    text = re.sub(r"(?:GMT|UTC)(?=[+-])", "", text)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # an unknown zone name leaves the local time, which is what we keep
        moment = parser.parse(text, default=default)
    moment.utcoffset()  # raises for an impossible zone
    return moment


def _days(written: list[str], origin: Origin, in_order: bool) -> dict[str, date | None]:
    """The day that each spelling means: None if that is ambiguous, absent if it is no day at all."""
    spellings = list(dict.fromkeys(written))
    orders = [origin.options.date_order] if origin.options.date_order else DATE_ORDERS
    readings = {order: {text: day for text in spellings if (day := _day(text, order))} for order in orders}

    def faults(order: str) -> tuple[int, bool, bool]:
        days = readings[order].values()
        # A day's slack allows for a phone that changes time zone.
        backwards = in_order and any((before - after).days > 1 for before, after in pairwise(days))
        return len(spellings) - len(days), backwards, order == "ymd"  # a two-digit year seldom comes first

    fewest = min(map(faults, orders))
    best, *rivals = (readings[order] for order in orders if faults(order) == fewest)
    unclear = [text for text in spellings if any(rival.get(text) != best.get(text) for rival in rivals)]
    if unclear:
        origin.warn(
            f"{unclear[0]} could be day first or month first, so such dates are left out; "
            "set date_order (--date-order) to dmy or mdy"
        )
    return {**best, **dict.fromkeys(unclear)}


def _day(text: str, order: str) -> date | None:
    numbers = re.findall(r"\d+", text)
    parts = dict(zip("ymd" if len(numbers[0]) == 4 else order, numbers, strict=True))
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 2000 if year < 69 else 1900
    try:
        return date(year, int(parts["m"]), int(parts["d"])) if year > 999 else None
    except ValueError:
        return None
