"""WOZ 2.0, in English, German or Italian. It has one domain, so slots keep their bare names."""

from typing import Any

from uptake.conversation import Conversation, Turn
from uptake.errors import InputError
from uptake.formats.dialogues.shape import field, placed, text_in
from uptake.formats.native import name_in, whole

# The translations translate "dontcare" too, and a few labels stray from the ontology's spelling.
_SPELLINGS = {"es ist egal": "dontcare", "non importa": "dontcare", "center": "centre"}


def is_dialogue(record: dict[str, Any]) -> bool:
    turns = record.get("dialogue")
    first = turns[0] if isinstance(turns, list) and turns else None
    return isinstance(first, dict) and "transcript" in first


def conversation(record: dict[str, Any], default_id: str) -> Conversation:
    name = name_in(record, "dialogue_idx") or default_id
    turns: list[Turn] = []
    done: list[object] = []
    with placed(name, done):
        for exchange in record["dialogue"]:
            if (system := text_in(exchange, "system_transcript", "")).strip():
                turns.append(Turn(system, "system", "system"))
            labels = _labels(field(exchange, "belief_state", list)) if "belief_state" in exchange else {}
            turns.append(Turn(text_in(exchange, "transcript"), "user", "user", labels=labels))
            done.append(exchange)
    return Conversation(name, turns)


def _labels(beliefs: list[Any]) -> dict[str, Any]:
    state, requested = {}, []
    for belief in beliefs:
        for pair in field(belief, "slots", list):
            if not (isinstance(pair, list) and len(pair) == 2 and all(isinstance(x, str) for x in pair)):
                raise InputError('"slots" must hold pairs, as in [["area", "east"]]')
            slot, value = (whole(part).strip() for part in pair)
            if text_in(belief, "act") == "request":
                requested.append(value)
            else:
                state[slot] = _SPELLINGS.get(value, value)
    return {"state": state, "requested": list(dict.fromkeys(requested))}
