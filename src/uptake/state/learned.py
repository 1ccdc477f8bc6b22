"""What a trained tracker knows of the schema that it was trained on, besides its weights."""

from dataclasses import replace
from typing import TypeAlias

from uptake.schema import Schema, Slot, Value
from uptake.values.lexicon import folded

Synonyms: TypeAlias = dict[str, dict[str, list[str]]]  # by slot, then by value


def listed_keys(slot: Slot) -> set[str]:
    """The folded spellings of all the slot's values and synonyms."""
    return {folded(word) for value in slot.values for word in (value.name, *value.synonyms)}


def with_synonyms(schema: Schema, synonyms: Synonyms) -> Schema:
    """The schema has the last word: a synonym that it gives to any value of the slot is not added."""

    def widened(slot: Slot, new: dict[str, list[str]]) -> Slot:
        known = listed_keys(slot)
        values = (
            Value(one.name, (*one.synonyms, *(word for word in new[one.name] if folded(word) not in known)))
            if one.name in new
            else one
            for one in slot.values
        )
        return replace(slot, values=tuple(values))

    slots = (widened(slot, synonyms[slot.name]) if slot.name in synonyms else slot for slot in schema.slots)
    return replace(schema, slots=tuple(slots))
