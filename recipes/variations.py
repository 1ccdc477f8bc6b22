"""The same data made to look different, so that the tracker learns to read schemas and not to know them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from uptake.conversation import Conversation, Turn
from uptake.schema import Example, Intent, Schema, Span

_PUNCTUATION = re.compile(r"[,.!?;:]+(?=\s|$)|[，。！？]")


def rewritten(
    conversation: Conversation, plain: Callable[[str], str], values: Mapping[str, str]
) -> Conversation:
    """With `plain` applied to the text between mentions, and `values` swapped in mentions and labels."""

    def swap(label):
        return (
            [values.get(one, one) for one in label] if isinstance(label, list) else values.get(label, label)
        )

    turns = []
    for turn in conversation.turns:
        labels, text, end, moved = dict(turn.labels), "", 0, {}
        mentions = labels.get("mentions", ())
        for start, stop in sorted(
            {(one["start"], one["end"]) for one in mentions if one["start"] is not None}
        ):
            if start >= end:
                text += plain(turn.text[end:start] + "_")[:-1]
                moved[start, stop] = {
                    "start": len(text),
                    "end": len(text := text + swap(turn.text[start:stop])),
                }
                end = stop
        if mentions:
            lost = {"start": None, "end": None}
            labels["mentions"] = [
                {**one, "value": swap(one["value"]), **moved.get((one["start"], one["end"]), lost)}
                for one in mentions
            ]
        if "state" in labels:
            labels["state"] = {slot: swap(label) for slot, label in labels["state"].items()}
        turns.append(replace(turn, text=text + plain(turn.text[end:]), labels=labels))
    return replace(conversation, turns=turns)


def unpunctuated(conversation: Conversation) -> Conversation:
    """The user's turns as a speech recogniser or a hurried typist gives them."""
    bare = rewritten(conversation, lambda text: _PUNCTUATION.sub("", text), {})
    pairs = zip(conversation.turns, bare.turns, strict=True)
    return replace(conversation, turns=[old if old.role == "system" else new for old, new in pairs])


def interrupted(conversation: Conversation, talk: str, random: Random) -> Conversation:
    """With talk on another subject, which fills nothing: as a turn of its own, or before a user's words."""
    turns = list(conversation.turns)
    at = random.choice([index for index, turn in enumerate(turns) if turn.role == "user"] or [0])
    if random.random() < 0.85 or talk[-1] not in ".?!" or turns[at].role != "user":
        state = next((one.labels["state"] for one in reversed(turns[:at]) if one.role == "user"), {})
        turns[at:] = [Turn(talk, role="user", labels={"state": state, "mentions": [], "requested": []})]
    else:
        shift, labels = len(talk) + 1, turns[at].labels
        moved = [
            {**one, "start": one["start"] + shift, "end": one["end"] + shift}
            for one in labels["mentions"]
            if one["start"] is not None
        ]
        turns[at] = Turn(f"{talk} {turns[at].text}", role="user", labels={**labels, "mentions": moved})
    return replace(conversation, turns=turns)


def renamed(conversation: Conversation, names: Mapping[str, str]) -> Conversation:
    """With labels under the names that another wording of the schema gives slots and domains."""
    turns = []
    for turn in conversation.turns:
        labels = {
            key: {names[slot]: value for slot, value in label.items()}
            if key == "state"
            else [{**one, "slot": names[one["slot"]]} if key == "mentions" else names[one] for one in label]
            for key, label in turn.labels.items()
            if key in ("state", "mentions", "requested", "domains")
        }
        turns.append(Turn(turn.text, role=turn.role, labels=labels))
    return replace(conversation, turns=turns)


def with_annotations(
    schema: Schema, conversations: Sequence[Conversation], random: Random, count: int = 0
) -> Schema:
    """With a few of the user's turns as annotated examples for each domain."""
    found: dict[str, list[Example]] = {}
    for turn in (turn for one in conversations for turn in one.turns if turn.role == "user"):
        mentions = (one for one in turn.labels.get("mentions", ()) if one["start"] is not None)
        if spans := tuple(Span(one["slot"], one["start"], one["end"]) for one in mentions):
            found.setdefault(spans[0].slot.rpartition(".")[0], []).append(Example(turn.text, spans))
    intents = []
    for domain in schema.domains:
        examples = found.get(domain.name, [])
        if size := min(len(examples), count) or min(len(examples) // 3, random.randint(3, 12)):
            intents.append(
                Intent(
                    f"{domain.name}.use",
                    domain.name,
                    domain.description,
                    tuple(random.sample(examples, size)),
                )
            )
    return replace(schema, intents=(*schema.intents, *intents))
