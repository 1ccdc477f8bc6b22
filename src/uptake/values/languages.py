"""Build the table for a language tag such as "en", "en-GB" or "de_CH".

A table's WORDS are rows of "meaning: saying, saying", ended by a semicolon or a line break. The meaning is a
word of the grammar, a number ("2"), a multiplier ("x100") or a number that is also an ordinary word ("?1").
In YES and NO, "!" marks an answer that holds whatever follows it. Accents are ignored.
"""

import re
from functools import lru_cache
from importlib import import_module

from uptake.values.language import DOUBTFUL, NUMBER, ORDINAL, SCALE, Entry, Language, words
from uptake.values.tokens import split

_TABLES = {"en": "english", "de": "german", "it": "italian", "es": "spanish", "fr": "french", "zh": "chinese"}
_CODES = {name: code for code, name in _TABLES.items()}
_JOINTS = {"de": "(hundert|tausend)(?:und)?", "it": "(cento(?!tt)|cent(?=ott)|mille|mila)"}
_EVERYWHERE = """
dollars: $; EUR: €, eur, euro, euros; GBP: £, gbp; JPY: ¥, jpy; INR: ₹, inr; KRW: ₩, krw; RUB: ₽
USD: usd, us$
CHF: chf; CNY: cny, rmb; CAD: cad, c$, ca$; AUD: aud, au$; NZD: nzd, nz$; MXN: mxn; BRL: brl, r$; SEK: sek
NOK: nok; DKK: dkk; PLN: pln; HKD: hkd, hk$; SGD: sgd; h: h; k: k; am: a.m., a.m; pm: pm, p.m., p.m
"""
_DOLLARS = {"ca": "CAD", "au": "AUD", "nz": "NZD", "sg": "SGD", "hk": "HKD", "tw": "TWD"}
_PESOS = {"mx": "MXN", "ar": "ARS", "cl": "CLP", "co": "COP", "uy": "UYU"}
_DECIMAL_POINT = words("en zh ja ko hi th he ar bn ta ms sw mx us ch")  # languages, then regions


def _add_words(language: Language, table: str) -> None:
    for row in filter(str.strip, re.split("[;\n]", table)):
        meaning, _, sayings = row.strip().partition(":")
        entry: Entry = meaning, 0
        if (digits := meaning.lstrip("x?")).isdecimal():
            entry = {"x": SCALE, "?": DOUBTFUL}.get(meaning[0], NUMBER), int(digits)
        elif meaning[0].isdecimal():
            entry = NUMBER, float(meaning)
        for saying in sayings.split(","):
            language.add(split(saying), *entry)


def _add_answers(language: Language, sayings: str, answer: bool | None) -> None:
    for saying in filter(None, sayings.split(",")):
        language.answers[" ".join(split(saying.rstrip("!")))] = answer, answer is None or saying[-1] == "!"


def _conventions(code: str, region: str) -> Language:
    order = "dmy"
    if code in ("zh", "ja", "ko", "hu"):
        order = "ymd"
    elif code == "en" and region in ("", "us", "ca", "ph"):
        order = "mdy"
    decimal = "." if code in _DECIMAL_POINT or (region in _DECIMAL_POINT and region != "ar") else ","
    currencies = {
        "dollars": _DOLLARS.get(region, "USD"),
        "$": (_DOLLARS | _PESOS).get(region, "USD"),
        "pesos": "PHP" if region == "ph" else _PESOS.get(region, "MXN"),
        "pounds": "GBP",
    }
    currencies["cents"] = "EUR" if decimal == "," and region not in _PESOS | _DOLLARS else currencies["$"]
    return Language(code, order, decimal, currencies, re.compile(_JOINTS[code]) if code in _JOINTS else None)


@lru_cache(maxsize=64)
def language_for(tag: str | None) -> Language:
    """None is English. A language with no table gets digits, signs and currency codes."""
    code, *rest = (tag or "en").strip().lower().replace("_", "-").split("-")
    language = _conventions(_CODES.get(code, code), next((part for part in rest if len(part) == 2), ""))
    _add_words(language, _EVERYWHERE)
    _add_answers(language, "👍!", True)
    _add_answers(language, "👎!", False)
    if language.code in _TABLES:
        table = import_module(f"uptake.values.tables.{_TABLES[language.code]}")
        for kind, found in ((ORDINAL, table.ordinals()), (NUMBER, table.numbers())):
            for saying, value in found.items():
                language.add(split(saying), kind, value)
        _add_words(language, table.WORDS)
        for sayings, answer in ((table.YES, True), (table.NO, False), (table.NEITHER, None)):
            _add_answers(language, sayings, answer)
    return language
