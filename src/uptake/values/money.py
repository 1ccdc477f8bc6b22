"""Amounts of money: "$12.50", "twenty bucks", "5 euros and 20 cents"."""

from uptake.values.language import NUMBER, words
from uptake.values.numbers import COUNTED
from uptake.values.reading import Reading
from uptake.values.tokens import Line

_CODES = words("USD EUR GBP JPY CNY INR KRW RUB CHF CAD AUD NZD MXN BRL SEK NOK DKK PLN HKD SGD")
CURRENCIES = _CODES | {"dollars", "pounds", "pesos"}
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


def read_money(line: Line, i: int) -> Reading | None:
    """The amount whose number is token i."""
    w, amount = line.words, line.values[i]
    first, stop, currency = i, i + 1, ""
    if _leads(line, i - 1):
        first, currency = i - 1, _currency(line, i - 1)
        if w[stop] == "m" and line.touches(stop):
            amount, stop = amount * 10**6, stop + 1
    unit = stop + (w[stop] == "-")
    if w[unit] in CURRENCIES and not _leads(line, unit):
        stop, currency = unit + 1, currency if currency and w[unit] == "dollars" else _currency(line, unit)
        cents = stop + (w[stop] == "and")
        if line.whole(cents, 1, 99):
            if line.language.code == "zh" and line.values[cents] < 10:  # 五块五 is 5.50
                amount, stop = amount + line.values[cents] / 10, cents + 1 + (w[cents + 1] == "dimes")
            elif w[cents + 1] == "cents":
                amount, stop = amount + line.values[cents] / 100, cents + 2
            elif cents == stop and line.values[cents] >= 10 and not w[cents + 1].isalpha():
                amount, stop = amount + line.values[cents] / 100, cents + 1
    elif w[stop] == "cents" or (w[stop] == "p" and line.touches(stop) and amount > 12):
        currency = "GBP" if line.said(stop)[0] == "p" else "cents"
        amount, stop = amount / 100, stop + 1
    elif not currency and w[stop] in ("-", "to", "and", "or") and w[stop + 1] == NUMBER:
        if w[stop + 2] in CURRENCIES and not _leads(line, stop + 2):  # "20 to 30 euros"
            currency = _currency(line, stop + 2)
    if not currency and w[i - 1] in ("-", "to") and w[i - 2] == NUMBER and _leads(line, i - 3):  # "$20-30"
        currency = "" if w[stop] in COUNTED else _currency(line, i - 3)
    if not currency:
        if w[unit] in COUNTED:
            return None
        return Reading("money", line.starts[i], line.ends[i], _written(amount), False)
    weight = currency == "pounds" and (w[stop] == "of" or w[i - 1] in ("weigh", "weighs", "weighed"))
    currency = line.language.currencies.get(currency, currency)
    return Reading(
        "money", line.starts[first], line.ends[stop - 1], f"{_written(amount)} {currency}", not weight
    )
