"""Analysed turns as a table for people, or as JSON Lines or CSV for programs."""

import csv
import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import click

from uptake.analysis import IntentAnalysis, TurnAnalysis
from uptake.cli.slots import notes, pair
from uptake.cli.terminal import printable
from uptake.errors import UptakeError
from uptake.storage import staged

Writer = Callable[[Sequence[TurnAnalysis]], None]

_EXTENSIONS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv"}
_COLUMNS = (
    *("conversation", "index", "speaker", "role", "time", "start", "end", "text"),
    *("act.name", "act.confidence"),
    *("topic.name", "topic.confidence", "topic.starts", "topic.next", "topic.change", "topic.phrases"),
    *("intent.name", "intent.confidence", "intent.domain"),
    *("mentions", "state", "requested"),
)
OUT_OF_SCOPE = "out of scope"


@contextmanager
def writer(layout: str | None, output: Path | None, inputs: Sequence[str | None]) -> Iterator[Writer]:
    """Yield a function that writes a conversation or a batch of messages. A file appears only whole."""
    make = {"table": _table, "jsonl": _jsonl, "csv": _csv}[
        layout or (output and _EXTENSIONS.get(output.suffix.lower())) or "table"
    ]
    if output is None or str(output) == "-":
        yield make(sys.stdout)
    elif output.exists() and not output.is_file():  # a device or a pipe cannot be replaced
        with output.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            yield make(file)
    else:
        if output.exists() and any(
            name and output.resolve().is_relative_to(Path(name).resolve()) for name in inputs
        ):
            raise UptakeError("this is part of the input; write the output somewhere else", file=output)
        encoding = "utf-8-sig" if make is _csv else "utf-8"  # without the mark, Excel garbles accents
        with (
            staged(output.resolve()) as stage,
            stage.open("w", encoding=encoding, errors="backslashreplace", newline="") as file,
        ):
            yield make(file)


def json_line(record: dict[str, Any]) -> str:
    line = json.dumps(record, ensure_ascii=False)
    # Escape everything if there is a character that splits lines or steers a terminal.
    return line if printable(line) == line else json.dumps(record)


def _jsonl(file: TextIO) -> Writer:
    def write(turns: Sequence[TurnAnalysis]) -> None:
        file.writelines(json_line(turn.to_dict()) + "\n" for turn in turns)
        file.flush()

    return write


def _csv(file: TextIO) -> Writer:
    rows = csv.writer(file, lineterminator="\n")
    rows.writerow(column.removesuffix(".name").replace(".", "_") for column in _COLUMNS)

    def write(turns: Sequence[TurnAnalysis]) -> None:
        records = (turn.to_dict() for turn in turns)
        rows.writerows([_cell(record, column) for column in _COLUMNS] for record in records)
        file.flush()

    return write


def _cell(record: dict[str, Any], column: str) -> Any:
    part, _, field = column.partition(".")
    value = record[part][field] if field and record[part] else record[part]
    if value is not None and part == "mentions":
        value = [pair(mention["slot"], mention["value"]) for mention in value]
    elif value is not None and part == "state":
        value = [pair(slot, held["value"]) for slot, held in value.items()]
    if isinstance(value, list):
        value = "; ".join(value)
    if not isinstance(value, str):
        return value
    value = "\n".join(map(printable, value.split("\n")))
    # A spreadsheet runs a cell that starts like a formula.
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def _table(file: TextIO) -> Writer:
    width = shutil.get_terminal_size().columns if file.isatty() else None
    echo = partial(click.echo, file=file)  # drops the colours unless this is a terminal

    def write(turns: Sequence[TurnAnalysis]) -> None:
        if turns and turns[0].conversation is not None:
            echo("\n".join(_transcript(turns, width)) + "\n")
        elif turns:
            echo("\n".join(_messages(turns, width)))

    return write


def _transcript(turns: Sequence[TurnAnalysis], width: int | None) -> Iterator[str]:
    yield click.style(printable(turns[0].conversation or ""), bold=True)
    columns = [
        [str(turn.index) for turn in turns],
        [turn.speaker or turn.role or "" for turn in turns],
        [turn.act.name if turn.act else "-" for turn in turns],
        [_intent(turn.intent) for turn in turns],
    ]
    lines = _lines(turns, columns, ("bright_black", "cyan", "green", "yellow"), notes(turns), width)
    for turn, line in zip(turns, lines, strict=True):
        if turn.topic and turn.topic.starts:
            heading = f"== {turn.topic.name or 'no topic'}"
            heading += f": {', '.join(turn.topic.phrases)}" if turn.topic.phrases else ""
            yield "\n" + click.style(printable(heading), fg="magenta", bold=True)
        yield line


def _messages(turns: Sequence[TurnAnalysis], width: int | None) -> Iterator[str]:
    columns = [
        [_intent(turn.intent) for turn in turns],
        [turn.act.name if turn.act else "-" for turn in turns],
        [turn.topic.name or "no topic" if turn.topic else "-" for turn in turns],
    ]
    apart = (note for turn in turns for note in notes([turn]))
    return _lines(turns, columns, ("yellow", "green", "magenta"), apart, width)


def _intent(intent: IntentAnalysis | None) -> str:
    if intent is None:
        return ""
    return OUT_OF_SCOPE if intent.name is None else f"{intent.name} {intent.confidence:.2f}"


def _lines(
    turns: Sequence[TurnAnalysis],
    columns: list[list[str]],
    colours: Sequence[str],
    remarks: Iterable[str],
    width: int | None,
) -> Iterator[str]:
    """Each turn's cells, aligned, and then its text and remark: wrapped to a terminal, else on one line."""
    sizes = [min(max(map(len, column)), 40) for column in columns]
    margin = sum(size + 2 for size in sizes if size)
    for turn, cells, remark in zip(turns, zip(*columns, strict=True), remarks, strict=True):
        styled = (
            click.style(printable(cell).ljust(size), fg=colour) + "  "
            for cell, size, colour in zip(cells, sizes, colours, strict=True)
            if size
        )
        text = [printable(turn.text)]
        below = [printable(f"-> {remark}")] if remark else []
        gap = "  "
        if width and width - margin >= 20:
            text = textwrap.wrap(text[0], width - margin)
            below = textwrap.wrap(
                "".join(below), width - margin, subsequent_indent="   ", break_on_hyphens=False
            )
            gap = "\n" + " " * margin
        yield "".join(styled) + gap.join([*text, *(click.style(line, fg="cyan") for line in below)])
