"""Writing to a terminal, where users' text must stay text."""

import re

import click

# Control characters, line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def tell(message: object) -> None:
    """One line on standard error."""
    click.echo(f"uptake: {printable(str(message))}", err=True)
