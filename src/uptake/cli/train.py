import sys
from pathlib import Path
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
@options.users
@click.option(
    "--from", "start", metavar="DIR", help="For state: a saved tracker to start from, not the bundled one."
)
@click.option(
    "--epochs", type=click.IntRange(1), help="Passes over the data, for acts, boundaries and state."
)
@click.option("--seed", type=click.IntRange(0), default=0, help="For acts, boundaries and state.")
@options.reading
def train(
    task: str,
    sources: tuple[str, ...],
    output: str,
    schema: str | None,
    encoder: str | None,
    users: tuple[str, ...],
    start: str | None,
    epochs: int | None,
    seed: int,
    **reading: Any,
) -> None:
    """Learn from labelled conversations, and save a model to use with --model.

    For state, give a --schema that has slots. If that training is stopped, the same command resumes it.
    """
    from uptake import training
    from uptake.cli.slot_checks import require_slots
    from uptake.cli.users import with_users
    from uptake.loading import as_schema, choose_encoder
    from uptake.models import open_model

    if start and task != "state":
        raise click.UsageError("--from is for `train state` alone; leave it out")
    known = as_schema(schema)
    if task == "state":
        require_slots(known, schema, sources)
    chosen = choose_encoder(encoder, known, [open_model(Path(start))] if start else [])
    conversations = with_users(formats.read(sources, **reading), users)
    try:
        training.train(
            task, conversations, output, schema=known, encoder=chosen, epochs=epochs, seed=seed, start=start
        )
    except KeyboardInterrupt:
        if task != "state":
            raise
        tell("stopped; run the same command again to resume from the last checkpoint")
        sys.exit(1)
    tell(f"saved the model; use it with --model {output}")
