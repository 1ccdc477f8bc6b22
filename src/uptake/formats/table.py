"""CSV, TSV and xlsx with one turn a row."""

from collections.abc import Iterator
from statistics import median

from uptake.conversation import Conversation, Turn, usual_role
from uptake.formats import grid, speakers
from uptake.formats.grid import INTENT_NAMES, TEXT_NAMES, Grid, Row
from uptake.formats.options import Options, Origin, UnknownFormatError
from uptake.formats.times import Stamp, stamps

_THREADS = ("conversation", "dialogue", "dialog", "session", "chat", "call", "thread", "meeting", "ticket")
USUAL_NAMES: dict[str, tuple[str, ...]] = {
    "text": TEXT_NAMES,
    "speaker": (
        *("speaker", "speaker name", "speaker id", "speaker label", "author", "sender", "from", "who"),
        *("participant", "name", "username", "user", "user id", "author id", "caller", "person", "说话人"),
    ),
    "role": ("role", "speaker role", "sender type", "author type"),
    "conversation": (
        *(f"{thread} {suffix}" for thread in (*_THREADS, "conv") for suffix in ("id", "no", "number")),
        *_THREADS,
        "conv",
    ),
    "time": ("timestamp", "datetime", "time", "created at", "sent at", "created", "sent"),
    "date": ("date",),
    "start": ("start", "start time", "begin"),
    "end": ("end", "end time", "stop"),
    "act": ("act", "dialogue act", "dialog act", "act tag"),
    "topic": ("topic",),
    "segment": ("segment", "segment id"),
    "intent": INTENT_NAMES[:2],
    "label": INTENT_NAMES[2:],  # an intent only in a table of texts and labels
    "fold": ("fold",),
}
_CONTEXT = ("speaker", "role", "conversation", "act", "topic", "segment")


def read(text: str, origin: Origin) -> Iterator[Conversation]:
    return _conversations(grid.from_text(text, origin.name, _wanted(origin.options)), origin)


def read_workbook(data: bytes, origin: Origin) -> Iterator[Conversation]:
    table = grid.from_workbook(data, origin.name, _wanted(origin.options), sheet=origin.options.sheet)
    return _conversations(table, origin)


def looks_like(text: str, options: Options) -> bool:
    return grid.has_header(text, _wanted(options), at_least=1 if options.text_column else 2)


def _named(options: Options) -> dict[str, str]:
    named = {
        "text": options.text_column,
        "speaker": options.speaker_column,
        "conversation": options.conversation_column,
        "time": options.time_column,
        "intent": options.intent_column,
    }
    return {column: name for column, name in named.items() if name}


def _wanted(options: Options) -> grid.Wanted:
    named = _named(options)
    taken = set(map(grid.plain_name, named.values()))
    return {
        column: [named[column]] if column in named else [n for n in names if grid.plain_name(n) not in taken]
        for column, names in USUAL_NAMES.items()
    }


def _conversations(table: Grid, origin: Origin) -> Iterator[Conversation]:
    if not table.rows:
        return
    _check_columns(table, origin)
    separate = not any(column in table.columns for column in _CONTEXT) and (
        "intent" in table.columns or "label" in table.columns
    )
    groups: dict[str, list[Turn]] = {}
    folds: dict[str, str] = {}
    name = origin.id
    textless = []
    for row, (when, start, end) in zip(table.rows, _times(table, origin), strict=True):
        # A merged cell gives its value to the first of its rows only.
        name = table.cell(row, "conversation") or name
        if not table.cell(row, "text"):
            textless.append(row.line)
            continue
        role = table.cell(row, "role")
        speaker = speakers.tidy(table.cell(row, "speaker")) or role or None
        turn = Turn(
            text=table.cell(row, "text"),
            speaker=speaker,
            role=usual_role(role) or usual_role(speaker),
            time=when.time or start.time,
            start=when.seconds if start.seconds is None else start.seconds,
            end=end.seconds,
            labels=_labels(table, row, separate),
        )
        if separate:
            name = f"{origin.id}-{len(groups) + 1}"
        groups.setdefault(name, []).append(turn)
        if fold := table.cell(row, "fold"):
            folds.setdefault(name, fold)
    if textless and groups:
        more = f" and {len(textless) - 1} more" if len(textless) > 1 else ""
        origin.warn(f"passed over this row{more} with no text", textless[0])
    for name, turns in groups.items():
        yield Conversation(name, turns, folds.get(name))


def _check_columns(table: Grid, origin: Origin) -> None:
    named = _named(origin.options)
    header = table.header or max(table.rows[:5], key=lambda row: len(row.cells))
    seen = ", ".join(repr(cell[:30]) for cell in header.cells[:12])
    if not table.header and "text" not in named:
        cause = f'no text column among {seen}; head one "text", or name it with text_column (--text-column)'
        raise UnknownFormatError(cause, file=origin.name, line=header.line)
    for column, name in named.items():
        if column not in table.columns:
            raise origin.error(f"no {column} column is called {name!r}; choose among {seen}", header.line)


def _labels(table: Grid, row: Row, separate: bool) -> dict[str, str | None]:
    cells = {label: table.cell(row, label) for label in ("act", "topic", "segment", "intent")}
    if separate and "intent" not in table.columns:
        cells["intent"] = table.cell(row, "label")
    if cells["intent"]:
        from uptake.formats.schemas.names import is_out_of_scope

        if is_out_of_scope(cells["intent"]):  # as when the same table is loaded as a schema
            cells["intent"] = "null"
    return {label: None if cell.casefold() == "null" else cell for label, cell in cells.items() if cell}


def _times(table: Grid, origin: Origin) -> Iterator[tuple[Stamp, Stamp, Stamp]]:
    """Each row's time, start and end."""
    written = []
    for row in table.rows:
        day, clock = table.cell(row, "date").removesuffix("T00:00:00"), table.cell(row, "time")
        alone = ":" in clock[:3] and ":" not in day  # a clock time that lacks its day
        written.append((row.line, f"{day} {clock}" if alone else clock or day))
    edges = [(row.line, table.cell(row, edge)) for edge in ("start", "end") for row in table.rows]
    spans = stamps(edges, origin, offsets=True)
    starts, ends = spans[: len(table.rows)], spans[len(table.rows) :]
    if all(text.isdigit() for _, text in edges):
        # Whisper's TSV counts milliseconds, and no usual turn lasts for minutes.
        lengths = [(end.seconds or 0) - (start.seconds or 0) for start, end in zip(starts, ends, strict=True)]
        if median(lengths) >= 300:
            starts, ends = ([Stamp(None, (s.seconds or 0) / 1000) for s in side] for side in (starts, ends))
    return zip(stamps(written, origin), starts, ends, strict=True)
