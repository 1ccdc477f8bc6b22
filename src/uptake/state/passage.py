"""One turn as the tracker reads it: its tokens, and the values that could be meant in it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from uptake.arrays import Floats, unit
from uptake.encoder import Encoder, Encoding
from uptake.values.lexicon import Match
from uptake.values.reading import Reading

KINDS = ("number", "time", "date", "duration", "money")
# The columns of `Passage.shapes`. From KIND on there is one for each of KINDS.
OPENS, CLOSES, CAPITAL, UPPER, DIGIT, SYMBOL, QUESTION, LAST_SENTENCE, PLACE, SHORT = range(10)
LISTED, READING_OPENS, READING_CLOSES, KIND = range(10, 14)
SHAPES = KIND + len(KINDS)
_STOPS = frozenset(".?!。？！")
_UNSPACED = ("\u0e00", "\u0eff"), ("\u2e80", "\u9fff")  # Thai and Lao; Chinese and Japanese


@dataclass(frozen=True, slots=True)
class Passage:
    """A text of at most one window."""

    text: str
    starts: list[int]  # of each token, in the text
    ends: list[int]
    states: Floats  # [3 layers, tokens, width], each of length one
    words: Floats  # [tokens, width]: the word that each token is part of, out of context
    vector: Floats  # [width]
    shapes: Floats  # [tokens, SHAPES]
    matches: Sequence[Match]
    readings: Sequence[Reading]

    def tokens(self, start: int, end: int) -> tuple[int, int]:
        """The first and last token of `text[start:end]`."""
        first = min(bisect_right(self.ends, start), len(self.ends) - 1)
        return first, max(first, bisect_left(self.starts, end) - 1)


def blank_passage(text: str, width: int) -> Passage:
    states = np.zeros((3, 0, width), np.float32)
    return Passage(
        text, [], [], states, states[0], states[0].sum(0), np.zeros((0, SHAPES), np.float32), (), ()
    )


def read_passage(
    encoding: Encoding, encoder: Encoder, matches: Sequence[Match], readings: Sequence[Reading]
) -> Passage:
    text, count = encoding.text, len(encoding.ids)
    if not count:
        return blank_passage(text, encoder.width)
    # Some tokenizers count the space before a word as part of it.
    starts = [start + (end - start > 1 and text[start].isspace()) for start, end in encoding.offsets]
    ends = [end for _, end in encoding.offsets]
    shapes = _shapes(text, starts, ends)
    marks = (encoding.states.shape[1] - count) // 2
    states = unit(encoding.states[:, marks : marks + count])
    words = encoder.embeddings(encoding.ids)
    pieces = [token for token, opens in enumerate(shapes[:, OPENS].tolist()) if token and not opens]
    for token in reversed(pieces):  # a word's pieces add up in its first one, and all get the sum
        words[token - 1] += words[token]
    for token in pieces:
        words[token] = words[token - 1]
    words = unit(words)

    passage = Passage(text, starts, ends, states, words, encoding.vector, shapes, matches, readings)
    for start, end in {(match.start, match.end) for match in matches if match.score > 0.7}:
        first, last = passage.tokens(start, end)
        shapes[first : last + 1, LISTED] = 1
    for reading in readings:
        first, last = passage.tokens(reading.start, reading.end)
        shapes[first : last + 1, KIND + KINDS.index(reading.kind)] = 1 if reading.sure else 0.5
        shapes[first, READING_OPENS] = shapes[last, READING_CLOSES] = 1
    return passage


def windows(text: str, encoder: Encoder) -> Iterator[tuple[int, int]]:
    """Cut a long text into parts that each fit a window, after a sentence or else a word if possible."""
    offsets = encoder.offsets(text)
    room = encoder.window * 3 // 4  # a part may have a few more tokens on its own
    first = start = 0
    while len(offsets) - first > (room if first else encoder.window):
        last = max(range(first + room // 3, first + room), key=lambda at: (_pause(text, offsets[at][1]), at))
        yield start, offsets[last][1]
        first, start = last + 1, offsets[last][1]
    yield start, len(text)


def _pause(text: str, at: int) -> int:
    edge = not text[at : at + 1].strip() or _unspaced(text[at])
    return edge * (1 + (text[at - 1] in ",;，") + 2 * (text[at - 1] in _STOPS))


def _unspaced(letter: str) -> bool:
    return letter > "\u0dff" and any(low <= letter <= high for low, high in _UNSPACED)


def _edge(text: str, at: int) -> bool:
    if at <= 0 or at >= len(text):
        return True
    before, after = text[at - 1], text[at]
    return not (before.isalnum() and after.isalnum()) or _unspaced(before) or _unspaced(after)


@lru_cache(8192)
def _look(piece: str) -> tuple[bool, bool, bool, bool]:
    """Whether it has a capital, is all capitals, is a number, is a symbol."""
    return (
        piece[:1].isupper(),
        len(piece) > 1 and piece.isupper(),
        piece[:1].isdigit(),
        not piece[:1].isalnum(),
    )


def _shapes(text: str, starts: list[int], ends: list[int]) -> Floats:
    rows: list[float] = []
    count = len(starts)
    question, last_sentence, short, unused = False, True, 1 / count**0.5, [0] * (SHAPES - LISTED)
    for token in range(count - 1, -1, -1):  # backwards, as a sentence's end says what it is
        start, end = starts[token], ends[token]
        piece = text[start:end]
        if piece in _STOPS and (not text[end : end + 1].strip() or not piece.isascii()):
            question, last_sentence = piece in "?？", last_sentence and token == count - 1
        capital, upper, digit, symbol = _look(piece)
        capital = capital and token > 0 and text[ends[token - 1] - 1] not in _STOPS
        opens = text[start - 1 : start] == " " or _edge(text, start)
        closes = text[end : end + 1] == " " or _edge(text, end)
        rows += (opens, closes, capital, upper, digit, symbol, question, last_sentence, token / count, short)
        rows += unused
    return np.array(rows, np.float32).reshape(count, SHAPES)[::-1]
