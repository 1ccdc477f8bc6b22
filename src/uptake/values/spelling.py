"""Text as words with their offsets, and the keys under which two spellings are the same."""

import re
import unicodedata
from collections.abc import Callable

# Thai, Lao, Burmese, Khmer, kana and Han are written without spaces, so each character counts as a word.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u31f0-\u31ff\u3400-\u9fff"
    "\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
)
LONG_NUMBER = 5  # digits; from here on it does not matter how they are grouped
APOSTROPHES = "'’‘`´ʼ"

_UNSPACED = re.compile(f"[{UNSPACED}]")
# Accents, Hebrew and Arabic vowel points and variation selectors. In other scripts a mark spells the word.
_OPTIONAL = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u1ab0-\u1aff\u20d0-\u20ff\ufe00-\ufe0f]"
)
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ħ": "h"}
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
_PARTING = re.compile(rf"\0|[{APOSTROPHES}]+(?=\d)")  # 5'10 is two numbers
_POINT = re.compile(r"[.,:/](?<=\d.)(?=\d)")
_GAP = re.compile(r"(?<=\d) (?=\d)")
_SIGN_BEFORE = re.compile(r"-(?=\d)|[<>≤≥]=?(?= ?\d)")
_SIGNS_AFTER = re.compile(r"(?<=\w)(?:[+#]+|(?<!\w{3})-)$")
_WORD = re.compile(r"[wd][wdm]*(?:(?<=d)pd[wdm]*)*|um*|&")
_STRAY_MARKS = re.compile(r"(?<![wdum])m+")
_SYMBOL = re.compile(r"[sp&mj](?:m|js?)*|ff?")


class _Table(dict[int, str]):
    """For `str.translate`: works each character out the first time it is seen."""

    def __init__(self, rule: Callable[[str], str]):
        self._rule = rule

    def __missing__(self, code: int) -> str:
        found = self[code] = self._rule(chr(code))
        return found


def _kind(char: str) -> str:
    """w letter, d digit, u unspaced, m mark, j joiner, p what can stand within a number, f flag, s symbol."""
    category = unicodedata.category(char)
    if char in "&＆":
        return "&"
    if char in ".,:/":
        return "p"
    if char == "\u200d":
        return "j"
    if category[0] == "M" or char in "\u00ad\u200c\uff9e\uff9f" or "\U0001f3fb" <= char <= "\U0001f3ff":
        return "m"
    if category[0] in "LN" and char not in APOSTROPHES:
        return "d" if category == "Nd" else "u" if _UNSPACED.match(char) else "w"
    if "\U0001f1e6" <= char <= "\U0001f1ff":
        return "f"
    return " " if char.isspace() else "s"


def _plain(char: str) -> str:
    """One character without case or accent; a space for whatever parts words."""
    kind = _kind(char)
    if kind == "&":
        return " and "
    if kind == "d":
        return str(unicodedata.decimal(char))
    if char in APOSTROPHES:
        return ""
    if char == "\0":
        return "."  # the point within a number, as `words_of` marked it
    if kind not in "wum":
        return " "
    parts = _OPTIONAL.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", char).casefold()))
    if "\u2044" in parts:
        return parts  # "½" is not 12
    kept = "".join(_STROKED.get(part, part) for part in parts if unicodedata.category(part)[0] in "LNM")
    return f" {kept}" if kind == "u" else kept


_KINDS = _Table(_kind)
_PLAIN = _Table(_plain)


def words_of(text: str) -> list[str]:
    """The words of a value, without case, accents or apostrophes."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return text.lower().split()
    if not text.isascii() and "m" in (kinds := text.translate(_KINDS)):
        stray = {place for found in _STRAY_MARKS.finditer(kinds) for place in range(*found.span())}
        text = "".join(char for place, char in enumerate(text) if place not in stray)
    marked = _POINT.sub("\0", _THOUSANDS.sub("", _PARTING.sub(" ", text)))
    return marked.translate(_PLAIN).split()


def without_the(words: list[str]) -> list[str]:
    return words[1:] if len(words) > 1 and words[0] == "the" else words


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where the words lie in the text as given. An apostrophe parts words; the point in "1.5" does not."""
    return [found.span() for found in _WORD.finditer(text.translate(_KINDS))]


def symbol_spans(text: str) -> list[tuple[int, int]]:
    """Where each symbol lies. An emoji made of several code points is one."""
    return [found.span() for found in _SYMBOL.finditer(text.translate(_KINDS))]


def symbols_of(text: str) -> str:
    """The key of a value that has no letter or digit."""
    return "".join(unicodedata.normalize("NFKC", text).replace("\ufe0f", "").split())


def is_symbols(text: str) -> bool:
    return not any(kind in "wdu" for kind in text.translate(_KINDS))


def margins(text: str) -> tuple[str, str]:
    """What stands before the first word and after the last, such as the "++" of "C++"."""
    spans = word_spans(text)
    return (text[: spans[0][0]].lstrip(), text[spans[-1][1] :].rstrip()) if spans else ("", "")


def folded(text: str) -> str:
    """The key under which two spellings are the same value.

    Case, accents, a leading "the", spacing and punctuation go. What tells values apart stays: the point in
    "1.5", the gap in "1-2", the signs of "C++", "A-", "-5" and "<18", and a value that is only symbols.
    """
    if is_symbols(text):
        return symbols_of(text)
    key = " ".join(without_the(words_of(text)))
    if sum(map(str.isdigit, key)) < LONG_NUMBER:
        key = _GAP.sub("_", key)
    text = text.strip().replace("−", "-").replace("♯", "#")
    before, after = _SIGN_BEFORE.match(text), _SIGNS_AFTER.search(text[-8:].rstrip(".!?,"))
    return (before.group() if before else "") + key.replace(" ", "") + (after.group() if after else "")
