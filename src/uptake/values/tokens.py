"""Cut a turn into tokens once, keeping their places in the original text."""

import re
from dataclasses import dataclass
from itertools import accumulate

from uptake.values.language import NUMBER, UNKNOWN, Language

HAN = "\u3007\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(
    rf"""(
      [a-z]++(?![^\W\d_{HAN}]|[\u0300-\u036f])
    | (?=[\d+(])(?:
        (?:\d{{4}}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d\d?                            # 2027-03-04
          | \d\d?(?:-\d\d?-|/\d\d?/|\.\d\d?\.)(?:\d{{4}}|\d\d)(?![-/.]\d)       # 4/3/27
          | \d\d?/\d\d?(?!/\d)                                                  # 4/3
          | \d\d?(?::|[ ]:[ ])\d\d(?::\d\d)?                                    # 7:30
          | \+\d(?:[ ().-]{{0,2}}\d){{7,14}}                                    # telephone numbers
          | (?:1[ -])?\(?\d{{3}}\)?[ .-]\d{{3}}[ .-]\d{{4}}
          | (?!\d{{4}}-\d{{4}}(?![ -]?\d))\(?0\d{{2,4}}\)?(?:[ -]\d{{3,8}}){{1,3}}
          | \d\d(?:[ ]\d\d){{4}}
          | \d{{4}}(?:[ ]\d{{4}}){{2,3}}
          | \d+(?:-\d+){{2,}}+
          | \d{{3}}-\d{{4}}(?<!00)
        )(?!\d)
        | \d+(?:[.,]\d+)*+ )
    | (?:[^\W\d_{HAN}]|[\u0300-\u036f])++
    | \S )""",
    re.VERBOSE,
)
# One character for one, so that offsets hold.
_FOLD = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    "İ’‘´–—−￥￡。、\u00a0\u202f\u3000", "i'''---¥£.,   "
)
_ACCENTS = str.maketrans(
    "áàâäéèêëíìîïóòôöúùûüçñ", "aaaaeeeeiiiioooouuuucn", "".join(map(chr, range(0x300, 0x370)))
)

# Empty words after the last. They also answer for negative indices, so no look-around needs a bound.
PADDING = 8
Edit = tuple[int, int, str, int | float]  # tokens from and up to, and the word and value that replace them


@dataclass(slots=True)
class Line:
    """A turn as parallel lists, one item a token."""

    text: str  # folded, as long as the original
    language: Language
    words: list[str]
    starts: list[int]
    ends: list[int]
    values: list[int | float]

    def said(self, i: int) -> str:
        return self.text[self.starts[i] : self.ends[i]]

    def touches(self, i: int) -> bool:
        """Whether token i follows the one before it with no space."""
        return self.starts[i] == self.ends[i - 1] and i > 0

    def in_digits(self, i: int) -> bool:
        return self.text[self.starts[i]].isdecimal()

    def whole(self, i: int, low: int, high: int) -> bool:
        """Whether token i is a whole number within these bounds."""
        value = self.values[i]
        return self.words[i] == NUMBER and low <= value <= high and isinstance(value, int)

    def apply(self, edits: list[Edit]) -> None:
        """Replace runs of tokens, given in order, with one token each."""
        words, starts, ends, values = self.words, self.starts, self.ends, self.values
        dropped: list[int] = []
        for first, stop, word, value in edits:
            words[first], values[first], ends[first] = word, value, ends[stop - 1]
            if stop > first + 1:
                dropped += range(first + 1, stop)
        if len(dropped) > 32:  # deleting one by one would be quadratic
            kept = sorted(set(range(len(words))).difference(dropped))
            self.words, self.values = [words[i] for i in kept], [values[i] for i in kept]
            self.starts, self.ends = [starts[i] for i in kept], [ends[i] for i in kept]
        else:
            for i in reversed(dropped):
                del words[i], starts[i], ends[i], values[i]


def fold(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_FOLD).lower()


def unaccented(text: str) -> str:
    return text if text.isascii() else text.translate(_ACCENTS)


def split(text: str) -> list[str]:
    """The tokens of a phrase in a language's table."""
    return _TOKEN.findall(unaccented(fold(text)))


def tokenize(text: str, language: Language) -> Line:
    folded = fold(text)
    parts = _TOKEN.split(folded)  # space, token, space, ...
    places = list(accumulate(map(len, parts)))
    words = parts[1::2]
    if language.code != "en" and not folded.isascii():
        words = [unaccented(word) or word for word in words]
    words += [""] * PADDING
    nowhere = [-1] * PADDING
    return Line(folded, language, words, places[:-1:2] + nowhere, places[1::2] + nowhere, [0] * len(words))


def translate(line: Line) -> None:
    """Turn the language's words into the grammar's. Outside English, any other word becomes "word"."""
    words, phrases, foreign = line.words, line.language.phrases, line.language.code != "en"
    edits: list[Edit] = []
    stop = 0
    for i in range(len(words) - PADDING) if foreign else [i for i, w in enumerate(words) if w in phrases]:
        if i < stop:
            continue
        for tokens, (word, value) in phrases.get(words[i], ()):
            if len(tokens) == 1 or words[i : i + len(tokens)] == tokens:
                stop = i + len(tokens)
                edits.append((i, stop, word, value))
                break
        else:
            if foreign and words[i].isalpha():
                number = line.language.compound(words[i])
                words[i], line.values[i] = (UNKNOWN, 0) if number is None else (NUMBER, number)
    line.apply(edits)
