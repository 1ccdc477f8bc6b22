"""Make one token of each number, however it is written: "1,200", "twenty-first", "two and a half", "5k"."""

import re

from uptake.values.language import CLOCK, CODE, DATE, NUMBER, ORDINAL, SCALE, words
from uptake.values.tokens import Edit, Line

MAX_DIGITS = 9  # more in a row is an account or a telephone number
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?([-/.])\d\d?\1(?:\d\d|\d{4})|\d\d?/\d\d?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,])(?:\d{2,3}\2){0,3}\d{3})(?:(?!\2)[.,](\d+))?")
_FRACTION = re.compile(r"(\d+)([.,])(\d+)")
_ENDINGS = words("st nd rd th")
# Short words that may be typed against a number without making it a code.
_BEFORE = words("h at on for to am pm x t may mar jan")
_AFTER = words("am pm a p h m k x s ish to ppl pax kg km lb lbs oz ml cm mm gb mb ft mi may mar jan t")


def tidy(value: float) -> int | float:
    value = round(value, 9)
    return int(value) if value == int(value) else value


def _amount(digits: str, decimal: str) -> int | float | None:
    if len(digits) > 24:
        return None
    fraction, grouped = _FRACTION.fullmatch(digits), _GROUPED.fullmatch(digits)
    # Only "1,200" can be both, and then the language decides.
    if fraction and (not grouped or fraction[2] == decimal):
        return float(f"{fraction[1]}.{fraction[3]}")
    if not grouped:
        return None
    whole = grouped[1].replace(grouped[2], "")
    return float(f"{whole}.{grouped[3]}") if grouped[3] else int(whole)


def _in_code(line: Line, i: int) -> bool:
    """Whether the digits are joined to letters that make them a name, as in "TR1234" or "4b"."""
    text, w, start, end = line.text, line.words, line.starts[i], line.ends[i]
    before = text[start - 1] if start else ""
    if "a" <= before <= "z" or before == "_":
        said = line.said(i - 1)
        if said in _BEFORE:
            if len(said) == 1 and not (line.touches(i - 1) and line.in_digits(i - 2)) and said != "x":
                return True
        elif w[i - 1] in (said, "word") or w[i - 1] in (NUMBER, ORDINAL):
            return True
    if before == "-" and line.touches(i - 1) and len(line.said(i)) > 2 and line.said(i - 2).isalpha():
        return w[i - 2] not in ("am", "pm")
    if "a" <= text[end : end + 1] <= "z":
        said = line.said(i + 1)
        if line.touches(i + 2) and line.in_digits(i + 2):
            return said not in ("h", "x", "t", "to") and w[i + 1] != "hours"
        return len(said) < 4 and said not in _AFTER and said not in _ENDINGS and w[i + 1] in (said, "word")
    return False


def _digits(line: Line, i: int) -> tuple[str, int | float]:
    digits = line.words[i]
    if _in_code(line, i):
        return CODE, 0
    if digits.isdecimal():
        return (NUMBER, int(digits)) if len(digits) <= MAX_DIGITS else (CODE, 0)
    if ":" in digits:
        return CLOCK, 0
    if _DATE.fullmatch(digits):
        return DATE, 0
    value = _amount(digits, line.language.decimal)
    return (CODE, 0) if value is None else (NUMBER, value)


def _spelled(line: Line, i: int) -> Edit:
    """The longest number that opens at token i. `room` is the most that the next word may add."""
    w, values = line.words, line.values
    total: float = 0
    group: float = 0
    room, ceiling, stop, j = 999, 10**12, i, i
    while True:
        value = values[j]
        if w[j] == SCALE:
            if value >= ceiling or (value < 1000 and group >= 100) or (j > i and not group):
                break
            group = (group or 1) * value
            if value >= 1000:
                total, group, ceiling = total + group, 0, int(value)
            room = 0 if value == 12 else int(value) - 1
        elif j == i or (w[j] in (NUMBER, ORDINAL) and 0 < value <= room and not line.in_digits(j)):
            if j > i and w[j + 1] == SCALE and values[j + 1] >= ceiling:
                break  # "two thousand and three thousand"
            if j > i and w[j + 1] == SCALE and values[j + 1] == 100 and group >= 100:
                break
            group += value
            if w[j] == ORDINAL:
                return i, j + 1, ORDINAL, tidy(total + group)
            room = 0 if value < 20 or value % 10 or line.in_digits(j) else 9 if value % 100 else 99
        else:
            break
        j = stop = j + 1
        if (w[j] == "-" and line.touches(j) == line.touches(j + 1)) or (w[j] == "and" and room > 9):
            j += 1
    if stop == i + 1 and w[i] == NUMBER and w[stop] not in ("and", "point"):
        return i, stop, NUMBER, values[i]
    number = total + group
    if w[stop] == "point" and line.whole(stop + 1, 0, 9):
        place = 1
        while place < 9 and line.whole(stop + place, 0, 9):
            number += values[stop + place] / 10**place
            place += 1
        stop += place
    elif w[stop : stop + 3] == ["and", "a", "half"]:
        number, stop = number + 0.5, stop + 3
    else:
        return i, stop, NUMBER, tidy(number)
    if w[stop] == SCALE:
        number, stop = number * values[stop], stop + 1
    return i, stop, NUMBER, tidy(number)


def merge_numerals(line: Line) -> list[int]:
    """Give each number one token with its value, and return the places of the numbers in the old line."""
    w, values = line.words, line.values
    places = [i for i, word in enumerate(w) if word[-1:].isdecimal() or word in (NUMBER, ORDINAL, SCALE)]
    for i in places:
        if not w[i].isupper():
            w[i], values[i] = _digits(line, i)
    edits: list[Edit] = []
    stop = 0
    for i in places:
        if i < stop or w[i] not in (NUMBER, SCALE) and not (w[i] == ORDINAL and values[i] < 0):
            continue
        if line.in_digits(i) and w[i + 1] in _ENDINGS and line.starts[i + 1] - line.ends[i] < 2:
            if not line.touches(i + 1) and w[i + 1] != "th":  # "12 st" is a street
                continue
            edit: Edit = (i, i + 2, ORDINAL, values[i])
        elif w[i + 1] == "k" and line.in_digits(i):
            edit = (i, i + 2, NUMBER, tidy(values[i] * 1000))
        else:
            edit = _spelled(line, i)
            if w[i] == SCALE and w[i - 1] == "a" and i > stop:
                edit = (i - 1, *edit[1:])
        edits.append(edit)
        stop = edit[1]
    line.apply(edits)
    return places
