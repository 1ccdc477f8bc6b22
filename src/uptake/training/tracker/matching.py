"""Whether a value that the tracker could give is the one in a label."""

from collections.abc import Collection, Mapping
from typing import Any

from uptake.evaluation.matching import alternatives
from uptake.state.cards import Card
from uptake.state.catalogue import key_of
from uptake.state.memory import Kind, Memory, Note
from uptake.state.options import Option
from uptake.values.readers import read_values


def keys_of(label: Any) -> set[str]:
    keys = set(map(key_of, alternatives(label)))
    return keys | {one for pair in ({"yes", "true"}, {"no", "false"}) if pair & keys for one in pair}


def is_right(option: Option | Note, keys: Collection[str]) -> bool:
    """A label may give the value, or the words that it came from."""
    return option.key in keys or (bool(option.text) and key_of(option.text) in keys)


def changes(memory: Memory, state: Mapping[str, Any]) -> list[str]:
    """The slots in which the labelled state differs from the memory's."""
    held = memory.state
    stale = [
        name for name, note in held.items() if name not in state or not is_right(note, keys_of(state[name]))
    ]
    return stale + [name for name in state if name not in held]


def stated(card: Card, label: Any) -> Option:
    """A label's value, as if it had been found in the conversation."""
    value = alternatives(label)[0]
    text = str(value)
    kind: Kind = "boolean" if card.truths else "text"
    if not card.numbers and (typed := [one for one in read_values(text) if one.kind == card.slot.type]):
        value, kind = typed[0].value, typed[0].kind
    return Option(value, text, key_of(value), kind)
