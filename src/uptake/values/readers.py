"""Read the numbers, times, dates, durations and amounts of money in a turn, and its yes or no."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from uptake.values import dates, durations, times
from uptake.values.answers import read_answer
from uptake.values.days import add_months
from uptake.values.durations import Length, read_length
from uptake.values.language import NUMBER
from uptake.values.languages import language_for
from uptake.values.money import read_money
from uptake.values.numbers import is_pronoun, read_number
from uptake.values.numerals import merge_numerals
from uptake.values.reading import Kind, Reading
from uptake.values.tokens import Line, tokenize, translate

_OPENERS = dates.OPENERS | times.OPENERS | durations.OPENERS


def yes_or_no(text: str, language: str | None = None) -> bool | None:
    """True or False if the turn is, or opens with, a plain yes or no."""
    return read_answer(text, language_for(language))


def read_values(text: str, now: datetime | None = None, language: str | None = None) -> list[Reading]:
    """Every reading in the text, in order of position. Readings of one kind never overlap.

    Relative dates are resolved against `now`, in its own zone; without it they keep their words.
    """
    line = tokenize(text, language_for(language))
    translate(line)
    merge_numerals(line)
    w = line.words
    places = [i for i, word in enumerate(w) if word in _OPENERS]
    if not places:
        return []
    for i in places:
        if w[i] == NUMBER and line.values[i] == 1 and is_pronoun(line, i):
            w[i] = "one"

    taken: set[int] = set()  # the characters of sure dates and times, whose digits are nothing else
    found = _dates(text, line, places, now, taken)
    if clocks := [i for i in places if w[i] in times.OPENERS and line.starts[i] not in taken]:
        for reading in times.read_times(line, clocks):
            found.append(reading)
            if reading.sure:
                taken.update(range(reading.start, reading.end))
    found += _lengths(text, line, places, now, taken)
    for i in places:
        if w[i] == NUMBER and line.starts[i] not in taken and (number := read_number(line, i)):
            found.append(number)
            if money := read_money(line, i):
                found.append(money)
    return _longest(found) if len(found) > 1 else found


def _dates(text: str, line: Line, places: list[int], now: datetime | None, taken: set[int]) -> list[Reading]:
    found = []
    for day in dates.find_days(line, [i for i in places if line.words[i] in dates.OPENERS]):
        start, end = line.starts[day.first], line.ends[day.stop - 1]
        if day.sure:  # even if impossible: the 30 of "February 30" counts nothing
            taken.update(range(start, end))
        with suppress(ValueError, OverflowError):
            value = day.resolve(now.date() if now else None)
            found.append(Reading("date", start, end, str(value or text[start:end]), day.sure))
    return found


def _lengths(
    text: str, line: Line, places: list[int], now: datetime | None, taken: set[int]
) -> list[Reading]:
    """Durations, and the times and dates that they name."""
    w, found, stop = line.words, [], 0
    for i in places:
        if w[i] not in durations.OPENERS or i < stop or not (length := read_length(line, i)):
            continue
        start, end = line.starts[length.first], line.ends[length.stop - 1]
        sure = start not in taken
        if not sure:
            # "1h30" may still be a length, and so may the week of "a week from Friday".
            clock = w[i] == "h" and w[length.first - 1] not in times.LEADS and length.seconds < 13 * 3600
            if not clock and w[length.stop] not in ("from", "on"):
                continue
        stop = length.stop
        found.append(Reading("duration", start, end, length.iso(), sure))
        if sure and w[i] not in ("night", "nights") and (moment := _from_now(text, line, length, now)):
            found.append(moment)
            taken.update(range(moment.start, moment.end))
    return found


def _longest(readings: list[Reading]) -> list[Reading]:
    """In order of position, and of overlapping readings of one kind only the longest."""
    kept: list[Reading] = []
    latest: dict[str, int] = {}
    for reading in sorted(readings, key=lambda reading: reading.start):
        rival = kept[latest[reading.kind]] if reading.kind in latest else None
        if rival is None or rival.end <= reading.start:
            latest[reading.kind] = len(kept)
            kept.append(reading)
        elif reading.end - reading.start > rival.end - rival.start:
            kept[latest[reading.kind]] = reading
    return sorted(kept, key=lambda reading: reading.start)


def _from_now(text: str, line: Line, length: Length, now: datetime | None) -> Reading | None:
    """The time or date that "in 20 minutes" or "two days ago" names."""
    w, first, stop, sign = line.words, length.first, length.stop, 1
    hedged = w[first - 1] in ("about", "around")
    if w[first - 1 - hedged] == "in" and w[stop] != "ago":
        first, stop = first - 1 - hedged, stop + (w[stop] == "hence")
    elif w[first - 1] == "before" and line.language.code != "en":  # "vor", "hace", "il y a"
        first, sign = first - 1, -1
    elif w[stop] in ("ago", "hence"):
        stop, sign = stop + 1, -1 if w[stop] == "ago" else 1
    else:
        return None
    start, end = line.starts[first], line.ends[stop - 1]
    kind: Kind = "date" if length.months or length.days else "time"
    if now is None:
        return Reading(kind, start, end, text[start:end])
    try:
        if kind == "date":
            day = add_months(now.date(), sign * length.months) + timedelta(sign * length.days)
            return Reading(kind, start, end, day.isoformat())
        step = timedelta(seconds=sign * length.seconds)
        # Through UTC, so that an hour is an hour on the night that the clocks change.
        then = (now.astimezone(UTC) + step).astimezone(now.tzinfo) if now.tzinfo else now + step
    except (ValueError, OverflowError):
        return None
    return Reading(kind, start, end, f"{then:%H:%M}")
