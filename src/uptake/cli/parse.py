import sys
from collections.abc import Iterator
from pathlib import Path

import click

from uptake.cli import options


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
        for batch in [list(texts)] if texts else _waiting_lines():
            write(nlu.parse_many(batch))


def _waiting_lines() -> Iterator[list[str]]:
    """Lines as they arrive, so that a person or a program can wait for each answer."""
    from uptake.formats.text import check_size, decode, lines

    stdin = sys.stdin.buffer
    pending = bytearray()
    while chunk := stdin.read1():  # type: ignore[union-attr]
        pending += chunk
        check_size(len(pending), "stdin")
        # UTF-16 has NUL bytes, and cannot be cut at a newline byte.
        if b"\n" in chunk and b"\0" not in pending:
            whole, _, pending = pending.rpartition(b"\n")
            yield [line for _, line in lines(decode(bytes(whole) + b"\n", "stdin"))]
    if pending:
        yield [line for _, line in lines(decode(bytes(pending), "stdin"))]
