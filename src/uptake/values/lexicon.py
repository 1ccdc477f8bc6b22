"""Finds the values that slots list, and the texts that fit their patterns, in a turn.

From each word, the following ones are joined for as long as some listed value starts with those letters,
so spacing and punctuation do not count. A word is tried as written, in its other forms and as a typo.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING

from uptake.schema import Slot
from uptake.values.everyday import is_everyday, other_forms
from uptake.values.judging import CONTEXT, Reading, judged, same_value
from uptake.values.listing import Listing
from uptake.values.patterns import Pattern
from uptake.values.spelling import (
    folded,
    is_symbols,
    symbol_spans,
    symbols_of,
    without_the,
    word_spans,
    words_of,
)

if TYPE_CHECKING:
    from uptake.values.typos import TypoIndex

__all__ = ["Lexicon", "Match", "folded"]

_REMEMBERED = 20_000  # words, and as many phrases
_LONGEST_REMEMBERED = 100  # characters
_MOST_TYPOS = 12  # readings of one word
_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))

_Found = tuple[int, int, float, str]  # start, end, score, value
_Word = tuple[tuple[Reading, ...], tuple[Reading, ...]]  # all readings; those with which a value starts


@dataclass(frozen=True, slots=True)
class Match:
    slot: str
    value: str  # the listed name; for a pattern, the matched text
    start: int  # code points in the original text
    end: int
    score: float  # 1 for a name or synonym; about 0.9 inflected, 0.8 mistyped and 0.6 shortened


class Lexicon:
    """The values and patterns of all the slots of a schema. One can be shared between threads."""

    def __init__(self, slots: Sequence[Slot]):
        self._listing = Listing(slots)
        self._owners = {name: owner for owner, names in enumerate(self._listing.slots) for name in names}
        self._patterns = {
            slot.name: [Pattern(one) for one in slot.patterns] for slot in slots if slot.patterns
        }
        self._most_symbols = max(map(len, self._listing.symbols), default=0)
        self._typos: TypoIndex | None = None
        self._lock = Lock()
        self._word = lru_cache(_REMEMBERED)(self._read)
        self._phrase = lru_cache(_REMEMBERED)(self._judge)

    def find(self, text: str) -> list[Match]:
        """Every match, in the order of the text. Within a slot, none lies inside another."""
        listed: dict[int, list[_Found]] = {}
        for owner, one in (*self._in_words(text), *self._in_symbols(text)):
            listed.setdefault(owner, []).append(one)
        by_slot: dict[str, list[_Found]] = {}
        for owner, found in listed.items():
            by_slot.update(dict.fromkeys(self._listing.slots[owner], _outermost(found)))
        for slot, patterns in self._patterns.items():
            known = by_slot.get(slot, [])
            spans = {span for pattern in patterns for span in pattern.spans(text)}
            spans -= {(start, end) for start, end, score, _ in known if score == 1}
            by_slot[slot] = _outermost(known + [(start, end, 1.0, text[start:end]) for start, end in spans])
        rows = [(*one, slot) for slot, found in by_slot.items() for one in found]
        return [Match(slot, value, start, end, score) for start, end, score, value, slot in sorted(rows)]

    def lookup(self, slot: str, text: str) -> str | None:
        """The listed name if the whole text is a value or synonym; the text itself if it fits a pattern."""
        text = text.strip()
        if is_symbols(text):
            entries = self._listing.symbols.get(symbols_of(text), []) if text else []
        else:
            words = words_of(text)
            keys = dict.fromkeys(("".join(without_the(words)), "".join(words)))
            entries = [entry for key in keys for entry in self._listing.entries(key)]
        owner = self._owners.get(slot)
        name = same_value(text, [entry for entry in entries if entry.owner == owner and not entry.short])
        if name is None and any(pattern.fits(text) for pattern in self._patterns.get(slot, ())):
            return text
        return name

    def _in_words(self, text: str) -> Iterator[tuple[int, _Found]]:
        spans = word_spans(text) if self._owners else []
        words = [
            (self._word if end - start < _LONGEST_REMEMBERED else self._read)(text[start:end])
            for start, end in spans
        ]
        following = self._listing.following
        for first, (_, readings) in enumerate(words):
            last = first
            while readings:
                longer = []
                for reading in readings:
                    letters, changed, edits, short_typo = reading
                    key = following(letters)
                    if key == letters:
                        start, end = spans[first][0], spans[last][1]
                        before, after = text[max(start - CONTEXT, 0) : start], text[end : end + CONTEXT]
                        judge = self._phrase if end - start < _LONGEST_REMEMBERED else self._judge
                        for owner, name, left, right, score in judge(reading, before, text[start:end], after):
                            yield owner, (start - left, end + right, score, name)
                    for more, changes, typos, short in words[last + 1][0] if last + 1 < len(words) else ():
                        joined = letters + more
                        if (
                            edits + typos <= 2
                            and changed + changes <= 3
                            and following(joined).startswith(joined)
                        ):
                            longer.append((joined, changed + changes, edits + typos, short_typo or short))
                readings = tuple(longer)
                last += 1

    def _in_symbols(self, text: str) -> Iterator[tuple[int, _Found]]:
        spans = symbol_spans(text) if self._most_symbols else []
        for first, (start, _) in enumerate(spans):
            for _, end in reversed(spans[first : first + self._most_symbols]):
                if end - start > 4 * self._most_symbols + 8:
                    continue
                key = symbols_of(text[start:end])
                entries = self._listing.symbols.get(key) or self._listing.symbols.get(key.translate(_TONES))
                # The "$" of "$20" and the "-" of "well-known" belong to their words.
                attached = text[end : end + 1].isalnum() and text[end : end + 1].isascii() and key.isascii()
                if (
                    entries
                    and not attached
                    and len(text[start:end].split()) <= len(entries[0].spelling.split())
                ):
                    yield from ((entry.owner, (start, end, 1.0, entry.name)) for entry in entries)

    def _judge(
        self, reading: Reading, before: str, said: str, after: str
    ) -> list[tuple[int, str, int, int, float]]:
        return judged(self._listing.entries(reading[0]), reading, before, said, after)

    def _read(self, said: str) -> _Word:
        """The ways to read one word of the text."""
        listing = self._listing
        word = "".join(words_of(said))
        readings: dict[str, Reading] = {word: (word, 0, 0, False)}
        if word.isalpha():
            for form in other_forms(word):
                if form in listing.words:
                    readings.setdefault(form, (form, 1, 0, False))
            if (
                len(word) > 2
                and not is_everyday(word)
                and all(entry.short for entry in listing.entries(word))
            ):
                for edits, known in self._typo_index().near(word)[:_MOST_TYPOS]:
                    # People seldom miss the first letter, and a short word with another is another word.
                    if known[0] == word[0] or known[:2] == word[1::-1] or min(len(word), len(known)) >= 7:
                        readings.setdefault(known, (known, 1, edits, len(known) < 5))
        every = tuple(readings.values())
        return every, tuple(one for one in every if one[0] and listing.following(one[0]).startswith(one[0]))

    def _typo_index(self) -> "TypoIndex":
        from uptake.values.typos import TypoIndex

        with self._lock:
            if self._typos is None:
                self._typos = TypoIndex(self._listing.words)
            return self._typos


def _outermost(found: list[_Found]) -> list[_Found]:
    """Without matches that lie inside a longer one. Of those with one span, the best stay."""
    if len(found) == 1:
        return found
    kept: list[_Found] = []
    for one in sorted(set(found), key=lambda one: (one[0], -one[1], -one[2])):
        if not kept or one[1] > kept[-1][1] or one[:3] == kept[-1][:3]:
            kept.append(one)
    return kept
