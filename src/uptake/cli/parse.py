from pathlib import Path

import click

from uptake.cli import options
from uptake.cli.stdin import waiting_lines


@click.command()
@click.argument("texts", metavar="[TEXT]...", nargs=-1)
@options.schema
@options.models
@options.encoder
@options.writing
def parse(
    texts: tuple[str, ...],
    schema: str | None,
    models: tuple[str, ...],
    encoder: str | None,
    layout: str | None,
    output: Path | None,
) -> None:
    """Analyse separate messages. With no TEXT, read one a line from standard input."""
    from uptake.cli.output import writer
    from uptake.loading import load

    with writer(layout, output, [schema]) as write:
        nlu = load(schema, models=models, encoder=encoder)
        for batch in [list(texts)] if texts else waiting_lines():
            write(nlu.parse_many(batch))
