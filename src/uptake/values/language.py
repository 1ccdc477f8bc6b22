"""A language is a table from its words to the English words that the readers' one grammar is written in."""

from collections.abc import Iterable
from dataclasses import dataclass, field

Entry = tuple[str, int | float]  # the grammar's word, and the value if that is a number word

# Upper case never survives folding, so these cannot clash with anything said.
NUMBER, ORDINAL, CLOCK, DATE, CODE, SCALE = "N", "NTH", "CLOCK", "DATE", "CODE", "SCALE"


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(slots=True)
class Language:
    code: str
    order: str = "dmy"  # of a numeric date
    decimal: str = "."
    currencies: dict[str, str] = field(default_factory=dict)  # where the region changes what a word means
    yes: frozenset[str] = frozenset()
    no: frozenset[str] = frozenset()
    neither: frozenset[str] = frozenset()
    # First token, then the whole phrases that open with it, longest first.
    phrases: dict[str, list[tuple[list[str], Entry]]] = field(default_factory=dict)

    def add(self, tokens: list[str], word: str, value: int | float = 0) -> None:
        entries = self.phrases.setdefault(tokens[0], [])
        entries.insert(0, (tokens, (word, value)))
        entries.sort(key=lambda entry: -len(entry[0]))


def rows(table: str) -> Iterable[tuple[str, list[str]]]:
    """Read "meaning: saying, saying; meaning: saying", with rows ended by a semicolon or a line break."""
    for row in table.replace("\n", ";").split(";"):
        if row.strip():
            meaning, _, sayings = row.partition(":")
            yield meaning.strip(), [saying.strip() for saying in sayings.split(",")]
