"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from uptake.formats import DATE_ORDERS, FORMATS

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _together(*options: Decorator) -> Decorator:
    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


task = click.argument("task", type=click.Choice(["topics", "acts", "intents", "state"]))
schema = click.option(
    "--schema",
    metavar="S",
    help="Uptake YAML, a Rasa project or NLU file, an SGD schema.json, or a table of examples.",
)
encoder = click.option("--encoder", metavar="NAME", help="english, multilingual, accurate, or a folder.")
models = click.option("--model", "models", metavar="DIR", multiple=True, help="A model from `uptake train`.")
live = click.option("--live", is_flag=True, help="Judge each turn from earlier turns alone.")
users = click.option(
    "--user",
    "users",
    metavar="NAME",
    multiple=True,
    help="A speaker who is the user; the rest are the system.",
)

# Passed on to `uptake.read` as they are.
reading = _together(
    click.option("--input-format", "format", type=click.Choice(FORMATS), help="Where it cannot be told."),
    *(
        click.option(f"--{column}-column", metavar="HEADER", help=f"A table's {column} column.")
        for column in ("text", "speaker", "conversation", "time", "intent")
    ),
    click.option("--sheet", metavar="NAME", help="A workbook's sheet."),
    click.option("--tier", metavar="NAME", help="In CHAT files, read this tier where there is one: eng."),
    click.option("--date-order", type=click.Choice(DATE_ORDERS), help="For dates such as 01/02/2027."),
)

writing = _together(
    click.option(
        "--format",
        "layout",
        type=click.Choice(["table", "jsonl", "csv"]),
        help="By default a table, or what OUT's extension says.",
    ),
    click.option(
        "-o", "--output", metavar="OUT", type=click.Path(dir_okay=False, path_type=Path), help="Write here."
    ),
)
