"""Decides whether words that have the letters of a listed value really name it, and how surely."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from uptake.values.everyday import GLUE, is_everyday
from uptake.values.listing import Entry
from uptake.values.spelling import (
    APOSTROPHES,
    LONG_NUMBER,
    folded,
    margins,
    without_the,
    word_spans,
    words_of,
)

CONTEXT = 6  # characters looked at on each side: room for "the " or a sign

# The letters; how many words were read as others; how many edits that took; whether one was a short word.
Reading = tuple[str, int, int, bool]

_INFLECTED = 0.9
_TYPO = (1.0, 0.8, 0.75)  # by the number of edits
_SHORTENED = 0.6
_BARE = 0.5  # "place" for "The Place"

_THE = re.compile(r"(?<!\w)the[\s_-]{1,2}\Z", re.IGNORECASE)
_CONTRACTED = re.compile(rf"\w[{APOSTROPHES}]\Z")
_CLITICS = frozenset({"s", "t", "m", "d", "ll", "re", "ve"})
_NOT = re.compile(rf"[{APOSTROPHES}]t\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"\w{4} ?[.!?;]\s|[。！？]")
_SIGN = re.compile(r"[+#]+(?!\w)")


def judged(
    entries: Sequence[Entry], reading: Reading, before: str, said: str, after: str
) -> list[tuple[int, str, int, int, float]]:
    """For each list, the entry that fits best: list, name, characters to add on the left and right, score."""
    words = ["".join(words_of(said[start:end])) for start, end in word_spans(said)]
    if (words[0] in _CLITICS and _CONTRACTED.search(before)) or _NOT.match(after):
        return []  # the "m" of "I'm" is no size, and the "don" of "don't" no name
    best: dict[int, tuple[tuple[float, ...], tuple[int, str, int, int, float]]] = {}
    for entry in entries:
        listed = words_of(entry.spelling)
        bare = without_the(listed)
        # A listed "I'd" is one word, and must not pass for two joined by chance.
        score = _score(entry, reading, bare if words_of(said) == bare else words, bare)
        if not score or (_SENTENCE_END.search(said) and not re.search("[.!?;。！？]", entry.spelling)):
            continue
        head, tail = margins(entry.spelling)
        left = 0
        if bare is not listed or entry.short:
            if the := _THE.search(before):
                left = 0 if entry.short else len(the.group())
            elif bare is not listed and len(bare) == 1 and is_everyday(bare[0]):
                score *= _BARE
        if head and before[: len(before) - left].endswith(head):
            left += len(head)
        right = len(tail) if after.startswith(tail) and not _runs_on(tail, after) else 0
        whole = before[len(before) - left :] + said + after[:right]
        sign = _SIGN.match(after, right)
        if _signs_differ(whole + (sign.group() if sign else ""), entry.spelling, reading[0]):
            continue
        rank = (score, right + left * bool(head), *_likeness(whole, entry))
        if entry.owner not in best or rank > best[entry.owner][0]:
            best[entry.owner] = rank, (entry.owner, entry.name, left, right, round(score, 2))
    return [found for _, found in best.values()]


def same_value(text: str, entries: Sequence[Entry]) -> str | None:
    """The name of the entry that is most like a whole text with the same letters."""
    words = without_the(words_of(text))
    fitting = [
        entry
        for entry in entries
        if not _signs_differ(text, entry.spelling, "".join(words))
        and not _other_numbers(words, without_the(words_of(entry.spelling)))
    ]
    return max(fitting, key=lambda entry: _likeness(text, entry)).name if fitting else None


def _score(entry: Entry, reading: Reading, words: list[str], listed: list[str]) -> float:
    """0 where the likeness is chance."""
    letters, changed, edits, short_typo = reading
    if words != listed and (_other_numbers(words, listed) or _joined_by_chance(words, listed)):
        return 0.0
    if edits:
        fewest = 10 if edits > 1 else 7 if short_typo else 5
        if len(letters) < fewest or (entry.short and len(listed) == 1 and len(letters) < 7):
            return 0.0
    if changed and (sum(len(word) > 1 for word in words) > len(listed) or len(letters) < 3):
        return 0.0  # split up and also misspelt is too far off
    if changed and len(words) == 1 and (len(words[0]) < 3 or (entry.short and is_everyday(words[0]))):
        return 0.0
    score = _TYPO[edits] if edits else _INFLECTED if changed else 1.0
    return score * _SHORTENED if entry.short else score


def _joined_by_chance(words: list[str], listed: list[str]) -> bool:
    """Says that "I ran" is not Iran, nor "us a" the USA. "Sea food" is seafood, and "U.S.A." the USA."""
    if len(words) <= len(listed) or GLUE.isdisjoint(words) or (len(words) > 2 and max(map(len, words)) == 1):
        return False
    if set(accumulate(map(len, words))) <= set(accumulate(map(len, listed))):
        return False
    return len(listed) == 1 and all(word in _CLITICS or is_everyday(word) for word in words)


def _other_numbers(words: list[str], listed: list[str]) -> bool:
    """Says that "1 5" is not 15, while a long number may be grouped in any way."""
    said, meant = (re.findall(r"[\d.]+", " ".join(one)) for one in (words, listed))
    return said != meant and sum(map(len, meant)) < LONG_NUMBER


def _runs_on(tail: str, after: str) -> bool:
    """The hyphen of "a-level" is not the sign of "A-"."""
    return tail == "-" and after[1:2].isalnum() and after[1].isascii()


def _signs_differ(said: str, spelling: str, letters: str) -> bool:
    """Says that "C" is not "C++", but "Disney" will do for "Disney+"."""
    if len(letters) > 2 and not letters.replace(".", "").isdigit():
        return False
    return re.sub(r"[^+#-]", "", folded(said)) != re.sub(r"[^+#-]", "", folded(spelling))


def _likeness(said: str, entry: Entry) -> tuple[bool, ...]:
    """Tells apart values that differ only in what is otherwise forgiven, such as "año" and "ano"."""
    one, other = (unicodedata.normalize("NFKC", text) for text in (said, entry.spelling))
    return (
        one == other,
        one.casefold() == other.casefold(),
        folded(one) == folded(other),
        entry.spelling == entry.name,
    )
