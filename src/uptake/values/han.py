"""Chinese numerals: 二十五, 两百五, 一万二千, 二零二七."""

from uptake.values.language import NUMBER, SCALE, UNKNOWN
from uptake.values.tokens import Edit, Line

_LONGEST = 24  # characters


def _counts(line: Line, i: int, stop: int) -> bool:
    """Numerals are also parts of words and names (一起, 四川, 十分), so one alone needs a measure word."""
    w = line.words
    before, after, one = w[i - 1], w[stop], line.values[i] == 1
    if before == "nth" or (w[i] == SCALE and line.values[i] > 10):
        return False
    if stop > i + 1 or before == "oclock":
        return True
    if (
        after in (UNKNOWN, "minute mark", "half")
        or after.endswith("week")
        or (one and after in ("to", "from"))
    ):
        return False
    if one and after == "oclock":  # 一点 is also "a little"
        timed = before in ("to", "from", "today", "tomorrow") or before.endswith(("morning", "noon", "night"))
        return timed or w[stop + 1] in ("half", "quarter", NUMBER, SCALE) or len(line.said(stop)) > 1
    if one and after in ("items", "CNY"):  # 一家 is "a", 一块 is "together"
        return w[stop + 1] != UNKNOWN or len(line.said(stop)) > 1
    return True


def read_han(line: Line, i: int) -> Edit:
    """The number that opens at token i."""
    w, values = line.words, line.values
    stop = i
    while w[stop] == NUMBER and not line.in_digits(stop) and stop < i + _LONGEST:
        stop += 1
    if stop - i > 2 and w[stop] != SCALE:  # digit by digit, like a year or a telephone number
        digits = "".join(str(value) for value in values[i:stop])
        return (i, stop, NUMBER, int(digits)) if len(digits) < 5 else (i, stop, UNKNOWN, 0)
    total: float = 0
    section: float = 0
    digit: float = 0
    scale: float = 1
    stop = i
    while stop < i + _LONGEST:
        if w[stop] == NUMBER and not digit and (stop == i or not line.in_digits(stop)):
            digit = values[stop]
            if not digit:
                scale = 1  # after 零 the digit is units; without it, 两百五 is 250
        elif w[stop] == SCALE and (digit or stop == i or values[stop] == 10 or values[stop] > scale):
            scale = values[stop]
            if scale < 10**4:
                section += (digit or 1) * scale
            else:
                total, section = total + (section + digit or 1) * scale, 0
            digit = 0
        else:
            break
        stop += 1
    value = total + section + digit * max(scale // 10, 1)
    if not line.in_digits(i) and not _counts(line, i, stop):
        return i, stop, UNKNOWN, 0
    if w[stop] == "and a half":
        value, stop = value + 0.5, stop + 1
    return i, stop, NUMBER, int(value) if value == int(value) else value
