"""The one protocol that every model follows, whatever its task or method."""

from typing import Protocol, TypeVar

from uptake.conversation import Turn
from uptake.encoder import Encoding

Answer = TypeVar("Answer")


class Track(Protocol[Answer]):
    """One head following one conversation."""

    def add(self, turn: Turn, encoding: Encoding) -> Answer:
        """The answer for this turn, from it and the earlier ones, at a cost that does not grow."""
        ...

    def review(self) -> list[Answer]:
        """The answers for all turns so far, with hindsight."""
        ...


class Head(Protocol[Answer]):
    def start(self, *, hindsight: bool = False) -> Track[Answer]:
        """Follow a new conversation. Only a track with `hindsight` keeps what `review` needs."""
        ...
