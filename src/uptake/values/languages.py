"""Find the table for a language tag such as "en", "en-GB" or "de_CH"."""

from functools import lru_cache

from uptake.values import english
from uptake.values.language import NUMBER, ORDINAL, SCALE, Language, rows
from uptake.values.tokens import split

# Currency signs and codes mean the same in every language.
_EVERYWHERE = """
dollars: $; EUR: €, eur; GBP: £, gbp; JPY: ¥, jpy; INR: ₹, inr; KRW: ₩, krw; RUB: ₽; USD: usd; CHF: chf
CNY: cny, rmb; CAD: cad; AUD: aud; NZD: nzd; MXN: mxn; BRL: brl, r$; SEK: sek; NOK: nok; DKK: dkk; PLN: pln
HKD: hkd, hk$; SGD: sgd; h: h; k: k
"""
_DOLLARS = {"ca": "CAD", "au": "AUD", "nz": "NZD", "sg": "SGD", "hk": "HKD", "mx": "MXN", "tw": "TWD"}
_PESOS = {"ar": "ARS", "cl": "CLP", "co": "COP", "ph": "PHP", "uy": "UYU"}


def _add(language: Language, table: str) -> None:
    for meaning, sayings in rows(table):
        word, value = meaning, 0
        if meaning.isdecimal():
            word, value = NUMBER, int(meaning)
        elif meaning[1:].isdecimal():
            word, value = SCALE if meaning[0] == "x" else ORDINAL, int(meaning[1:])
        for saying in sayings:
            language.add(split(saying), word, value)


def _answers(table: str) -> frozenset[str]:
    return frozenset(" ".join(split(saying)) for saying in table.split(","))


@lru_cache(maxsize=64)
def language_for(tag: str | None) -> Language:
    code, *rest = (tag or "en").lower().replace("_", "-").split("-")
    region = next((part for part in rest if len(part) == 2), "")
    language = Language(code)
    if code == "en" and region in ("", "us", "ph"):
        language.order = "mdy"
    language.currencies = {"dollars": _DOLLARS.get(region, "USD"), "pesos": _PESOS.get(region, "MXN")}
    _add(language, _EVERYWHERE)
    if code == "en":
        for word, value in zip(english.NUMBERS.split(), [*range(20), *range(20, 100, 10)], strict=True):
            language.add([word], NUMBER, value)
        for word, value in zip(english.ORDINALS.split(), [*range(1, 21), 30], strict=True):
            language.add([word], ORDINAL, value)
        _add(language, english.WORDS)
        language.yes, language.no, language.neither = map(
            _answers, (english.YES, english.NO, english.NEITHER)
        )
    return language
