"""Times of day: "7.30pm", "half past six", "6 in the evening", "19h30"."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from uptake.values.language import CLOCK, NUMBER, words
from uptake.values.money import CURRENCIES
from uptake.values.numbers import COUNTED
from uptake.values.reading import Reading
from uptake.values.tokens import Line

# Each part of the day is a window of twelve hours; this is the hour at which it opens.
_SAID = {
    "am": 0,
    "pm": 12,
    "morning": 0,
    "afternoon": 12,
    "evening": 13,
    "night": 17,
    "noon": 10,
    "midnight": 18,
}
_HINTS = {"morning": 0, "afternoon": 12, "evening": 13, "night": 17, "tonight": 16}
_HINTS |= {"breakfast": 1, "lunch": 10, "brunch": 8, "dinner": 12}
_HINTS |= {f"{day} {part}": _HINTS[part] for day in ("this", "tomorrow") for part in _HINTS}
_USUAL = 8  # with no hint, 8 to 11 is in the morning and 12 to 7 is not
_PARTS = words("morning afternoon evening night")
LEADS = words("at by around about after before till from between to")
_LINKS = words("to till through - and or")
_DOTTED = re.compile(r"(\d\d?)\.([0-5]\d)")
_NO_HOUR = COUNTED | CURRENCIES | {"cents", "month mark", "day mark"}
OPENERS = frozenset({NUMBER, CLOCK, "noon", "midnight", "half", "quarter", "halfto"})


@dataclass(slots=True)
class Clock:
    first: int
    stop: int
    hour: int
    minutes: int = 0  # negative in "ten to six"
    sure: bool = True
    window: int | None = None  # None: the half of the day is open
    exact: bool = False  # on the 24-hour clock
    guess: int = _USUAL

    def minute_of_day(self) -> int:
        window = self.guess if self.window is None else self.window
        if (self.hour, window) == (12, 0) and self.minutes < 0:  # "quarter to 12 in the morning"
            window = 1
        hour = self.hour if self.exact else window + (self.hour - window) % 12
        return (hour * 60 + self.minutes) % 1440


def _hour(line: Line, i: int) -> Clock | None:
    word = line.words[i]
    if word in ("noon", "midnight"):
        return Clock(i, i + 1, 12 if word == "noon" else 0, exact=True)
    if not line.whole(i, 0, 24) or line.said(i).startswith(("a ", "half")):
        return None
    hour = int(line.values[i])
    return Clock(i, i + 1, hour, sure=False, exact=not 0 < hour < 13 or line.said(i)[0] == "0")


def _minutes_first(line: Line, i: int) -> Clock | None:
    """ "half past six", "ten to 8", and the German "halb sieben"."""
    w, link, sure = line.words, i + 1, True
    if w[i] == "halfto":
        minutes, link = -30, i
    elif (
        w[i] == "half"
        and line.language.code == "en"
        and line.whole(link, 1, 12)
        and w[link + 1] not in _NO_HOUR
    ):
        minutes, link = 30, i
    else:
        if line.language.code not in ("en", "de") or (w[i] == NUMBER and not line.whole(i, 1, 59)):
            return None
        minutes = {"half": 30, "quarter": 15}.get(w[i]) or int(line.values[i])
        link += w[link] in ("minutes", "-")
        plain = w[i] == NUMBER and w[link - 1] != "minutes"
        if w[link] in ("to", "till", "before") or (w[link] == "of" and w[i] == "quarter"):
            if line.language.code == "de" and w[link] != "before":
                return None
            if plain and (minutes not in (5, 10, 20, 25) or w[i - 1] in ("from", "between")):
                return None
            if plain and w[i - 1] != "at" and w[link] != "before":
                if minutes <= 10 and line.in_digits(i):  # "5 to 6" is a range
                    return None
                sure = not minutes < line.values[link + 1] <= minutes + 2
            minutes = -minutes
        elif w[link] != "past" and not (w[link] == "after" and (not plain or minutes in (5, 10, 20, 25))):
            return None
        link += w[link + 1] == "-"
        if w[link + 1] == "halfto":  # "fünf vor halb acht"
            minutes, link = minutes - 30, link + 1
    clock = _hour(line, link + 1)
    if (
        not clock
        or w[clock.stop] in _NO_HOUR - _PARTS
        or (clock.hour > 12 and minutes < 0 and w[i] == NUMBER)
    ):
        return None
    if w[i] == NUMBER and minutes < 0 and line.whole(clock.stop, 10, 59):  # "ten to six thirty"
        return None
    clock.first, clock.minutes, clock.sure = i, minutes, sure
    return clock


def _hour_first(line: Line, i: int) -> Clock | None:
    w, said = line.words, line.said(i)
    marked = w[i + 1] in ("am", "pm", "oclock", "h") or (w[i + 1] == "hours" and len(said) == 4)
    if w[i] == CLOCK:
        hours, minutes, *_ = said.split(":")
        sure = True
    elif w[i] == NUMBER and (dotted := _DOTTED.fullmatch(said)):
        hours, minutes, sure = dotted[1], dotted[2], w[i - 1] == "at" and w[i + 1] not in _NO_HOUR
    elif w[i] == NUMBER and len(said) in (3, 4) and said.isdecimal():
        if not (marked or w[i - 1] in LEADS or said[0] == "0" or i == 0):
            return None
        hours, minutes, sure = said[:-2], said[-2:], False
    else:
        return _spoken(line, i)
    hour = int(hours)
    if hour > 24 or int(minutes) > 59 or (w[i - 1] == "+" and line.touches(i)):
        return None
    clock = Clock(i, i + 1, hour, int(minutes), sure, exact=not 0 < hour < 13 or int(hours[0]) == 0)
    if w[i + 1] == "hours" and len(hours) == 2 and w[i - 1] not in ("in", "for") and "." not in said:
        clock.stop, clock.sure, clock.exact = i + 2, sure or w[i - 1] in LEADS or said[0] == "0", True
    return clock


def _minutes_after(line: Line, clock: Clock) -> bool:
    """Take in "e mezza", "moins le quart", "y diez", "19 Uhr 30", 七点半 and the like."""
    w, j = line.words, clock.stop
    marked, sign = w[j - 1] != NUMBER, -1 if w[j] == "minus" else 1
    linked = w[j] in ("and", "minus")
    j += linked
    if not (linked or marked):
        return False
    if w[j] in ("half", "quarter"):
        minutes = 30 if w[j] == "half" else 15
    elif line.whole(j, 0, 59) and w[j + 1] not in (_NO_HOUR - {"minutes"}) | {"oclock", "h"}:
        minutes = int(line.values[j])
        if linked and (minutes % 5 or w[clock.first - 1] not in LEADS - {"between"}):
            return False
    else:
        return False
    clock.minutes, clock.stop = sign * minutes, j + 1 + (w[j + 1] in ("minute mark", "minutes"))
    return True


def _spoken(line: Line, i: int) -> Clock | None:
    """An hour, and any minutes said after it: "six thirty", "six oh five", "19h30"."""
    clock = _hour(line, i)
    if not clock:
        return None
    w, j, english = line.words, i + 1, line.language.code == "en"
    before = w[i - 1]
    if w[j] == "h" or (w[j] == "hours" and not english and before in ("at", "from", "till", "between")):
        if (
            before in ("in", "during")
            or (english and w[j + 2] in ("m", "minutes"))
            or (before == "before" and not english)
        ):
            return None
        # "2h" is as likely a length; "19h", "2h30" and "at 2h" are less so.
        clock.stop += 1
        exact = clock.exact and clock.hour < 24
        clock.sure = (_minutes_after(line, clock) and before != "for") or before in LEADS or exact
        return clock
    if w[j] == "oclock":
        clock.stop, clock.sure = j + 1, True
    if not english:
        clock.sure = _minutes_after(line, clock) or clock.sure
    if clock.sure or not english:
        return clock
    j += w[j] == "-" and not line.in_digits(i)
    if w[j] in ("oh", "o") and line.whole(j + 1, 1, 9):
        clock.minutes, clock.stop, clock.sure = int(line.values[j + 1]), j + 2, True
    elif line.whole(j, 0, 59) and w[j + 1] not in _NO_HOUR:
        digits = line.in_digits(i)
        if digits == line.in_digits(j) and (len(line.said(j)) == 2 if digits else line.values[j] >= 10):
            clock.minutes, clock.stop = int(line.values[j]), j + 1
            clock.sure = before in LEADS or (not digits and clock.minutes in (15, 30, 45))
    return clock


def _read_half(line: Line, clock: Clock) -> None:
    """Take in the words next to a time that say which half of the day it is in."""
    w, j = line.words, clock.stop
    if w[j] in ("oclock", "h"):
        clock.stop, clock.sure = (j := j + 1), True
    if w[j] in ("am", "pm") or (line.touches(j) and line.said(j) == "am"):
        clock.window, clock.stop = 12 * (w[j] == "pm"), j + 1
    elif w[j] in ("a", "p") and line.touches(j) and w[j - 1] == CLOCK:
        clock.window, clock.stop = _SAID[w[j] + "m"], j + 1
    elif w[j] in ("noon", "midnight") and clock.hour == 12:
        clock.window, clock.stop = _SAID[w[j]], j + 1
    j = clock.stop
    part = j + (w[j] in ("in", "at", "of", "on"))
    part += w[part] == "the"
    chinese = line.language.code == "zh"  # its day parts come first
    if w[part] in _PARTS and not chinese and (part > j or clock.sure or w[part] != "night"):
        clock.stop = part + 1
        clock.window = _SAID[w[part]] if clock.window is None else clock.window
    elif w[clock.first - 1] in _PARTS or (chinese and w[clock.first - 1] == "noon"):
        if w[j] in _NO_HOUR or (w[clock.first - 2] == NUMBER and w[clock.first - 1] == "night"):
            return
        clock.first -= 1
        clock.window = _SAID[w[clock.first]] if clock.window is None else clock.window
    if clock.window is not None:
        clock.sure = True
        clock.exact = clock.exact and not (0 < clock.hour < 12 and w[clock.first] not in ("noon", "midnight"))
    elif w[j] == "ish":
        clock.stop, clock.sure = j + 1, clock.sure or w[clock.first - 1] in LEADS


def _could_be_bare(line: Line, clock: Clock) -> bool:
    """Whether a number with nothing to mark it as a time might still be one."""
    w = line.words
    before, after = w[clock.first - 1], w[clock.stop + (w[clock.stop] == "-")]
    if after in _NO_HOUR or before in CURRENCIES or (before == "-" and not line.touches(clock.first - 1)):
        return False
    if w[clock.stop] in _LINKS and w[clock.stop + 1] == NUMBER and w[clock.stop + 2] in _NO_HOUR:
        return before == "at"  # "5 to 6 people", but "at 7 and 9 people"
    if clock.stop - clock.first == 1 and line.whole(clock.first, 0, 24) and not 0 < clock.hour < 13:
        return before in LEADS or before in ("", "-", "and")
    return True


def _join_range(line: Line, start: Clock, end: Clock) -> None:
    """In "from 3 to 5pm" and "7pm till 9", each end says something about the other."""
    w = line.words
    link, lead = w[start.stop], w[start.first - 1]
    ranged = link not in ("and", "or") or lead == "between"
    if start.sure != end.sure and (link != "and" or ranged) and (lead != "for" or link != "to"):
        start.sure = end.sure = True
    if start.window is None and not start.exact and (end.window is not None or end.exact):
        if ranged and end.window is not None:
            start.window = (end.minute_of_day() // 60 - 11) % 24
        elif link == "or":
            start.window = end.window
    elif end.window is None and not end.exact:
        if not ranged:
            end.window = start.window if link == "or" else None
        elif start.window is not None or start.exact:
            end.window = start.minute_of_day() // 60
        elif lead in ("from", "between") or link != "to":
            end.guess = start.minute_of_day() // 60


def _hints(line: Line) -> list[int]:
    w = line.words
    return [
        i
        for i, word in enumerate(w)
        if word in _HINTS
        and not (word == "night" and w[i - 1] in (NUMBER, "a", "per", "-"))
        and not (word == "breakfast" and w[i - 1] in ("and", "&", "free", "with"))
    ]


def read_times(line: Line, places: list[int]) -> list[Reading]:
    """The times that open at any of these tokens."""
    w = line.words
    clocks: list[Clock] = []
    stop = 0
    for i in places:
        if i < stop or (w[i : i + 2] == ["noon", NUMBER] and line.language.code == "zh"):
            continue
        clock = (w[i] not in (CLOCK, "noon", "midnight") and _minutes_first(line, i)) or _hour_first(line, i)
        if not clock:
            continue
        _read_half(line, clock)
        clock.first = max(clock.first, stop)
        if clock.sure or _could_be_bare(line, clock):
            if clocks and clock.first == stop + 1 and w[stop] in _LINKS:
                _join_range(line, clocks[-1], clock)
            clocks.append(clock)
            stop = clock.stop
    hints = _hints(line) if clocks and not _HINTS.keys().isdisjoint(w) else []
    readings = []
    for clock in clocks:
        if clock.window is None and hints:
            after = bisect_left(hints, clock.first)
            nearest = min(hints[max(after - 1, 0) : after + 1], key=lambda i: abs(i - clock.first))
            clock.window = _HINTS[w[nearest]]
        hour, minute = divmod(clock.minute_of_day(), 60)
        other = f"{(hour + 12) % 24:02}:{minute:02}" if clock.window is None and not clock.exact else None
        start, end = line.starts[clock.first], line.ends[clock.stop - 1]
        readings.append(Reading("time", start, end, f"{hour:02}:{minute:02}", clock.sure, other))
    return readings
