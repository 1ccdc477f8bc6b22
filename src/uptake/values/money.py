"""Amounts of money: "$12.50", "twenty bucks", "5 euros and 20 cents"."""

from uptake.values.language import NUMBER, words
from uptake.values.numbers import COUNTED
from uptake.values.reading import Reading
from uptake.values.tokens import Line

_CODES = words("USD EUR GBP JPY CNY INR KRW RUB CHF CAD AUD NZD MXN BRL SEK NOK DKK PLN HKD SGD")
CURRENCIES = _CODES | {"dollars", "pounds", "pesos"}
_AFTER_CENTS = words("dimes each please per for to")
_LINKS = words("- to and or")
_SIGNS = "$€£¥₹₩₽"


def _written(amount: float) -> str:
    if amount == int(amount):
        return str(int(amount))
    return f"{amount:.2f}" if round(amount, 2) == round(amount, 9) else f"{amount:.9f}".rstrip("0")


def _currency(line: Line, i: int) -> str:
    return "$" if line.said(i) == "$" else line.words[i]  # in Mexico, "$" is no dollar


def _leads(line: Line, i: int) -> bool:
    """Whether token i is a currency that belongs to the number after it: "$5", but not "5$ 6"."""
    if line.words[i] not in CURRENCIES or line.words[i + 1] != NUMBER:
        return False
    said = line.said(i)
    if said[-1] not in _SIGNS and len(said) > 3:
        return False
    return line.words[i - 1] != NUMBER or (not line.touches(i) and (line.touches(i + 1) or said == "$"))


def _trails(line: Line, i: int) -> bool:
    return line.words[i] in CURRENCIES and not _leads(line, i)


def _with_cents(line: Line, amount: float, stop: int) -> tuple[float, int]:
    """Add what follows a whole amount, as in "$5 and 20 cents", "two pounds fifty" and 五块五."""
    w = line.words
    i = stop + (w[stop] == "and")
    if not line.whole(i, 1, 99):
        return amount, stop
    if w[i + 1] == "cents":
        return amount + line.values[i] / 100, i + 2
    if i > stop or w[stop - 1] == NUMBER or (w[i + 1].isalpha() and w[i + 1] not in _AFTER_CENTS):
        return amount, stop
    if line.language.code == "zh" and line.values[i] < 10:
        return amount + line.values[i] / 10, i + 1 + (w[i + 1] == "dimes")
    return (amount + line.values[i] / 100, i + 1) if line.values[i] >= 10 else (amount, stop)


def read_money(line: Line, i: int) -> Reading | None:
    """The amount whose number is token i."""
    w, amount = line.words, line.values[i]
    first, stop, currency = i, i + 1, ""
    if _leads(line, i - 1):
        first, currency = i - 1, _currency(line, i - 1)
        if w[stop] == "m" and line.touches(stop):
            amount, stop = amount * 10**6, stop + 1
    unit = stop + (w[stop] == "-")
    if _trails(line, unit):
        stop, currency = unit + 1, currency if currency and w[unit] == "dollars" else _currency(line, unit)
    if currency:
        amount, stop = _with_cents(line, amount, stop)
    elif w[stop] == "cents" or (w[stop] == "p" and line.touches(stop) and amount > 12):
        currency = "GBP" if line.said(stop)[0] == "p" else "cents"
        amount, stop = amount / 100, stop + 1
    elif w[stop] in _LINKS and w[stop + 1] == NUMBER and _trails(line, stop + 2):  # "20 to 30 euros"
        currency = _currency(line, stop + 2)
    if not currency and w[i - 1] in ("-", "to") and w[i - 2] == NUMBER and _leads(line, i - 3):  # "$20-30"
        currency = "" if w[stop] in COUNTED else _currency(line, i - 3)
    if not currency:
        if w[unit] in COUNTED or (w[i - 1] == "at" and amount <= 24):
            return None
        return Reading("money", line.starts[i], line.ends[i], _written(amount), False)
    weight = currency == "pounds" and (w[stop] == "of" or w[i - 1] in ("weigh", "weighs", "weighed"))
    currency = line.language.currencies.get(currency, currency)
    return Reading(
        "money", line.starts[first], line.ends[stop - 1], f"{_written(amount)} {currency}", not weight
    )
