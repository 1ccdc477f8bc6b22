"""Standard input, a line at a time."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

import click


def waiting_lines() -> Iterator[list[str]]:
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


def typed_lines(prompt: str, words: Sequence[str]) -> Iterator[str]:
    """Lines from a person at a terminal, until Ctrl-D. Tab completes `words`."""
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    if sys.stdout.isatty():
        _edit_lines(words)
    try:
        while True:
            if sys.stdout.isatty():
                yield input(prompt)
            else:  # `input` would write the prompt among the results
                click.echo(prompt, nl=False, err=True)
                yield input()
    except EOFError:
        click.echo(err=True)


def _edit_lines(words: Sequence[str]) -> None:
    def complete(start: str, nth: int) -> str | None:
        fitting = [f"{word} " for word in words if word.startswith(start)]
        return fitting[nth] if nth < len(fitting) else None

    with suppress(ImportError):  # Windows has none
        import readline

        readline.set_completer(complete)
        readline.set_completer_delims(" ")
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
