"""What Uptake raises. Each message names the cause and the fix."""

from os import PathLike


class UptakeError(Exception):
    """Something the user can put right. The command prints the message and exits 2."""

    def __init__(self, cause: str, *, file: str | PathLike[str] | None = None, line: int | None = None):
        self.cause = cause
        self.file = None if file is None else str(file)
        self.line = line
        place = ", ".join(part for part in (self.file, line and f"line {line}") if part)
        super().__init__(f"{place}: {cause}" if place else cause)


class InputError(UptakeError):
    """A conversation or message that cannot be used."""


class NoTurnsError(InputError):
    """A well-formed file in which nobody says anything."""


class SchemaError(UptakeError):
    """A schema that cannot be used."""


class ModelError(UptakeError):
    """An encoder or saved model that is missing, damaged or does not fit."""


class UptakeWarning(UserWarning):
    """Part of the input was passed over, or part of an answer is null."""
