"""What `uptake chat` prints. `click.echo` flushes, so a program can wait for each answer."""

from collections.abc import Sequence
from typing import Protocol

import click

from uptake.analysis import IntentAnalysis, TurnAnalysis
from uptake.cli.output import OUT_OF_SCOPE, json_line
from uptake.cli.slots import State, changes, pair
from uptake.cli.terminal import printable

_COLOURS = {"act": "green", "topic": "magenta", "intent": "yellow", "changed": "cyan", "requested": "cyan"}


class View(Protocol):
    def turn(self, turn: TurnAnalysis, before: State) -> None: ...

    def edit(self, before: State, after: State) -> None:
        """A command has changed the state."""

    def state(self, state: State) -> None: ...


class JsonView:
    def turn(self, turn: TurnAnalysis, before: State) -> None:
        click.echo(json_line(turn.to_dict()))

    def edit(self, before: State, after: State) -> None:
        """Only turns and /state are answered."""

    def state(self, state: State) -> None:
        click.echo(json_line({"state": {slot: held.to_dict() for slot, held in state.items()}}))


class TableView:
    def __init__(self, *, quote: bool):
        """With `quote`, each turn's text is printed too, as nobody has just typed it."""
        self._quote = quote

    def turn(self, turn: TurnAnalysis, before: State) -> None:
        if self._quote:
            click.secho(printable(f"{turn.speaker or turn.role}: {turn.text}"), bold=True)
        if turn.act:
            _row("act", [f"{turn.act.name} {turn.act.confidence:.2f}"])
        if turn.topic:
            _row("topic", [f"{turn.topic.name or 'no topic'} {turn.topic.confidence:.2f}"])
        if turn.intent:
            _row("intent", [_intent(turn.intent)])
        if turn.state is not None:
            _row("changed", changes(before, turn.state))
            _row("state", _pairs(turn.state))
        _row("requested", turn.requested or ())
        click.echo()

    def edit(self, before: State, after: State) -> None:
        _row("changed", changes(before, after))
        self.state(after)

    def state(self, state: State) -> None:
        _row("state", _pairs(state))
        click.echo()


def _intent(intent: IntentAnalysis) -> str:
    if intent.name:
        return f"{intent.name} {intent.confidence:.2f}"
    return OUT_OF_SCOPE + "".join(
        f" (nearest: {one.name} {one.confidence:.2f})" for one in intent.ranking[:1]
    )


def _pairs(state: State) -> list[str]:
    return [pair(slot, held.value) for slot, held in state.items()] or ["empty"]


def _row(label: str, lines: Sequence[str]) -> None:
    for index, line in enumerate(lines):
        heading = click.style(f"  {'' if index else label:11}", dim=True)
        click.echo(heading + click.style(printable(line), fg=_COLOURS.get(label)))
