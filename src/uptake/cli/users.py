"""--user, and what is said of conversations whose user cannot be told."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from uptake.cli.terminal import tell
from uptake.conversation import Conversation
from uptake.errors import InputError
from uptake.roles import with_user

_NAMED = 3  # conversations; the rest are counted


def with_users(conversations: Sequence[Conversation], names: Sequence[str]) -> Sequence[Conversation]:
    """Labelled data with the roles that --user gives. A name that fits nobody would spoil a long run."""
    if not names:
        return conversations
    cast = [with_user(conversation, names) for conversation in conversations]
    if all(new is old for new, old in zip(cast, conversations, strict=True)):
        speakers = sorted({turn.speaker for one in conversations for turn in one.turns if turn.speaker})
        fix = (
            f"give --user one of the speakers: {', '.join(speakers[:6])}" + ", ..." * (len(speakers) > 6)
            if speakers
            else "the turns name no speakers, so leave out --user"
        )
        raise InputError(f"nobody in the data is called {' or '.join(names)}; {fix}")
    return cast


@contextmanager
def few_role_warnings() -> Iterator[None]:
    """The analyzer warns once for each conversation that it cannot track, and a folder may hold thousands."""
    show, count = warnings.showwarning, 0

    def counted(message: Warning | str, *place: Any, **more: Any) -> None:
        nonlocal count
        untracked = str(message).startswith("state is null:")
        count += untracked
        if not untracked or count <= _NAMED:
            show(message, *place, **more)

    warnings.showwarning = counted
    try:
        yield
    finally:
        warnings.showwarning = show
        if count > _NAMED:
            tell(f"state is null in {count:,} conversations in all; give --user once for each user's name")
