"""Every spelling of every listed value, sorted by its letters and digits."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uptake.schema import Slot, Value
from uptake.values.everyday import GLUE, is_everyday
from uptake.values.spelling import APOSTROPHES, is_symbols, symbols_of, without_the, words_of

_SMALL = 5_000  # values; in a longer list, part of a name is no longer a safe sign of it
_MOST_WORDS = 12  # of a value that is shortened
_ELIDED = re.compile(rf"[{APOSTROPHES}](?=\w{{3}})")


class Entry(NamedTuple):
    owner: int  # which list; see `Listing.slots`
    name: str
    spelling: str  # the name, a synonym or a shortening
    short: bool


class Listing:
    def __init__(self, slots: Sequence[Slot]):
        self.slots: list[list[str]] = []  # for each distinct list, the slots that have it
        self.words: set[str] = set()  # those of letters alone
        self.symbols: dict[str, list[Entry]] = {}  # values without a letter or digit
        self._keys: list[str] = []
        self._names: list[str] = []
        self._spellings: list[str] = []
        self._firsts: list[int] = []  # the first row of each list; then the first of each one's shortenings

        lists = self._distinct(slots)
        for owner, values in enumerate(lists):
            self._firsts.append(len(self._keys))
            self._add(owner, values)
        shortened = [len(values) <= _SMALL for values in lists]
        taken = set(self._keys) if any(shortened) else set()
        for values, wanted in zip(lists, shortened, strict=True):
            self._firsts.append(len(self._keys))
            for words, name in _shortenings(values, taken) if wanted else ():
                self._row("".join(words), name, " ".join(words))
        self._rows = array("I", sorted(range(len(self._keys)), key=self._keys.__getitem__))
        self._keys = [self._keys[row] for row in self._rows]

    def following(self, letters: str) -> str:
        """The first key that is not before these letters. It starts with them if any key does."""
        place = bisect_left(self._keys, letters)
        return self._keys[place] if place < len(self._keys) else ""

    def entries(self, key: str) -> list[Entry]:
        found = []
        for row in self._rows[bisect_left(self._keys, key) : bisect_right(self._keys, key)]:
            short, owner = divmod(bisect_right(self._firsts, row) - 1, len(self.slots))
            found.append(Entry(owner, self._names[row], self._spellings[row], bool(short)))
        return found

    def _distinct(self, slots: Sequence[Slot]) -> list[tuple[Value, ...]]:
        """Each list once: "from" and "to" often share a long one."""
        lists: list[tuple[Value, ...]] = []
        for slot in slots:
            if slot.values:
                one = slot.values
                if one not in lists:
                    lists.append(one)
                    self.slots.append([])
                self.slots[lists.index(one)].append(slot.name)
        return lists

    def _add(self, owner: int, values: Sequence[Value]) -> None:
        small = len(values) <= _SMALL
        for value in values:
            for spelling in (value.name, *value.synonyms):
                words = without_the(words_of(spelling))
                key = "".join(words)
                if (not key or key == "and") and is_symbols(spelling):
                    entry = Entry(owner, value.name, spelling, False)
                    self.symbols.setdefault(symbols_of(spelling), []).append(entry)
                    continue
                self._row(key, value.name, spelling)
                self.words.update(
                    filter(str.isalpha, words) if len(words) != 1 or not key.isalpha() else [key]
                )
                if _ELIDED.search(spelling):  # in a turn, "d'Ivoire" is two words
                    self.words.update(filter(str.isalpha, words_of(_ELIDED.sub(" ", spelling))))
                if "&" in spelling:  # "AT&T" is also typed "ATT", but "am" is not "A&M"
                    bare = "".join(word for word in words if word != "and")
                    if bare and not is_everyday(bare):
                        self._row(bare, value.name, spelling)
                if small and len(words) == 2 and key.isalpha() and min(map(len, words)) > 2:
                    self.words.add(key)  # for "guesthouses" and "guesthose"

    def _row(self, key: str, name: str, spelling: str) -> None:
        self._keys.append(key)
        self._names.append(name)
        self._spellings.append(spelling)


def _shortenings(values: Sequence[Value], taken: set[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Runs of words that only one value has, and in which some word is neither everyday nor a value."""
    owners: dict[tuple[str, ...], str | None] = {}
    telling: dict[str, bool] = {}
    for value in values:
        for spelling in (value.name, *value.synonyms):
            words = tuple(without_the(words_of(spelling))[:_MOST_WORDS])
            for word in words:
                if word not in telling:
                    telling[word] = (
                        len(word) > 3 and word.isalpha() and not (word in taken or is_everyday(word))
                    )
            for first in range(len(words)):
                for end in range(first + 1, len(words) + 1):
                    run = words[first:end]
                    owners[run] = value.name if owners.get(run, value.name) == value.name else None
    for run, name in owners.items():
        trimmed = run[0] not in GLUE and run[-1] not in GLUE
        if name is not None and trimmed and any(telling[word] for word in run) and "".join(run) not in taken:
            yield run, name
