"""Checking `state` labels against the schema, before the wait for training."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from uptake.analysis import DONTCARE, Scalar
from uptake.conversation import Conversation, Turn
from uptake.encoder import Encoder
from uptake.errors import InputError, UptakeWarning
from uptake.evaluation.matching import alternatives
from uptake.schema import Schema, Slot
from uptake.values.lexicon import Lexicon


def fitted_labels(
    conversations: Sequence[Conversation], schema: Schema, encoder: Encoder
) -> list[Conversation]:
    """Those that have `state` labels, with listed values under their names, and only labels that apply."""
    slots = {slot.name: slot for slot in schema.slots}
    if not slots:
        raise InputError("training the state needs the slots described; give a --schema that has some")
    domains = {slot.domain for slot in schema.slots}
    lexicon = Lexicon(schema.slots)
    unlisted: Counter[str] = Counter()

    def named(slot: Slot, label: object) -> list[Scalar]:
        values = []
        for value in alternatives(label):
            name = lexicon.lookup(slot.name, str(value)) if slot.values and value != DONTCARE else value
            if name is None and slot.type == "list" and not isinstance(value, bool):
                unlisted[f"{slot.name} = {value}"] += 1
            values.append(value if name is None else name)
        return values

    def fitted(turn: Turn, conversation: str) -> Turn:
        labels = {}
        if turn.role == "user" and (state := turn.labels.get("state")) is not None:
            for name in state:
                if name not in slots or slots[name].ask_only:
                    close = "".join(f", such as {one}" for one in get_close_matches(name, slots, 1))
                    cause = (
                        "is `ask_only` in the schema; drop that"
                        if name in slots
                        else f"is not in the schema; add it, or use a full name{close}"
                    )
                    raise InputError(f"the slot {name}, labelled in conversation {conversation}, {cause}")
            labels["state"] = {
                name: values for name, label in state.items() if (values := named(slots[name], label))
            }
        known = {
            "requested": lambda one: one in slots,
            "mentions": lambda one: one["slot"] in slots,
            "domains": lambda one: one in domains,
        }
        kept = {
            key: list(filter(test, turn.labels[key]))
            for key, test in known.items()
            if turn.labels.get(key) is not None
        }
        return replace(turn, labels=labels | kept)

    every = (replace(one, turns=[fitted(turn, one.id) for turn in one.turns]) for one in conversations)
    labelled = [
        one
        for one in every
        if any("state" in turn.labels and encoder.offsets(turn.text) for turn in one.turns)
    ]
    if not labelled:
        raise InputError("no user turn has both words and the label `state`; there is nothing to learn from")
    if unlisted:
        examples = "; ".join(name for name, _ in unlisted.most_common(3))
        message = (
            f"{len(unlisted)} labelled values are not in their slots' lists and cannot be learned: {examples}"
        )
        warnings.warn(message, UptakeWarning, stacklevel=2)
    return labelled
