"""What the caller may say about a source, and what every reader is told about a file."""

import warnings
from dataclasses import dataclass

from uptake.errors import InputError, UptakeWarning

FORMATS = ("jsonl", "json", "csv", "tsv", "xlsx", "plain", "chat", "vtt", "srt", "whisper", "whatsapp")
DATE_ORDERS = ("dmy", "mdy", "ymd")


class UnknownFormatError(InputError):
    """A file that holds something other than conversations. In a folder it is passed over."""


@dataclass(frozen=True, slots=True)
class Options:
    format: str | None = None
    text_column: str | None = None
    speaker_column: str | None = None
    conversation_column: str | None = None
    time_column: str | None = None
    intent_column: str | None = None
    sheet: str | None = None
    tier: str | None = None
    date_order: str | None = None

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            raise InputError(f"no format is called {self.format!r}; use one of {', '.join(FORMATS)}")
        if self.date_order not in (None, *DATE_ORDERS):
            raise InputError(f"date_order is {self.date_order!r}; use one of {', '.join(DATE_ORDERS)}")


@dataclass(frozen=True, slots=True)
class Origin:
    name: str  # for messages
    id: str  # for a conversation that has none of its own
    options: Options
    in_folder: bool = False

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError(cause, file=self.name, line=line)

    def warn(self, cause: str, line: int | None = None) -> None:
        warnings.warn(str(self.error(cause, line)), UptakeWarning, stacklevel=2)
