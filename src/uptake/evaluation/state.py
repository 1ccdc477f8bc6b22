"""Scoring dialogue state: the slots' values after each user turn, and the slots asked for."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from uptake.analysis import Scalar, SlotValue, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.evaluation.matching import alternatives, is_right
from uptake.evaluation.metrics import confusions, from_counts, mean
from uptake.evaluation.report import EMPTY, Confusion, LabelScores, Metrics, Report, SlotErrors

Pairs = Sequence[tuple[Conversation, Sequence[TurnAnalysis]]]
Verdict = Literal["right", "missed", "spurious", "wrong"]


@dataclass(frozen=True, slots=True)
class _Judged:
    """A turn that has the label `state`."""

    text: str
    gold: Mapping[str, list[Scalar]]
    held: Mapping[str, SlotValue] | None
    verdicts: Mapping[str, Verdict]  # of the slots that are filled on either side


def score_state(pairs: Pairs, *, values_only: bool = False) -> Report:
    dialogues = [
        [
            _judge(turn, answer, values_only)
            for turn, answer in zip(conversation.turns, answers, strict=True)
            if has_label(turn, "state")
        ]
        for conversation, answers in pairs
    ]
    turns = [turn for dialogue in dialogues for turn in dialogue]
    slots: defaultdict[str, Counter[Verdict]] = defaultdict(Counter)
    for turn in turns:
        for slot, verdict in turn.verdicts.items():
            slots[slot][verdict] += 1
    labels = {slot: _scores(slots[slot]) for slot in slots}
    order = sorted(slots, key=lambda slot: (-labels[slot].support, slot))

    joint: Metrics = {}
    trivial: Metrics = {}
    for name, domain, scored in [("joint_goal_accuracy", None, turns), *_by_domain(dialogues)]:
        joint[name] = mean(_all_right(turn, domain) for turn in scored)
        trivial[name] = mean(not any(_within(slot, domain) for slot in turn.gold) for turn in scored)
    asked = [
        (set(turn.labels["requested"]), set(answer.requested or ()))
        for conversation, answers in pairs
        for turn, answer in zip(conversation.turns, answers, strict=True)
        if has_label(turn, "requested")
    ]
    return Report(
        task="state",
        metrics={
            "joint_goal_accuracy": joint.pop("joint_goal_accuracy"),
            **_named("slot", _scores(sum(slots.values(), Counter()))),
            **_requested(asked),
            **joint,
        },
        counts={"scored": len(turns), "unanswered": sum(turn.held is None for turn in turns)},
        baselines={"empty state": trivial},
        labels={slot: labels[slot] for slot in order},
        confusions=_first_errors(dialogues),
        slots={s: SlotErrors(slots[s]["missed"], slots[s]["spurious"], slots[s]["wrong"]) for s in order},
    )


def has_label(turn: Turn, key: str) -> bool:
    """State is judged after the user speaks. A turn with no role may be the user's."""
    return turn.role != "system" and turn.labels.get(key) is not None


def _judge(turn: Turn, answer: TurnAnalysis, values_only: bool) -> _Judged:
    gold = {slot: values for slot, label in turn.labels["state"].items() if (values := alternatives(label))}
    held = answer.state or {}
    verdicts: dict[str, Verdict] = {}
    for slot, values in gold.items():
        if slot not in held:
            verdicts[slot] = "missed"
        else:
            verdicts[slot] = "right" if is_right(held[slot], values, values_only=values_only) else "wrong"
    verdicts.update((slot, "spurious") for slot in held if slot not in gold)
    return _Judged(turn.text, gold, answer.state, verdicts)


def _domain(slot: str) -> str:
    return slot.rpartition(".")[0]


def _within(slot: str, domain: str | None) -> bool:
    return domain is None or _domain(slot) == domain


def _all_right(turn: _Judged, domain: str | None) -> bool:
    verdicts = (verdict for slot, verdict in turn.verdicts.items() if _within(slot, domain))
    return turn.held is not None and all(verdict == "right" for verdict in verdicts)


def _by_domain(dialogues: list[list[_Judged]]) -> Iterator[tuple[str, str, list[_Judged]]]:
    """Each domain's metric, with all the turns of the dialogues whose labels fill one of its slots."""
    turns: defaultdict[str, list[_Judged]] = defaultdict(list)
    for dialogue in dialogues:
        for domain in {_domain(slot) for turn in dialogue for slot in turn.gold} - {""}:
            turns[domain] += dialogue
    return ((f"joint_goal_accuracy.{domain}", domain, turns[domain]) for domain in sorted(turns))


def _scores(verdicts: Counter[Verdict]) -> LabelScores:
    both = verdicts["right"] + verdicts["wrong"]
    return from_counts(verdicts["right"], both + verdicts["spurious"], both + verdicts["missed"])


def _requested(asked: list[tuple[set[str], set[str]]]) -> Metrics:
    if not asked:
        return {}
    right = sum(len(true & given) for true, given in asked)
    return _named(
        "requested", from_counts(right, sum(len(a[1]) for a in asked), sum(len(a[0]) for a in asked))
    )


def _named(prefix: str, scores: LabelScores) -> Metrics:
    return {
        f"{prefix}_precision": scores.precision,
        f"{prefix}_recall": scores.recall,
        f"{prefix}_f1": scores.f1,
    }


def _first_errors(dialogues: list[list[_Judged]]) -> tuple[Confusion, ...]:
    """An error stays in the state, so it is counted at the turn that brought it in: the one worth reading."""
    gold, predicted, texts = [], [], []
    for dialogue in dialogues:
        before: list[tuple[str, str]] = []
        for turn in dialogue:
            now = [_shown(slot, turn) for slot, verdict in turn.verdicts.items() if verdict != "right"]
            for true, given in sorted(set(now).difference(before)):
                gold.append(true)
                predicted.append(given)
                texts.append(turn.text)
            before = now
    return confusions(gold, predicted, texts)


def _shown(slot: str, turn: _Judged) -> tuple[str, str]:
    true = " | ".join(map(str, turn.gold.get(slot, [EMPTY])))
    return f"{slot} = {true}", str(turn.held[slot].value) if turn.held and slot in turn.held else EMPTY
