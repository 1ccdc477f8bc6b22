import sys
from itertools import chain
from pathlib import Path
from typing import Any

import click

from uptake import formats
from uptake.cli import options
from uptake.cli.terminal import tell
from uptake.errors import InputError


@click.command()
@click.argument("sources", metavar="FILE|FOLDER...", nargs=-1)
@options.schema
@options.models
@options.encoder
@options.live
@options.users
@options.writing
@options.reading
def analyze(
    sources: tuple[str, ...],
    schema: str | None,
    models: tuple[str, ...],
    encoder: str | None,
    live: bool,
    users: tuple[str, ...],
    layout: str | None,
    output: Path | None,
    **reading: Any,
) -> None:
    """Give each turn's act, topic, intent and state. With no FILE, or with -, read standard input."""
    from uptake.cli.output import writer
    from uptake.cli.users import few_role_warnings

    if not sources and sys.stdin.isatty():
        raise click.UsageError("name a transcript or a folder of them, or pipe one in")
    failures: list[InputError] = []

    def carry_on(error: InputError) -> None:
        failures.append(error)
        tell(error)

    conversations = formats.stream(sources or "-", on_error=carry_on, **reading)
    if first := next(conversations, None):  # bad input is reported without waiting for the models
        from uptake.loading import load

        with writer(layout, output, [*sources, schema]) as write:
            nlu = load(schema, models=models, encoder=encoder)
            with few_role_warnings():
                for turns in nlu.analyze_each(chain([first], conversations), live=live, user=users):
                    write(turns)
    if failures:
        sys.exit(2)
