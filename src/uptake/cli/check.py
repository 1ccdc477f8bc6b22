import sys

import click

from uptake.cli import options
from uptake.cli.terminal import printable, tell
from uptake.errors import SchemaError


@click.command()
@click.argument("source", metavar="SCHEMA")
@options.encoder
@click.option("--strict", is_flag=True, help="Exit 1 if there are conflicts or confusions.")
def check(source: str, encoder: str | None, strict: bool) -> None:
    """Report a schema's errors, conflicting examples, and intents or slots that will be confused."""
    from uptake.formats.schemas import read_schema, schema_problems

    if errors := schema_problems(source):
        for error in errors:
            tell(error)
        sys.exit(2)

    from uptake.cli.slot_checks import alike_slots
    from uptake.intents.check import Finding, check_intents
    from uptake.loading import choose_encoder

    schema = read_schema(source)
    findings = check_intents(schema, choose_encoder(encoder, schema))
    findings += [Finding(place, message) for place, message in alike_slots(schema)]
    for finding in findings:
        file, line = (finding.place.file, finding.place.line) if finding.place else (source, None)
        click.echo(printable(str(SchemaError(finding.message, file=file, line=line))))
    counts = {
        "intent": len(schema.intents),
        "example": sum(len(intent.examples) for intent in schema.intents),
        "slot": len(schema.slots),
        "topic": len(schema.topics),
        "warning": len(findings),
    }
    summary = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    click.echo(printable(f"{source}: {summary}"))
    if strict and findings:
        sys.exit(1)
