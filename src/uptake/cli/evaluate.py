import json
from typing import Any

import click

from uptake import formats
from uptake.cli import options


@click.command()
@options.task
@click.argument("sources", metavar="DATA...", nargs=-1, required=True)
@options.schema
@options.models
@options.encoder
@options.live
@options.users
@click.option("--folds", metavar="K", type=click.IntRange(2), help="Cross-validate by conversation.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@options.reading
def evaluate(
    task: str,
    sources: tuple[str, ...],
    schema: str | None,
    models: tuple[str, ...],
    encoder: str | None,
    live: bool,
    users: tuple[str, ...],
    folds: int | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Score a task on labelled conversations. For state, give a --schema that has slots."""
    from uptake import experiments
    from uptake.cli.slot_checks import require_slots
    from uptake.cli.users import few_role_warnings, with_users
    from uptake.evaluation import require_labels
    from uptake.loading import as_schema, choose_encoder, load

    if folds and models:
        raise click.UsageError("--folds trains its own models; leave out --model")
    known = as_schema(schema)
    if task == "state":
        require_slots(known, schema, sources)
    conversations = with_users(formats.read(sources, **reading), users)
    require_labels(task, conversations)
    if folds:
        chosen = choose_encoder(encoder, known)
        with few_role_warnings():
            report = experiments.cross_validated(
                task, conversations, folds, schema=known, encoder=chosen, live=live
            )
    else:
        nlu = load(known, models=models, encoder=encoder, tasks=[task])
        with few_role_warnings():
            report = experiments.evaluate(task, conversations, nlu, live=live)
    if as_json:
        click.echo(json.dumps(report.to_dict(), indent=1))
    else:
        from rich.console import Console

        from uptake.cli.reports import print_report

        print_report(report, Console())
