"""A live turn with all four answers, against one bare 32-bit pass of the encoder over the same text."""

from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

import uptake
from benchmarks import corpora
from benchmarks.peer import Peer, files
from uptake import Analyzer, Turn
from uptake.runtime import cores
from uptake.schema import Domain, Intent, Schema

_DIALOGUES = 200


def state_speed(data: Path, encoder: str | None, split: str) -> None:
    """On MultiWOZ dev, whatever the split. Run it under `taskset -c 0` for one core."""
    schema, conversations = corpora.multiwoz_states(data, "dev")
    schema = _with_intents(schema)
    nlu, peer = uptake.load(schema, encoder=encoder), Peer(*files(), cores())
    times: dict[str, list[tuple[float, float]]] = {"user": [], "system": []}
    for conversation in conversations[:_DIALOGUES]:
        # Each side has a whole dialogue to itself, so that their threads do not hold each other up.
        ours = _timed(nlu, conversation.turns)
        for turn, spent in zip(conversation.turns, ours, strict=True):
            inputs, began = peer.inputs([turn.text]), perf_counter()
            peer.states(inputs)
            times[turn.role].append((spent, perf_counter() - began))
    for name, pairs in {"All": times["user"] + times["system"], "User": times["user"]}.items():
        ours, bare = (1000 * median(side) for side in zip(*pairs, strict=True))
        print(f"{name} turns: {ours:.2f} ms, the bare pass {bare:.2f} ms, ratio {ours / bare:.2f}")

    # The same hundred turns near the start and near the end of one long conversation.
    turns = [turn for one in conversations[:_DIALOGUES] for turn in one.turns]
    early, late = (median(_timed(nlu, [*turns[:count], *turns[2000:2100]])[count:]) for count in (10, 1000))
    print(f"After turn 1,000 against after turn 10: {late / early:.2f}")
    wide = uptake.load(_widened(schema, 10), encoder=encoder)
    spent = [_timed(wide, one.turns) for one in conversations[:_DIALOGUES]]
    users = [
        time
        for one, each in zip(conversations, spent, strict=False)
        for turn, time in zip(one.turns, each, strict=True)
        if turn.role == "user"
    ]
    print(f"User turns with 50 domains: {1000 * median(users):.2f} ms")


def _timed(nlu: Analyzer, turns: list[Turn]) -> list[float]:
    chat, times = nlu.start(), []
    for turn in turns:
        began = perf_counter()
        chat.add(turn.text, turn.role)
        times.append(perf_counter() - began)
    return times


def _with_intents(schema: Schema) -> Schema:
    intents = (
        Intent(f"{domain.name}.{verb}", domain.name, f"{verb} a {domain.name}")
        for domain in schema.domains
        for verb in ("find", "book", "cancel")
    )
    return replace(schema, intents=tuple(intents))


def _widened(schema: Schema, copies: int) -> Schema:
    domains = [
        Domain(f"{one.name}{copy}", one.description) for copy in range(copies) for one in schema.domains
    ]
    slots = [
        replace(slot, name=slot.name.replace(".", f"{copy}."), domain=f"{slot.domain}{copy}")
        for copy in range(copies)
        for slot in schema.slots
    ]
    return _with_intents(Schema(domains=tuple(domains), slots=tuple(slots)))
