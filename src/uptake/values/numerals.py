"""Make one token of each number, however it is written: "1,200", "twenty-first", "two and a half", "5k"."""

import re

from uptake.values.han import read_han
from uptake.values.language import CLOCK, CODE, DATE, DOUBTFUL, NUMBER, ORDINAL, SCALE, UNKNOWN, words
from uptake.values.tokens import Edit, Line

MAX_DIGITS = 9  # more in a row is an account or a telephone number
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?([-/.])\d\d?\1(?:\d\d|\d{4})|\d\d?/\d\d?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,])(?:\d{2,3}\2){0,3}\d{3})(?:(?!\2)[.,](\d+))?")
_FRACTION = re.compile(r"(\d+)([.,])(\d+)")
_ENDINGS = words("st nd rd th")
# Short words that may be typed against a number without making it a code.
_BEFORE = words("h at on for to am pm x t may mar jan")
_AFTER = words("am pm a p h m k x s ish to ppl pax kg km lb lbs oz ml cm mm gb mb ft mi may mar jan t")
_FRACTIONS = {"1/2": 0.5, "1/4": 0.25, "3/4": 0.75, "½": 0.5, "¼": 0.25, "¾": 0.75}
_MEASURES = words("a an of hours days weeks months years stars star")
# A doubtful word is a number after the first of these or before the second, or when it ends the clause.
_NUMBER_AFTER = words("at halfto between")
_NUMBER_BEFORE = words("people stars night nights oclock h hours days weeks months dollars EUR items SCALE")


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
        elif w[i - 1] in (said, UNKNOWN, NUMBER, ORDINAL):
            return True
    if before == "-" and line.touches(i - 1) and end - start > 2 and line.words[i].isdecimal():
        said = line.said(i - 2)  # "AB-1234", but not "900am-1000am"
        if said.isalpha() and said not in _AFTER and w[i - 2] in (said, UNKNOWN):
            return True
    if "a" <= text[end : end + 1] <= "z":
        said = line.said(i + 1)
        if line.touches(i + 2) and line.in_digits(i + 2):
            return said not in ("h", "x", "t", "to") and w[i + 1] != "hours"
        return len(said) < 4 and said not in _AFTER and said not in _ENDINGS and w[i + 1] in (said, UNKNOWN)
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
            if w[j] == ORDINAL and value == 2 and w[j + 1] in ("delay", "timer", "video", "clip", "break"):
                break  # "a thirty second timer"
            group += value
            if w[j] == ORDINAL:
                return i, j + 1, ORDINAL, tidy(total + group)
            if value < 20 or value % 10 or line.in_digits(j):
                room = 0
            else:
                room = 99 if value % 100 == 0 else 9 if line.language.code == "en" else 0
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


def _settle_doubts(line: Line) -> None:
    w = line.words
    for i in [i for i, word in enumerate(w) if word == DOUBTFUL]:
        one, after = line.values[i] == 1, w[i + 1]
        counts = (
            after in _NUMBER_BEFORE or not after.isalpha() or (w[i - 1] in _NUMBER_AFTER and after != UNKNOWN)
        )
        counts = counts or w[i - 1] == SCALE or not (one or after in (UNKNOWN, "in", "the", DOUBTFUL))
        w[i] = (
            NUMBER if counts and (w[i - 1] != UNKNOWN or one or after.isalpha()) else "a" if one else UNKNOWN
        )


def _in_digits(line: Line, i: int) -> Edit:
    """A number in digits, with whatever belongs to it: "3rd", "5k", "1 1/2", "1 200", "2 million"."""
    w, value, language = line.words, line.values[i], line.language
    after = w[i + 1]
    if after in _ENDINGS and (line.touches(i + 1) or after == "th"):  # "12 st" is a street
        return i, i + 2, ORDINAL, value
    if language.code == "de" and after == "." and w[i - 1] in ("on", "the") and line.whole(i, 1, 31):
        return i, i + 2, ORDINAL, value
    if after == "k":
        return i, i + 2, NUMBER, tidy(value * 1000)
    if line.said(i + 1) in _FRACTIONS and (w[i + 2] in _MEASURES or after != DATE):
        return i, i + 2, NUMBER, value + _FRACTIONS[line.said(i + 1)]
    stop = i + 1
    if language.decimal == "," and line.whole(i, 1, 999):
        while w[stop] == NUMBER and stop < i + 4 and re.fullmatch(r"\d{3}(,\d+)?", line.said(stop)):
            value, stop = value * 1000 + line.values[stop], stop + 1
    if stop > i + 1 or after not in (SCALE, "and", "point", "and a half"):
        return i, stop, NUMBER, value
    return read_han(line, i) if language.code == "zh" else _spelled(line, i)


def merge_numerals(line: Line) -> None:
    """Give each number one token, with its value."""
    w, values, code = line.words, line.values, line.language.code
    if code != "en":
        _settle_doubts(line)
    places = [i for i, word in enumerate(w) if word[-1:].isdecimal() or word in (NUMBER, SCALE)]
    for i in places:
        if w[i] not in (NUMBER, SCALE):
            w[i], values[i] = _digits(line, i)
    edits: list[Edit] = []
    stop = 0
    for i in places:
        if i < stop:
            continue
        if w[i] == DATE and line.said(i) in _FRACTIONS and w[i + 1] in _MEASURES:
            part = _FRACTIONS[line.said(i)]
            edit: Edit = (i, i + 1, "half" if part == 0.5 and w[i + 1] in ("a", "an") else NUMBER, part)
        elif w[i] not in (NUMBER, SCALE):
            continue
        elif line.in_digits(i):
            edit = _in_digits(line, i)
        else:
            edit = read_han(line, i) if code == "zh" else _spelled(line, i)
            if w[i] == SCALE and w[i - 1] == "a" and i > stop:
                edit = (i - 1, *edit[1:])
            if w[i] == SCALE and w[edit[0] - 1] == "half" and edit[0] > stop:
                edit = (edit[0] - 1, edit[1], NUMBER, tidy(edit[3] / 2))
        edits.append(edit)
        stop = edit[1]
    line.apply(edits)
