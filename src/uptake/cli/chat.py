import sys
from collections.abc import Iterable
from itertools import chain

import click

from uptake.cli import options
from uptake.cli.stdin import typed_lines, waiting_lines
from uptake.cli.terminal import printable, tell
from uptake.errors import UptakeError


@click.command()
@options.schema
@options.models
@options.encoder
@click.option(
    "--format", "layout", type=click.Choice(["table", "jsonl"]), default="table", help="By default a table."
)
def chat(schema: str | None, models: tuple[str, ...], encoder: str | None, layout: str) -> None:
    """Try a schema in the terminal.

    Each line is a turn of the user's, or of the system's if it starts with "system:", "bot:" or "agent:".
    Type /help for the commands.
    """
    from uptake.cli.chat_session import COMMANDS, ChatSession
    from uptake.cli.chat_views import JsonView, TableView
    from uptake.loading import load

    typed, failed = sys.stdin.isatty(), False
    try:
        nlu = load(schema, models=models, encoder=encoder)
        session = ChatSession(nlu, JsonView() if layout == "jsonl" else TableView(quote=not typed))
        lines: Iterable[str]
        if typed:
            click.echo('Type as the user, or after "bot:" as the system. /help lists the commands.', err=True)
            lines = typed_lines("> ", [*COMMANDS, *(printable(slot.name) for slot in nlu.schema.slots)])
        else:
            lines = chain.from_iterable(waiting_lines())
        for number, line in enumerate(lines, 1):
            try:
                session.take(line)
            except UptakeError as error:
                failed = True
                tell(error if typed else f"stdin, line {number}: {error}")
            if session.over:
                break
    except KeyboardInterrupt:
        click.echo(err=True)
    if failed and not typed:  # a person has seen the error; a script has only the status
        sys.exit(2)
