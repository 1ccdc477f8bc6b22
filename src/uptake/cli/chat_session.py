"""What each line of `uptake chat` does."""

import os
import re
import shutil
from difflib import get_close_matches
from pathlib import Path

import click

from uptake.analyzer import Analyzer
from uptake.cli.chat_views import View
from uptake.cli.terminal import tell
from uptake.conversation import usual_role
from uptake.errors import InputError
from uptake.formats.text import read_text
from uptake.snapshots import read_snapshot
from uptake.storage import staged

# What follows each command, and what it does.
COMMANDS = {
    "/set": ("SLOT VALUE", "fill a slot"),
    "/clear": ("[SLOT]", "empty a slot, or all of them"),
    "/state": ("", "show the state"),
    "/reset": ("", "start a new conversation"),
    "/save": ("FILE", "save the conversation as JSON"),
    "/load": ("FILE", "go on with a saved conversation"),
    "/help": ("", "show this list"),
    "/quit": ("", "leave, as Ctrl-D does"),
}
_NAMED = re.compile(r"([^:：]+)[:：](.*)", re.S)


class ChatSession:
    def __init__(self, nlu: Analyzer, view: View):
        self.over = False
        self._nlu, self._view = nlu, view
        self._chat = nlu.start()

    def take(self, line: str) -> None:
        """A turn or a command. One that raises `UptakeError` leaves the conversation as it was."""
        line = line.strip()
        if line.startswith("//"):
            self._say(line[1:])
        elif line.startswith("/"):
            self._obey(*_first_word(line))
        elif (named := _NAMED.match(line)) and usual_role(named[1]):
            self._say(named[2].strip(), named[1].strip())
        else:
            self._say(line)

    def _say(self, text: str, speaker: str | None = None) -> None:
        if text:
            before = self._chat.state
            self._view.turn(self._chat.add(text, speaker=speaker), before)

    def _obey(self, word: str, rest: str) -> None:
        command = word.lower()
        if command not in COMMANDS:
            guess = "".join(f"{close} or " for close in get_close_matches(command, COMMANDS, 1, 0.7))
            raise InputError(
                f"there is no command {word[:40]}; try {guess}/help, or start with // to send it as a message"
            )
        takes = COMMANDS[command][0]
        if bool(rest) != bool(takes) and not takes.startswith("["):
            raise _misused(command)
        match command:
            case "/state":
                self._view.state(self._chat.state)
            case "/save":
                self._save(_path(rest))
            case "/help":
                click.echo(_help(), err=True)
            case "/quit":
                self.over = True
            case _:
                self._edit(command, rest)

    def _edit(self, command: str, rest: str) -> None:
        before = self._chat.state
        match command:
            case "/set":
                self._set(rest)
            case "/clear":
                self._chat.clear(_unquoted(rest) if rest else None)
            case "/reset":
                self._chat = self._nlu.start()
            case "/load":
                self._load(_path(rest))
        self._view.edit(before, self._chat.state)

    def _set(self, rest: str) -> None:
        # A slot's name may have spaces in it.
        fitting = [slot.name for slot in self._nlu.schema.slots if f"{rest} ".startswith(f"{slot.name} ")]
        slot = max(fitting, key=len, default=_first_word(rest)[0])
        if not (value := rest.removeprefix(slot).strip()):
            raise _misused("/set")
        self._chat.set(slot, _unquoted(value))

    def _save(self, path: Path) -> None:
        try:
            if path.exists() and not _is_saved_conversation(path):
                raise InputError("this exists and is not a saved conversation; give another name", file=path)
            with staged(Path(os.path.realpath(path))) as stage:
                stage.write_text(self._chat.save() + "\n", "utf-8")
                if path.exists():
                    shutil.copymode(
                        path, stage
                    )  # it holds what the user said, and may have been kept private
        except OSError as error:
            raise InputError(f"cannot be written ({error.strerror}); give another name", file=path) from None
        tell(f"saved the conversation as {path}")

    def _load(self, path: Path) -> None:
        try:
            self._chat = self._nlu.resume(read_text(path))
        except InputError as error:
            raise InputError(error.cause, file=path) from None


def _is_saved_conversation(path: Path) -> bool:
    try:
        return path.is_file() and bool(read_snapshot(read_text(path)))
    except InputError:
        return False


def _help() -> str:
    rows = [
        ("TEXT", "a turn of the user's"),
        ("bot: TEXT", "a turn of the system's; so too after system:, agent: or assistant:"),
        ("//TEXT", "a turn that starts with a slash"),
        *((f"{command} {takes}", does) for command, (takes, does) in COMMANDS.items()),
    ]
    return "\n".join(f"  {line:17}{does}" for line, does in rows)


def _misused(command: str) -> InputError:
    return InputError(f"write it as {command} {COMMANDS[command][0] or 'alone'}")


def _first_word(text: str) -> tuple[str, str]:
    first, *rest = text.split(maxsplit=1)
    return first, "".join(rest)


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text


def _path(text: str) -> Path:
    return Path(os.path.expanduser(_unquoted(text)))  # noqa: PTH111 (pathlib raises on an unknown ~name)
