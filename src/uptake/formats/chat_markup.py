"""A CHAT utterance as ordinary writing."""

import re
from functools import lru_cache

_TOKEN = re.compile(
    r"""
      \[[^\[\]]*\]          # a code that applies to what comes before it
    | \+[<,^+"/.!?≈≋]+      # a linker or a terminator
    | \([\d:.]+\)           # a pause
    | &[^\s<>\[\]“”‹›]*     # a filler, fragment, event or somebody else's word
    | [<>.?!,;„‡“”]
    | (?:[^\s<>\[\].?!,;„‡“”]|[.,](?=\d)|\.(?=[^\W\d]))+
    """,
    re.VERBOSE,
)
# Overlap brackets, repeated sounds, and conversation analysts' signs for pitch, pace and voice.
_DELIVERY = re.compile(r"[⌈⌉⌊⌋]\d?|↫[^↫\s]*↫|∙h+\b|[‹›〔〕↑↓↻⇗↗→↘⇘∞≈≋≡∙°⁇⁎∆∇∬∮▁▔☺♋◉§∾⁑⤇⤆≠ˈˌ]")
_VOICE = re.compile(r"(?<=[a-z])[ἩἨΫξ]|[ἩἨΫξ](?=[a-z])")  # the Greek letters among those signs
_TAKEN_BACK = frozenset(("[/]", "[//]", "[///]", "[/-]", "[/?]", "[e]"))
_UNHEARD = frozenset(("xx", "xxx", "yy", "yyy", "www"))
_MARKS = frozenset((".", "?", "!", ",", ";", "..."))
# The British National Corpus splits words as its tagger did.
_SPLIT = re.compile(
    r"(?<=\w) (?=(?:n't|'(?:s|m|d|ll|re|ve))\b)|(?<=\b[gw][oa]n) (?=na\b)|(?<=\bgot) (?=ta\b)", re.IGNORECASE
)
_SPLIT_WORDS = re.compile(r"\b(?:du n no|in n it|can nae|d' y(?:a|ou))\b", re.IGNORECASE)


def readable(line: str) -> str:
    """The words that the speaker meant to stand, punctuated as usual; empty if there are none."""
    line = re.sub("[\x01-\x04]", "", line)  # underlining and italics
    if not line.isascii():
        line = _VOICE.sub("", _DELIVERY.sub("", line))
    pieces: list[str] = []
    opened: list[int] = []  # where each unclosed <group> starts
    scope = 0  # where the latest word or group starts
    for token in _TOKEN.findall(line):
        if token == "<":
            opened.append(len(pieces))
        elif token == ">":
            scope = opened.pop() if opened else scope
        elif token in _TAKEN_BACK:
            del pieces[scope:]
        elif token.startswith("[: "):
            pieces[scope:] = map(_piece, token[3:-1].split())
        elif token[0] != "[":
            if token != ",":  # in "no , [/] no" it is the word that is repeated
                scope = len(pieces)
            pieces.append(_piece(token))
    text = _SPLIT.sub("", _punctuated(pieces))
    return _SPLIT_WORDS.sub(lambda match: match[0].replace(" ", ""), text)


def translation(line: str) -> str:
    """A free translation, in which [brackets] hold a gap, a doubt or words that the translator supplied."""
    line = re.sub(r"\[(?:[\W_][^\[\]]*)?\]|(?<!\S)(?:\+\S+|&[=~-]\S+)|@s\b[:\w&+]*|\bxxx?\b", " ", line)
    line = re.sub(r"\[([^\[\]]*)\]", lambda match: match[1].rstrip("?"), line)
    text = re.sub(r" (?=[.?!,;]+(?: |$))", "", " ".join(line.replace("_", " ").split())).lstrip(",; ")
    return text if any(map(str.isalnum, text)) else ""


@lru_cache(maxsize=2**16)
def _piece(token: str) -> str:
    if token[0] == "+":
        if token[-1] in "?!":
            return token[-1]
        if token.startswith(("+..", "+/")):  # trails off or is interrupted
            return "..."
        return "." if token[-1] == "." else ""
    if token in ("„", "‡"):
        return ","
    if token in _MARKS or token in ("“", "”"):
        return token
    if token[0] == "&" or re.fullmatch(r"0(?![\d.,:]).*|\([\d:.]+\)", token):  # "0" marks what was not said
        return ""
    word = re.sub(r"[@$].*", "", token) if token[0] not in "@$" else token
    word = re.sub(r"[()^#ː]|(?<!\d):|:(?!\d)", "", word)
    word = " ".join(re.sub(r"[_+]", " ", word.replace("~", "")).split())
    return word if word not in _UNHEARD and any(map(str.isalnum, word)) else ""


def _punctuated(pieces: list[str]) -> str:
    kept: list[str] = []
    for piece in filter(None, pieces):
        if piece not in _MARKS or (kept and kept[-1] not in _MARKS):
            kept.append(piece)
        elif kept and (kept[-1] in ",;" or piece in "?!"):  # of two marks in a row, the stronger stays
            kept[-1] = piece
    text = "".join(piece if piece in _MARKS or piece == "”" else f" {piece}" for piece in kept)
    return text.replace("“ ", "“").strip() if any(map(str.isalnum, text)) else ""
