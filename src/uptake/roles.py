"""Telling the user from the system in a transcript."""

import unicodedata
from collections.abc import Collection
from dataclasses import replace

from uptake.conversation import Conversation, Role, Turn, usual_role
from uptake.errors import InputError


def with_user(conversation: Conversation, names: str | Collection[str]) -> Conversation:
    """With these speakers as the user and all others as the system. Unchanged if none of them speaks."""
    wanted = {_plain(name) for name in ([names] if isinstance(names, str) else names)}
    users = [_plain(turn.speaker or "") in wanted for turn in conversation.turns]
    return (
        _cast(conversation, ["user" if user else "system" for user in users]) if any(users) else conversation
    )


def with_roles(conversation: Conversation) -> Conversation:
    """With a role on every turn. Raises `InputError` if they cannot be told."""
    turns = conversation.turns
    if all(turn.role for turn in turns):
        return conversation
    known = [
        turn.role or usual_role(turn.speaker) or ("user" if "state" in turn.labels else None)
        for turn in turns
    ]
    cast = {turn.speaker: role for turn, role in zip(turns, known, strict=True) if role and turn.speaker}
    known = [role or cast.get(turn.speaker or "") for turn, role in zip(turns, known, strict=True)]
    others = {turn.speaker for turn, role in zip(turns, known, strict=True) if not role}
    sides = set(known) - {None}
    rest: Role
    if sides == {"user"}:
        rest = "system"
    elif not others or (len(others) == 1 and (sides == {"system"} or (not sides and _alone(turns)))):
        rest = "user"
    else:
        speakers = ", ".join(sorted(filter(None, others))[:6])
        fix = (
            f"name the user (of {speakers}) with --user, in Python user="
            if speakers
            else "give each a `role`"
        )
        raise InputError(f"cannot tell which turns of {conversation.id} are the user's; {fix}")
    return _cast(conversation, [role or rest for role in known])


def _alone(turns: Collection[Turn]) -> bool:
    """One message, or one named speaker. Lines with no names could be two people's."""
    return len(turns) == 1 or all(turn.speaker for turn in turns)


def _cast(conversation: Conversation, roles: list[Role]) -> Conversation:
    turns = [replace(turn, role=role) for turn, role in zip(conversation.turns, roles, strict=True)]
    return replace(conversation, turns=turns)


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
