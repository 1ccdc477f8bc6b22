"""A language is a table from its words to the English words that the readers' one grammar is written in."""

import re
from dataclasses import dataclass, field

Entry = tuple[str, int | float]  # the grammar's word, and the value if that is a number word

# Upper case never survives folding, so these cannot clash with anything said.
NUMBER, ORDINAL, CLOCK, DATE, CODE, SCALE = "N", "NTH", "CLOCK", "DATE", "CODE", "SCALE"
DOUBTFUL = "DOUBTFUL"  # a number that is also an ordinary word: "une", "sei"
UNKNOWN = "word"


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(slots=True)
class Language:
    code: str
    order: str  # of a date in digits: dmy, mdy or ymd
    decimal: str
    currencies: dict[str, str]  # what "dollars" and the like mean here
    joints: re.Pattern[str] | None = None  # where to cut a number written as one word
    # First token, then the whole phrases that open with it, longest first.
    phrases: dict[str, list[tuple[list[str], Entry]]] = field(default_factory=dict)
    # Tokens joined by spaces, then the answer, and whether it holds whatever follows.
    answers: dict[str, tuple[bool | None, bool]] = field(default_factory=dict)

    def add(self, tokens: list[str], word: str, value: int | float = 0) -> None:
        """A later entry for the same phrase wins."""
        entries = self.phrases.setdefault(tokens[0], [])
        entries.insert(0, (tokens, (word, value)))
        entries.sort(key=lambda entry: -len(entry[0]))

    def compound(self, word: str) -> int | None:
        """The value of a word like "zweihundertfünfzig" or "duemila"."""
        if not self.joints or len(word) > 80 or len(parts := self.joints.split(word)) == 1:
            return None
        total = group = 0
        for part in filter(None, parts):
            kind, value = next((e for tokens, e in self.phrases.get(part, ()) if len(tokens) == 1), ("", 0))
            if kind in (NUMBER, DOUBTFUL):
                group += int(value)
            elif kind != SCALE:
                return None
            elif value == 100:
                group = (group or 1) * 100
            else:
                total, group = total + (group or 1) * int(value), 0
        return total + group
