"""Dates: "March 3", "the 3rd", "next Friday", "tomorrow", "3/4/2027"."""

import re

from uptake.values.days import Day
from uptake.values.language import CLOCK, DATE, NUMBER, ORDINAL, UNKNOWN, words
from uptake.values.money import CURRENCIES
from uptake.values.numbers import COUNTED
from uptake.values.tokens import Line

_MONTH_NAMES = "january february march april may june july august september october november december"
MONTHS = {name: i for i, name in enumerate(_MONTH_NAMES.split(), 1)} | {"jan": 1, "mar": 3}
_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
WEEKDAYS = {name: i for i, name in enumerate(_DAY_NAMES.split())} | {"mon": 0, "wed": 2, "sat": 5, "sun": 6}
_NEAR = {"ereyesterday": -2, "yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "overmorrow": 2}
_NEAR |= {"this morning": 0, "this afternoon": 0, "this evening": 0, "in three days": 3}
_NEAR |= {"tomorrow morning": 1, "tomorrow night": 1}
_WEEKS = {"last week", "this week", "next week", "after next"}
_MONTH_STEPS = {"last month": -1, "this month": 0, "next month": 1}
_YEAR_STEPS = {"last year": -1, "this year": 0, "next year": 1}
_STEPS = words("last this next coming")
_PARTS = words("morning afternoon evening night")
_LINKS = words("to till through - and or")
_LEADS = words("on for from till to through by between and or before after starting is be about it")
_SUBJECTS = words("i we you they he she")
_NO_DAY = COUNTED | CURRENCIES | {"am", "pm", "oclock", "h"}
# What may follow "the third" when it is a date and no adjective.
_FOLLOWS = words(
    """at to till through and or for from in on please if is would will works then instead around by with i we
    but so as because before after thanks thank though too that which this next leaving departing should not
    instead all returning sounds"""
)
# What an ordinal ranks.
_RANKED = COUNTED | words(
    "one ones time floor street st avenue ave century birthday anniversary row grade edition"
)
OPENERS = frozenset({NUMBER, ORDINAL, DATE, *MONTHS, *WEEKDAYS, *_NEAR, "night"})


def _is_day(line: Line, i: int) -> bool:
    if line.words[i] == ORDINAL:
        return 1 <= line.values[i] <= 31
    return line.whole(i, 1, 31) and not line.said(i).startswith("a ")


def _ends(line: Line, i: int) -> bool:
    """Whether the phrase ends with token i, so that an ordinal there ranks nothing."""
    after = line.words[i + 1]
    if after == "-":
        return not line.words[i + 2].islower() or line.words[i + 2] == "the" or not line.touches(i + 1)
    return not after.isalpha() or after in _FOLLOWS or after in (CLOCK, NUMBER)


def _read_year(line: Line, day: Day) -> Day:
    w = line.words
    j = day.stop + (w[day.stop] in (",", "of", "-"))
    if line.whole(j, 1900, 2199) and w[j + 1] not in _NO_DAY:
        day.year, day.stop = int(line.values[j]), j + 1
    elif line.whole(j, 19, 20) and line.whole(j + 1, 10, 99) and not line.in_digits(j):
        day.year, day.stop = int(line.values[j] * 100 + line.values[j + 1]), j + 2
    elif w[j] in _YEAR_STEPS:
        day.years, day.stop = _YEAR_STEPS[w[j]], j + 1
    return day


def _in_digits(line: Line, i: int) -> Day | None:
    parts = re.split(r"[-/.]", line.said(i))
    numbers = [int(part) for part in parts]
    if len(parts) == 3 and line.language.order == "ymd" and len(parts[0]) == len(parts[2]) == 2:
        numbers[0] += 2000
    if numbers[0] > 99:
        return Day(i, i + 1, numbers[2], numbers[1], numbers[0]) if all(numbers) else None
    day, month = numbers[:2] if line.language.order == "dmy" else numbers[1::-1]
    if month > 12:  # only the other order is possible
        day, month = month, day
    if not day or not month:
        return None
    if len(parts) == 3:
        return Day(
            i, i + 1, day, month, numbers[2] + (0 if len(parts[2]) == 4 else 1900 + 100 * (numbers[2] < 60))
        )
    if line.words[i + 1] in _NO_DAY or line.words[i + 1] == "of" or parts == ["24", "7"]:
        return None
    return Day(i, i + 1, day, month, sure=line.words[i - 1] in _LEADS or line.words[i - 1] in WEEKDAYS)


def _month_first(line: Line, i: int) -> Day | None:
    w = line.words
    j = i + 1 + (w[i + 1] == "." and line.ends[i] - line.starts[i] < 5 and w[i] != "may")
    j += w[j] in ("the", "-")
    if not _is_day(line, j) or (w[j] == NUMBER and (w[j + 1] in _NO_DAY or w[j - 1] == "the")):
        return None
    if w[i] in ("may", "march") and w[i - 1] in _SUBJECTS and not (w[j] == ORDINAL and line.in_digits(j)):
        return None
    if w[j] == ORDINAL and w[j + 1] in _RANKED and w[j - 1] == "the":  # "may the first one ..."
        return None
    if (
        w[i] == "may"
        and w[j] == ORDINAL
        and not line.in_digits(j)
        and w[i - 1] not in ("on", "for", "from", "till", "by")
        and not _ends(line, j)
    ):
        return None  # "that may first need a check"
    return _read_year(line, Day(i, j + 1, int(line.values[j]), MONTHS[w[i]]))


def _month_follows(line: Line, month: int) -> bool:
    """Whether the month belongs to the day after it, as in "a table for 2 March 3rd"."""
    w = line.words
    return line.language.code == "en" and w[month - 1] != "of" and _month_first(line, month) is not None


def _marked(line: Line, i: int) -> Day | None:
    """A Chinese date: 2027年3月5号, 下个月5号, 5号."""
    w, day, j = line.words, Day(i, i), i
    if w[j + 1] == "years" and line.whole(j, 1900, 2199):
        day.year, j = int(line.values[j]), j + 2
    if w[j + 1] == "month mark" and line.whole(j, 1, 12):
        day.month, j = int(line.values[j]), j + 2
    if not line.whole(j, 1, 31) or not (w[j + 1] == "day mark" or (day.month and w[j + 1] not in _NO_DAY)):
        return None
    day.day, day.stop = int(line.values[j]), j + 1 + (w[j + 1] == "day mark")
    if w[i - 1] in _YEAR_STEPS and day.month:
        day.first, day.years = i - 1, _YEAR_STEPS[w[i - 1]]
    elif w[i - 1] in _MONTH_STEPS and not day.month:
        day.first, day.months = i - 1, _MONTH_STEPS[w[i - 1]]
    elif not day.month:
        day.sure = w[day.stop] != UNKNOWN
    return day


def _day_first(line: Line, i: int) -> Day | None:
    if not _is_day(line, i):
        return None
    w, day = line.words, Day(i, i + 1, int(line.values[i]))
    j = i + 1 + (w[i + 1] == "days" and w[i] == ORDINAL)
    j += w[j] in ("of", "-") or (w[j] == "." and line.language.code == "de")
    if w[j] in MONTHS:
        verb = w[j] == "may" and w[j + 1] in ("be", "i", "we", "have", "not", "come", "need", "want", "join")
        if (w[j - 1] != "of" and verb) or (w[i] == NUMBER and w[j + 1] != "-" and _month_follows(line, j)):
            return None
        day.month, day.stop = MONTHS[w[j]], j + 1
        return _read_year(line, day)
    if w[i] == ORDINAL or w[j - 1] == "of":
        if w[j] in _MONTH_STEPS:
            day.months, day.stop = _MONTH_STEPS[w[j]], j + 1
            return day
        if w[j - 1 : j + 2] == ["of", "the", "months"]:
            day.stop = j + 2
            return day
    return _day_alone(line, day)


def _day_alone(line: Line, day: Day) -> Day | None:
    """A day with no month: "the 3rd", "am 3.", "el 3"."""
    w, i, english = line.words, day.first, line.language.code == "en"
    article = w[i - 1] == "the"
    day.first -= article
    if not english:
        day.sure = w[i] == ORDINAL and line.in_digits(i) and w[i - 1] == "on"
        named = article or w[i - 1] in WEEKDAYS or (w[i] == ORDINAL and w[i - 1] == "on")
        return day if named and (day.sure or _ends(line, i)) and w[i + 1] not in _NO_DAY else None
    if w[i] != ORDINAL or w[i - 1] in ("my", "your", "his", "her", "our", "their", "a"):
        return None
    if not _ends(line, i):
        day.sure = False  # "the 14th suits us"
        return (
            day if article and line.in_digits(i) and line.values[i] > 3 and w[i + 1] not in _RANKED else None
        )
    if line.in_digits(i):
        day.sure = article or w[i - 1] in _LEADS or w[i - 1] in WEEKDAYS
    elif article or line.values[i] > 3 or w[i - 1] in WEEKDAYS:
        day.sure = w[day.first - 1] == "on" or line.values[i] > 10
    else:
        return None
    return day


def _weekday(line: Line, i: int) -> Day | None:
    w, day = line.words, Day(i, i + 1, weekday=WEEKDAYS[line.words[i]])
    j = i + 1 + (w[i + 1] in ("of", ","))
    before = i - 1 - (w[i - 1] in ("on", ","))
    if w[before] in _WEEKS:
        day.which, day.first = w[before], before
    elif w[j] in _WEEKS and line.language.code != "zh":
        day.which, day.stop = w[j], j + 1
    elif w[i + 1] in ("coming", "last") and line.language.code != "en":
        day.which, day.stop = w[i + 1], i + 2
    elif w[i + 1 : i + 3] == ["after", "next"]:
        day.which, day.stop = "after next", i + 3
    elif w[i - 1] in _STEPS:
        day.which, day.first = w[i - 1], i - 1
    # "Friday, March 5th" is one date.
    j = day.stop + (w[day.stop] in (",", "."))
    j += w[j] == "the"
    full = _calendar(line, j)
    if full and (
        full.month or (w[j] == ORDINAL and w[day.stop] != ".") or (full.first == j and w[j - 1] in WEEKDAYS)
    ):
        full.first, full.weekday, full.sure = day.first, day.weekday, True
        return full
    if len(w[i]) == 3 and day.stop - day.first == 1:  # "I sat", "the sun"
        timed = (
            w[i + 1] in _PARTS
            or w[i + 1] == CLOCK
            or w[i + 2] in ("am", "pm")
            or (w[i + 1] == "at" and w[i + 2] in (NUMBER, CLOCK))
        )
        led = w[i - 1] in ("on", "till", "by", "from", "for", "to", "-", "") and not w[i + 1].isalpha()
        if w[i - 1] in ("i", "we", "he", "she", "they", "the") or not (timed or led or w[i - 1] == "on"):
            return None
    return day


def _calendar(line: Line, i: int) -> Day | None:
    word = line.words[i]
    if word == DATE:
        return _in_digits(line, i)
    if line.language.code == "zh":
        return _marked(line, i)
    if line.language.code == "de" and word == NUMBER and line.words[i + 1] == "." and line.touches(i + 1):
        found = re.fullmatch(r"(\d\d?)\.(\d\d?)", line.said(i))  # "am 3.4."
        if (
            found
            and line.words[i - 1] in ("on", "the", "till", *WEEKDAYS)
            and int(found[1])
            and int(found[2])
        ):
            return Day(i, i + 2, int(found[1]), int(found[2]))
    return _month_first(line, i) if word in MONTHS else _day_first(line, i)


def _opening_at(line: Line, i: int) -> Day | None:
    w = line.words
    if w[i] in _NEAR:
        return Day(i, i + 1, days=_NEAR[w[i]])
    if w[i] in WEEKDAYS:
        return _weekday(line, i)
    if w[i] == "night":
        return (
            Day(i - 1, i + 1, days=-1)
            if w[i - 1] == "last" and w[i - 2] not in ("the", "our", "my")
            else None
        )
    return _calendar(line, i)


def _read_offset(line: Line, day: Day) -> None:
    """Take in "a week from" or "the day after". In "3 days from Friday" a stay starts on Friday."""
    w, i = line.words, day.first - 3
    link, unit = w[i + 2], w[i + 1]
    if not (w[i] in ("a", "the") or line.whole(i, 1, 999)) or unit not in ("days", "weeks"):
        return
    if link in ("after", "before") or (link in ("from", "on") and unit == "weeks" and w[i - 1] != "for"):
        days = int(line.values[i] or 1) * (7 if unit == "weeks" else 1)
        if w[i] != "the" or unit == "days":
            day.first, day.days = i, day.days + (-days if link == "before" else days)
    elif link == "from" and w[i + 3] == "today" and w[i - 1] != "for":
        day.first, day.days = i, int(line.values[i] or 1)


def _share_month(before: Day, day: Day) -> None:
    """Complete each end of "the 3rd to the 5th of March 2027" from the other."""
    if not (before.day and day.day):
        return
    bare, full = (day, before) if before.month or before.months is not None else (before, day)
    if not bare.month and bare.months is None and before.day < day.day:
        bare.month, bare.year, bare.months, bare.sure = full.month, full.year, full.months, full.sure
    if before.month and day.month and before.month <= day.month:
        before.year, day.year = before.year or day.year, day.year or before.year


def _with_ranges(line: Line, days: list[Day]) -> list[Day]:
    """Add the ends that are bare numbers: the 5 of "March 3-5", the 3 of "3-5 March"."""
    w, found = line.words, list[Day]()
    for k, day in enumerate(days):
        stop = found[-1].stop if found else 0
        if found and w[stop] in _LINKS and day.first - stop in (1, 2):
            _share_month(found[-1], day)
        last, j = day.day if day.day and day.month else 0, day.first - 2
        if j >= stop and w[j + 1] in _LINKS and w[j + 2] in (NUMBER, ORDINAL) and line.whole(j, 1, last - 1):
            found.append(Day(j, j + 1, int(line.values[j]), day.month, day.year, years=day.years))
        found.append(day)
        j = day.stop + 1
        free = w[j + 1] not in _NO_DAY and (k + 1 == len(days) or days[k + 1].first > j)
        if (
            last
            and free
            and w[j - 1] in _LINKS
            and w[j - 2] in (NUMBER, ORDINAL)
            and line.whole(j, last + 1, 31)
        ):
            found.append(_read_year(line, Day(j, j + 1, int(line.values[j]), day.month)))
            _share_month(day, found[-1])
    return found


def find_days(line: Line, places: list[int]) -> list[Day]:
    """The dates that open at any of these tokens, in order."""
    days: list[Day] = []
    stop = 0
    for i in places:
        if i >= stop and (day := _opening_at(line, i)):
            _read_offset(line, day)
            day.first = max(day.first, stop)
            days.append(day)
            stop = day.stop
    return _with_ranges(line, days) if days else days
