"""Which writing systems an encoder can read."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache

# An English vocabulary holds single letters of many scripts, but words of Latin alone.
_WORDS_NEEDED = 100
_ONE_SCRIPT = {
    "CJK": "Chinese or Japanese",
    "HIRAGANA": "Chinese or Japanese",
    "KATAKANA": "Chinese or Japanese",
}
_IDEOGRAPHS_NEEDED = 2000  # a Chinese vocabulary may hold characters and no words


@cache
def _script(letter: str) -> str:
    plain = unicodedata.normalize("NFKC", letter)[0]  # full-width and decorative letters
    word = unicodedata.name(plain, "UNKNOWN").replace("-", " ").split()[0]
    return _ONE_SCRIPT.get(word) or word.title()


def scripts_of(vocabulary: Iterable[str]) -> list[str]:
    """The scripts that a tokenizer with this vocabulary was made for."""
    words: Counter[str] = Counter()
    letters: Counter[str] = Counter()
    for token in vocabulary:
        piece = token.lstrip("#▁Ġ")
        if piece and piece[0].isalpha():
            (words if len(piece) > 1 else letters)[_script(piece[0])] += 1
    read = {script for script, count in words.items() if count >= _WORDS_NEEDED}
    return sorted(
        read | {script for script, count in letters.items() if count >= _IDEOGRAPHS_NEEDED} | {"Latin"}
    )


def foreign_script(text: str, readable: Collection[str]) -> str | None:
    """The script that makes the text unreadable, if any. A foreign name in a readable sentence does not."""
    if text.isascii():
        return None
    letters = Counter(_script(character) for character in text if character.isalpha())
    letters.pop("Modifier", None)
    for dense in ("Chinese or Japanese", "Hangul"):  # one character says as much as a syllable or more
        letters[dense] *= 3
    foreign = Counter({script: count for script, count in letters.items() if script not in readable})
    return foreign.most_common(1)[0][0] if foreign.total() * 2 > letters.total() else None
