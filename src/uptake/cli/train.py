from typing import Any

import click

from uptake import formats
from uptake.cli import options
from uptake.cli.terminal import tell


@click.command()
@options.task
@click.argument("sources", metavar="DATA...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="DIR", required=True, help="The folder to save the model as.")
@options.schema
@options.encoder
@click.option("--epochs", type=click.IntRange(1), help="Passes over the data, for acts and boundaries.")
@click.option("--seed", type=click.IntRange(0), default=0, help="For acts and boundaries.")
@options.reading
def train(
    task: str,
    sources: tuple[str, ...],
    output: str,
    schema: str | None,
    encoder: str | None,
    epochs: int | None,
    seed: int,
    **reading: Any,
) -> None:
    """Learn from labelled conversations, and save a model to use with --model."""
    from uptake import training
    from uptake.loading import as_schema, choose_encoder

    conversations = formats.read(sources, **reading)
    known = as_schema(schema)
    chosen = choose_encoder(encoder, known)
    training.train(task, conversations, output, schema=known, encoder=chosen, epochs=epochs, seed=seed)
    tell(f"saved the model; use it with --model {output}")
