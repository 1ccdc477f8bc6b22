"""Cross-validation by conversation."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from uptake.analysis import TurnAnalysis
from uptake.conversation import Conversation
from uptake.errors import InputError
from uptake.evaluation.report import Report
from uptake.evaluation.scoring import require_aligned, require_labels, score
from uptake.evaluation.topics import CHANGE_THRESHOLD


def folds(
    conversations: Sequence[Conversation], k: int, seed: int = 0
) -> list[tuple[list[Conversation], list[Conversation]]]:
    """`k` pairs of training and held-out conversations; each conversation is held out once.

    Conversations that share a `fold` stay together, so data with `k` folds of its own keeps them.
    """
    if k < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {k}.")
    groups: dict[str | int, list[int]] = defaultdict(list)
    for i, conversation in enumerate(conversations):
        groups[i if conversation.fold is None else str(conversation.fold)].append(i)
    if len(groups) < k:
        what = "conversations" if len(groups) == len(conversations) else 'groups that share a "fold"'
        fix = f"Ask for at most {len(groups)} folds" if len(groups) > 1 else "Split the data, or add more"
        raise InputError(f"{k} folds need at least {k} {what}, and the data has {len(groups)}. {fix}.")

    shuffled = list(groups.values())
    random.Random(seed).shuffle(shuffled)
    held: list[set[int]] = [set() for _ in range(k)]
    for group in sorted(shuffled, key=len, reverse=True):  # large groups first, so small ones even it out
        min(held, key=len).update(group)
    return [
        ([c for i, c in enumerate(conversations) if i not in out], [conversations[i] for i in sorted(out)])
        for out in sorted(held, key=min)
    ]


def cross_validate(
    task: str,
    conversations: Sequence[Conversation],
    k: int,
    predict: Callable[[list[Conversation], list[Conversation]], Sequence[Sequence[TurnAnalysis]]],
    *,
    seed: int = 0,
    change_threshold: float = CHANGE_THRESHOLD,
    values_only: bool = False,
) -> Report:
    """Call `predict(train, held_out)` for each fold, and score all the held-out analyses together."""
    require_labels(task, conversations)
    gold: list[Conversation] = []
    analyses: list[Sequence[TurnAnalysis]] = []
    for train, held_out in folds(conversations, k, seed):
        answers = predict(train, held_out)
        require_aligned(held_out, answers)
        gold += held_out
        analyses += answers
    report = score(task, gold, analyses, change_threshold=change_threshold, values_only=values_only)
    return replace(report, counts=report.counts | {"folds": k})
