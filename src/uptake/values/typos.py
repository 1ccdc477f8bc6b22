"""Finds the known words that lie one or two edits from a given one, at a cost that ignores their number.

Two such words become the same once a letter or two is struck from each. The index holds a hash of every
such remainder.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, groupby

import numpy as np
from numpy.typing import NDArray

LONGEST = 32  # letters; longer words must be spelled right
TWO_EDITS_FROM = 10  # letters
_MOST_LONG_WORDS = 30_000  # past this, remainders with two letters struck would take too much memory
_MOST_TRIED = 200
_NUMBER = np.uint64(2**24 - 1)  # the low bits of an entry hold the word's number, the rest the hash


class TypoIndex:
    def __init__(self, words: Iterable[str]):
        self._words = sorted((word for word in words if 3 <= len(word) <= LONGEST), key=len)
        deep = sum(len(word) >= TWO_EDITS_FROM for word in self._words) <= _MOST_LONG_WORDS
        parts = [np.zeros(0, np.uint64)]
        first = 0
        for length, group in groupby(self._words, len):
            hashes = _hashes("".join(group), length, 2 if deep and length >= TWO_EDITS_FROM - 1 else 1)
            hashes |= np.arange(first, first + len(hashes), dtype=np.uint64)[:, None]
            first += len(hashes)
            parts.append(hashes.ravel())
        self._entries = np.concatenate(parts)
        self._entries.sort()

    def near(self, word: str) -> list[tuple[int, str]]:
        """Other known words with their number of edits, nearest first."""
        if not 3 <= len(word) <= LONGEST:
            return []
        hashes = _hashes(word, len(word), 2 if len(word) >= TWO_EDITS_FROM - 1 else 1)[0]
        lows = self._entries.searchsorted(hashes).tolist()
        highs = self._entries.searchsorted(hashes | _NUMBER, "right").tolist()
        numbers: set[int] = set()
        for low, high in zip(lows, highs, strict=True):
            if low < high and len(numbers) < _MOST_TRIED:
                numbers.update((self._entries[low:high] & _NUMBER).tolist())
        found = []
        for number in numbers:
            known = self._words[number]
            shorter, longer = sorted((len(word), len(known)))
            most = 2 if longer >= TWO_EDITS_FROM and shorter >= TWO_EDITS_FROM - 1 else 1
            if 0 < (count := edits(word, known, most)) <= most:
                found.append((count, known))
        return sorted(found)


def edits(one: str, other: str, most: int) -> int:
    """Letters to add, strike, change or swap to turn one word into the other; `most + 1` if it takes more."""
    if one == other:
        return 0
    if most == 0 or abs(len(one) - len(other)) > most:
        return most + 1
    same = 0
    while one[same : same + 1] == other[same : same + 1]:
        same += 1
    one, other = one[same:], other[same:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(edits(left, right, most - 1) for left, right in rests)


def _hashes(words: str, length: int, struck: int) -> NDArray[np.uint64]:
    """[word, remainder], for words of one length written end to end."""
    letters = np.frombuffer(words.encode("utf-32-le"), np.uint32).reshape(-1, length)
    hashes: NDArray[np.uint64] = letters @ _weights(length, struck)
    hashes &= ~_NUMBER
    return hashes


@cache
def _weights(length: int, struck: int) -> NDArray[np.uint64]:
    """[letter, remainder]: a fixed random number for the letter's place in the remainder, or 0 if struck."""
    places = np.array([pow(0x9E3779B97F4A7C15, place + 1, 2**64 - 59) for place in range(length)], np.uint64)
    kept = [one for count in range(struck + 1) for one in combinations(range(length), length - count)]
    weights = np.zeros((length, len(kept)), np.uint64)
    for column, letters in enumerate(kept):
        weights[letters, column] = places[: len(letters)]
    return weights
