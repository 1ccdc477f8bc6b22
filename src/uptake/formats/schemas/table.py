"""A table with one example a row: its text, its label and, optionally, its domain."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from uptake.errors import SchemaError
from uptake.formats.grid import INTENT_NAMES, TEXT_NAMES, Grid, Row, read_grid
from uptake.formats.schemas.names import domains_of, is_out_of_scope, qualified
from uptake.formats.schemas.source import Source, quoted
from uptake.schema import Example, Intent, Schema

_WANTED = {"text": TEXT_NAMES, "label": INTENT_NAMES, "domain": ("domain",)}


def read_table(path: Path, source: Source) -> Schema:
    grid = _with_columns(read_grid(path, _WANTED), source)
    out_of_scope = []
    groups: dict[tuple[str, str], list[Example]] = defaultdict(list)
    for row in grid.rows:
        text, label = grid.cell(row, "text"), grid.cell(row, "label")
        example = Example(text, (), source.place(row.line))
        if not text:
            if label:
                source.warn(row.line, f"this row has the label {quoted(label)} but no text; it is left out")
        elif not label:
            fix = "give it one (`oos` if it is out of scope), or remove the row"
            source.problem(row.line, f"{quoted(text)} has no label; {fix}")
        elif is_out_of_scope(_folded(label)):
            out_of_scope.append(example)
        else:
            groups[label, grid.cell(row, "domain")].append(example)
    intents = _intents(groups, source)
    return Schema(domains=domains_of(intents), intents=intents, out_of_scope=tuple(out_of_scope))


def _intents(groups: dict[tuple[str, str], list[Example]], source: Source) -> tuple[Intent, ...]:
    """One intent a label, under its commonest spelling."""
    spellings: dict[str, Counter[tuple[str, str | None]]] = defaultdict(Counter)
    examples: dict[str, list[Example]] = defaultdict(list)
    for (label, domain), group in groups.items():
        name = qualified(label, domain)
        spellings[_folded(name[0])][name] += len(group)
        examples[_folded(name[0])] += group
    intents = []
    for key, counts in spellings.items():
        full, owner = counts.most_common(1)[0][0]
        if others := sorted({name for name, _ in counts} - {full}):
            source.warn(None, f"the label {quoted(others[0])} is read as {quoted(full)}; spell them alike")
        ordered = sorted(examples[key], key=lambda example: (example.place and example.place.line) or 0)
        intents.append(Intent(full, owner, "", tuple(ordered), ordered[0].place))
    return tuple(intents)


def _folded(label: str) -> str:
    """A label less what spreadsheets and keyboards add unasked: capitals, wide letters, a full stop."""
    return unicodedata.normalize("NFKC", label).casefold().rstrip(".")


def _with_columns(grid: Grid, source: Source) -> Grid:
    if grid.header and "label" not in grid.columns:
        found = ", ".join(map(quoted, grid.header.cells[:12]))
        cause = f"no column holds the labels (found {found}); name that column `label` or `intent`"
        raise SchemaError(cause, file=source.file, line=grid.header.line)
    if grid.header or not grid.rows:
        return grid
    label = _label_column(grid.rows)
    if label is None:
        cause = "cannot tell which columns hold the text and the label; head them `text` and `label`"
        raise SchemaError(cause, file=source.file, line=grid.rows[0].line)
    return Grid(None, {"text": 1 - label, "label": label}, grid.rows)


def _label_column(rows: Sequence[Row]) -> int | None:
    """Of two columns with no header, the one that repeats itself while the other holds words."""
    if len(rows[0].cells) != 2 or any(len(row.cells) > 2 for row in rows):
        return None
    counts = [Counter(row.cells[column] for row in rows if len(row.cells) == 2) for column in (0, 1)]
    for label in (0, 1):
        labels, texts = counts[label], counts[1 - label]
        repeats = 3 * len(labels) <= 2 * len(texts)
        worded = 2 * sum(any(map(str.isalpha, text)) for text in texts) > len(texts)
        # A first label that never comes again may be a header in words that are not known here.
        if repeats and worded and labels[rows[0].cells[label]] > 1:
            return label
    return None
