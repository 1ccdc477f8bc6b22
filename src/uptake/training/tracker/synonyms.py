"""Finding, in labelled turns, the other words that users have for a closed list's values."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from uptake.conversation import Conversation
from uptake.schema import Schema
from uptake.state.learned import Synonyms
from uptake.values.lexicon import Lexicon, folded

_WORD = re.compile(r"[\u2e80-\u9fff]|[^\W\d_]+")
_FEWEST = 2  # turns in which the words must stand for the value, unless they begin as it does
_SURE = 0.72  # the share of all turns with those words that must give the value
_LIKE = 4  # letters


def find_synonyms(conversations: Sequence[Conversation], schema: Schema) -> Synonyms:
    closed = {slot.name for slot in schema.slots if slot.type == "list"}
    lexicon = Lexicon([slot for slot in schema.slots if slot.name in closed])
    seen: Counter[str] = Counter()
    giving: Counter[tuple[str, str, str]] = Counter()
    unexplained: dict[tuple[str, str], list[set[str]]] = {}
    for conversation in conversations:
        before: dict[str, list[object]] = {}
        heard = ""
        for turn in conversation.turns:
            if state := turn.labels.get("state"):
                phrases = _phrases(turn.text)
                seen.update(phrases)
                for slot in closed & state.keys():
                    value = str(state[slot][0])
                    if state[slot] != before.get(slot) and lexicon.lookup(slot, value) and not _plain(value):
                        giving.update((slot, value, phrase) for phrase in phrases)
                        named = {(one.slot, one.value) for one in lexicon.find(f"{heard} . {turn.text}")}
                        if (slot, value) not in named:
                            unexplained.setdefault((slot, value), []).append(phrases)
            before, heard = turn.labels.get("state", before), turn.text if turn.role == "system" else ""

    found: Synonyms = {}
    for (slot, value), turns in unexplained.items():
        stem = folded(value)[:_LIKE]
        counts = Counter(phrase for phrases in turns for phrase in phrases)
        for phrase in sorted(counts, key=lambda one: (-counts[one], len(one.split()), -len(one), one)):
            left = [phrases for phrases in turns if phrase not in phrases]
            enough = len(turns) - len(left) >= (1 if folded(phrase).startswith(stem) else _FEWEST)
            if (
                enough
                and giving[slot, value, phrase] > _SURE * seen[phrase]
                and not lexicon.lookup(slot, phrase)
            ):
                found.setdefault(slot, {}).setdefault(value, []).append(phrase)
                turns = left
    return found


def _phrases(text: str) -> set[str]:
    words = list(_WORD.finditer(text := text.lower()))
    pairs = (
        text[first.start() : second.end()]
        for first, second in pairwise(words)
        if second.start() - first.end() < 2
    )
    return {*(word[0] for word in words if len(word[0]) > 2), *pairs}


def _plain(value: str) -> bool:
    """Numbers and yes or no are read, not looked up."""
    return value.isdecimal() or value.lower() in ("yes", "no", "true", "false")
