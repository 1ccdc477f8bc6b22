"""A slot's values with their synonyms, and the text files that hold long lists of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from uptake.errors import SchemaError
from uptake.formats.schemas.source import Source, quoted
from uptake.formats.text import read_text
from uptake.schema import Value

MAX_VALUES = 1_000_000
MAX_BYTES = 128_000_000

Row = tuple[str, Sequence[str], int | None]  # value, synonyms, line

_FILLED = re.compile(r"\S[^\n]*")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_HEADER = re.compile(r"[^\t]*(?:\t+ *(?:synonyms?|alias(?:es)?)[ _]?\d*)+\s*|values?\s*", re.IGNORECASE)
_OTHER_SEPARATOR = re.compile(r"[;|]|,(?![ \d])")
_COMMENTS = ("# ", "```")
_OPENING = 200  # lines looked at for a header or another separator


def gathered(rows: Iterable[Row], source: Source, owner: str) -> tuple[Value, ...]:
    """Each value once, with all the synonyms given for it."""
    meaning: dict[str, str] = {}
    synonyms: dict[str, list[str]] = {}
    names: list[str] = []
    for name, words, line in rows:
        if name not in meaning:
            names.append(name)
            if len(names) > MAX_VALUES:
                raise _too_many(owner, source.file, line)
        for word in (name, *words):
            if (other := meaning.setdefault(word, name)) != name:
                cause = f"{quoted(word)} stands for both {quoted(other)} and {quoted(name)} in {owner}"
                source.problem(line, f"{cause}; keep it under one")
        if words:
            synonyms.setdefault(name, []).extend(words)
    return tuple(
        Value(name, tuple(dict.fromkeys(synonyms[name])) if name in synonyms else ()) for name in names
    )


def within(folder: Path, name: str) -> Path | None:
    """The file of that name, unless it is missing or, even through a link, outside the folder."""
    path = folder / name.replace("\\", "/")
    try:
        return path if path.resolve().is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):  # too long a name, a NUL, or links that go round
        return None


def read_values(path: Path, source: Source, owner: str) -> tuple[Value, ...]:
    """One value a line, with its synonyms after tabs."""
    if path.stat().st_size > MAX_BYTES:
        cause = f"larger than the limit of {MAX_BYTES // 10**6} MB for a list of values; shorten it"
        raise SchemaError(cause, file=path)
    text = read_text(path).replace("\xa0", " ")
    if text.count("\n") >= MAX_VALUES and next(islice(_FILLED.finditer(text), MAX_VALUES + 1, None), None):
        raise _too_many(owner, source.file, None)  # at once; the one line to spare may be a header
    lines = text.split("\n")
    if "\t" not in text:
        _check_separator(lines[:_OPENING], path)
    header = next((number for number, line in enumerate(lines[:5], 1) if _is_header(line, number)), 0)
    if not header:
        _check_title(lines[:_OPENING], source)
    values = gathered(_rows(lines, header, source), source, owner)
    if not values:
        source.problem(None, f"this file holds no values for {owner}; write one on each line")
    return values


def _is_header(line: str, number: int) -> bool:
    """Below a title, only a row that names the synonyms is a sure sign."""
    return bool(_HEADER.fullmatch(line.replace('"', ""))) and (number == 1 or "\t" in line.strip())


def _rows(lines: list[str], skipped: int, source: Source) -> Iterator[Row]:
    for number, line in enumerate(islice(lines, skipped, None), skipped + 1):
        if line.startswith(_COMMENTS):
            continue
        if line[:1] == '"' and line.partition("\t")[0].count('"') == 1:
            source.problem(number, "this quote is not closed; take any tab or line break out of the value")
        cells = [_cell(cell) for cell in line.split("\t")] if "\t" in line else [_cell(line)]
        if words := [cell for cell in cells if cell]:
            yield words[0], words[1:], number


def _cell(text: str) -> str:
    """A spreadsheet puts quotes around some cells, and doubles those within."""
    text = text.strip()
    if text[:1] == '"' and (inside := _QUOTED.fullmatch(text)):
        return inside[1].replace('""', '"').strip()
    return text


def _check_title(lines: list[str], source: Source) -> None:
    """One or two lines set apart from a list that has no other gap."""
    blocks = re.split(r"\n\s*\n", "\n".join(line for line in lines if not line.startswith(_COMMENTS)).strip())
    top = blocks[0].split("\n")
    if len(blocks) == 2 and len(top) <= min(2, blocks[1].count("\n")) and "\t" not in top[0].strip():
        fix = "if it is a title, start it with `# `; if not, remove the empty line below"
        source.warn(None, f"{quoted(top[0])} is read as a value; {fix}")


def _check_separator(lines: list[str], path: Path) -> None:
    """Synonyms after commas would otherwise become, unnoticed, part of a value that nobody says."""
    filled = [
        (number, line)
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.startswith(_COMMENTS)
    ]
    sign = re.compile("[,;|]") if path.suffix.lower() == ".csv" else _OTHER_SEPARATOR
    doubtful = [(number, line) for number, line in filled if sign.search(_QUOTED.sub("", line))]
    if doubtful and len(doubtful) * 5 >= len(filled):
        number, line = doubtful[0]
        fix = "put tabs before synonyms or, if each line is one value, end this one with a tab"
        raise SchemaError(f"{quoted(line)} may be one value or several; {fix}", file=path, line=number)


def _too_many(owner: str, file: str, line: int | None) -> SchemaError:
    cause = f"{owner} has more than the limit of {MAX_VALUES:,} values, here or in a `values_file`"
    return SchemaError(
        f"{cause}; keep the likeliest, and use `type: text` for the rest", file=file, line=line
    )
