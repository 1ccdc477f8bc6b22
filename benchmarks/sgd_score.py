"""The joint goal accuracy of the Schema-Guided Dialogue challenge (DSTC8, track 4)."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from math import prod

from uptake.analysis import DONTCARE, SlotValue, TurnAnalysis
from uptake.conversation import Conversation
from uptake.evaluation.matching import alternatives
from uptake.evaluation.scoring import require_aligned
from uptake.schema import Schema, Slot


def sgd_joint(
    schema: Schema, conversations: Sequence[Conversation], answers: Sequence[Sequence[TurnAnalysis]]
) -> dict[str, list[float]]:
    """For each service, a score from 0 to 1 for every user turn that has a frame for it.

    The published figures are means over these frames, pooled across services. `schema` is the split's own,
    in which the categorical slots are those of type "list".
    """
    require_aligned(conversations, answers)
    slots = {domain.name: [s for s in schema.slots if s.domain == domain.name] for domain in schema.domains}
    scores = defaultdict(list)
    for conversation, analyses in zip(conversations, answers, strict=True):
        for turn, analysis in zip(conversation.turns, analyses, strict=True):
            gold, held = turn.labels.get("state"), analysis.state or {}
            for service in turn.labels.get("domains", ()) if gold is not None else ():
                if service not in slots:
                    raise ValueError(f"conversation {conversation.id} uses {service}, which the schema lacks")
                each = (
                    _slot_score(slot, gold.get(slot.name), held.get(slot.name)) for slot in slots[service]
                )
                scores[service].append(0.0 if analysis.state is None else prod(each, start=1.0))
    return dict(scores)


def token_sort_ratio(true: str, given: str) -> float:
    """How alike two texts are with their words sorted, in whole hundredths, as in fuzzywuzzy 0.18."""
    return round(100 * SequenceMatcher(None, _sorted_words(true), _sorted_words(given)).ratio()) / 100


def _sorted_words(text: str) -> str:
    # fuzzywuzzy deletes the accented letters of Latin-1.
    return " ".join(sorted(re.findall(r"\w+", re.sub("[\x80-\xff]", "", text).lower())))


def _slot_score(slot: Slot, label: object, held: SlotValue | None) -> float:
    true = [str(value) for value in alternatives(label)]
    if held is None or not true:
        return float(held is None and not true)
    if slot.type == "list":
        return float(str(held.value) == true[0])
    # Free text is labelled as it was said. A slot gets one answer, never the better of words and value.
    given = held.text if held.text and held.value != DONTCARE else str(held.value)
    return max(token_sort_ratio(value, given) for value in true)
