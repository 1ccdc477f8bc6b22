"""The `uptake` command. Each subcommand imports what is heavy only when it runs."""

import io
import logging
import sys
import warnings

import click

from uptake import __version__
from uptake.cli.analyze import analyze
from uptake.cli.chat import chat
from uptake.cli.check import check
from uptake.cli.evaluate import evaluate
from uptake.cli.parse import parse
from uptake.cli.terminal import tell
from uptake.cli.train import train
from uptake.errors import UptakeError


@click.group(
    commands=[analyze, parse, chat, check, train, evaluate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="uptake")
def uptake() -> None:
    """Topics, dialogue acts, intents and dialogue state for every turn of a conversation."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    warnings.showwarning = lambda message, *_, **__: tell(message)
    log = logging.getLogger("uptake")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    try:
        uptake()
    except UptakeError as error:
        tell(error)
        sys.exit(2)
    except OSError as error:  # a full disk, or a folder that may not be written
        tell(f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(2)
