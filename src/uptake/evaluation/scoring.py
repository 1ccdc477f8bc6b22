"""One entry point for every task."""

from collections.abc import Sequence
from dataclasses import replace

from uptake.analysis import TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.errors import InputError
from uptake.evaluation.acts import score_acts
from uptake.evaluation.intents import score_intents
from uptake.evaluation.report import Report
from uptake.evaluation.state import has_label, score_state
from uptake.evaluation.topics import CHANGE_THRESHOLD, score_topics

# Each task's label keys, and an example for the message that asks for them.
_LABELS = {
    "topics": (("topic", "segment"), '{"text": "my invoice is wrong", "topic": "billing", "segment": 0}'),
    "acts": (("act",), '{"text": "is it open?", "act": "question"}'),
    "intents": (("intent",), '{"text": "a table for two", "intent": "book"} (null is out of scope)'),
    "state": (("state",), '{"role": "user", "text": "a table for two", "state": {"restaurant.people": 2}}'),
}
_NULL_IS_A_LABEL = ("topic", "intent")

TASKS = tuple(_LABELS)


def score(
    task: str,
    conversations: Sequence[Conversation],
    analyses: Sequence[Sequence[TurnAnalysis]],
    *,
    change_threshold: float = CHANGE_THRESHOLD,
    values_only: bool = False,
) -> Report:
    """Score `analyses`, one for each turn of each conversation, against the turns' labels.

    An absent label is unknown and is not scored. A part of an analysis that is None is wrong.
    With `values_only`, a slot is right by its value alone, not by the words that the value came from.
    """
    require_labels(task, conversations)
    require_aligned(conversations, analyses)
    pairs = list(zip(conversations, analyses, strict=True))
    if task == "topics":
        report = score_topics(pairs, change_threshold)
    elif task == "state":
        report = score_state(pairs, values_only=values_only)
    else:
        labelled = [
            (turn, analysis)
            for conversation, answers in pairs
            for turn, analysis in zip(conversation.turns, answers, strict=True)
            if _is_labelled(task, turn)
        ]
        report = score_acts(labelled) if task == "acts" else score_intents(labelled)
    totals = {"conversations": len(conversations), "turns": sum(len(c.turns) for c in conversations)}
    return replace(report, counts=totals | report.counts)


def require_labels(task: str, conversations: Sequence[Conversation]) -> None:
    """Raise InputError if `task` has nothing to score. Worth calling before any slow analysis."""
    if task not in _LABELS:
        raise InputError(f'there is no task "{task}". Use one of {", ".join(TASKS)}.')
    if not any(_is_labelled(task, turn) for conversation in conversations for turn in conversation.turns):
        keys, example = _LABELS[task]
        names = " or ".join(f'"{key}"' for key in keys)
        whose, verb = ("user turn", "is") if task == "state" else ("turn", "are")
        raise InputError(
            f"no {whose} has the label {names}, so there {verb} no {task} to score. "
            f"Add it to the turns, as in {example}."
        )


def require_aligned(conversations: Sequence[Conversation], analyses: Sequence[Sequence[object]]) -> None:
    if len(conversations) != len(analyses):
        raise ValueError(f"{len(conversations)} conversations have {len(analyses)} lists of analyses")
    for conversation, answers in zip(conversations, analyses, strict=True):
        if len(conversation.turns) != len(answers):
            raise ValueError(
                f"conversation {conversation.id} has {len(conversation.turns)} turns "
                f"but {len(answers)} analyses"
            )


def _is_labelled(task: str, turn: Turn) -> bool:
    if task == "state":
        return has_label(turn, "state")
    keys, _ = _LABELS[task]
    return any(k in turn.labels and (k in _NULL_IS_A_LABEL or turn.labels[k] is not None) for k in keys)
