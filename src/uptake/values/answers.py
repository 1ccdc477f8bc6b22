"""Yes and no."""

import re

from uptake.values.language import Language, words
from uptake.values.tokens import split

_OPENING = 200  # characters
_LONGEST = 8  # tokens in an answer
_FILLERS = words("um uh er erm oh ah well hmm hm actually so ehm euh bueno pues beh ben 啊 哦 呃")
# After these words an answer is still plain: "no that's all", but not "no parking" or "right now".
_GOES_ON = words(
    """please thanks thank thx i im it its that thats this we you go do don let lets sounds but and just not
    no yes sir ma sorry book make the can could what danke bitte gracias por grazie per merci s c je ce pas
    谢 謝"""
)
_HEDGES = words("ok okay yeah right alright")  # "okay, no" is a no
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_HYPHENATED = re.compile(r"(?:no|non|right|fine|sure)-(?!no)[a-z]")  # "no-smoking"


def _opening(tokens: list[str], language: Language, accented: bool) -> tuple[bool | None, int]:
    """The answer that the tokens open with, and where it ends."""
    for first, token in enumerate(tokens):
        for stop in range(min(len(tokens), first + _LONGEST), first, -1):
            if found := language.answers.get(" ".join(tokens[first:stop])):
                answer, firm = found
                after = tokens[stop] if stop < len(tokens) else ""
                plain = firm or not after.isalnum() or after in _GOES_ON or (accented and token == "si")
                return answer if plain else None, stop
        if token.isalnum() and token not in _FILLERS:
            break
    return None, 0


def read_answer(text: str, language: Language) -> bool | None:
    text = _DRAWN_OUT.sub(r"\1", text.lstrip()[:_OPENING].lower())
    if _HYPHENATED.match(text):
        return None
    tokens = split(text)
    accented = "sí" in text or "sì" in text  # without its accent, "si" may be "if"
    answer, stop = _opening(tokens, language, accented)
    if answer and tokens[stop - 1] in _HEDGES and _opening(tokens[stop:], language, accented)[0] is False:
        return False
    return answer
