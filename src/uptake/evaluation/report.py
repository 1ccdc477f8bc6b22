"""What scoring returns."""

from dataclasses import asdict, dataclass, field
from typing import Any, TypeAlias

# Rates from 0 to 1. None where the data cannot define one, such as recall with nothing to find.
Metrics: TypeAlias = dict[str, float | None]

LOWER_IS_BETTER = ("ece", "pk", "windowdiff")

# How the tables name answers that are null.
EMPTY = "(empty)"
NO_ANSWER = "(no answer)"
NO_TOPIC = "(no topic)"
OUT_OF_SCOPE = "(out of scope)"


@dataclass(frozen=True, slots=True)
class LabelScores:
    precision: float | None
    recall: float | None
    f1: float | None
    support: int  # how often it is the true label


@dataclass(frozen=True, slots=True)
class Confusion:
    gold: str
    predicted: str
    count: int
    example: str  # the first text that was confused this way


@dataclass(frozen=True, slots=True)
class SlotErrors:
    """Counts of turns."""

    missed: int  # filled in the label alone
    spurious: int  # filled in the answer alone
    wrong: int  # filled in both, with different values


@dataclass(frozen=True, slots=True)
class Report:
    task: str
    metrics: Metrics
    counts: dict[str, int]
    baselines: dict[str, Metrics]  # a trivial answer, and the metrics that it bears on
    labels: dict[str, LabelScores] = field(default_factory=dict)  # commonest first
    confusions: tuple[Confusion, ...] = ()  # commonest first
    slots: dict[str, SlotErrors] = field(default_factory=dict)  # of the task "state", ordered as `labels`

    def to_dict(self) -> dict[str, Any]:
        """The report as `--json` writes it."""
        return {**asdict(self), "confusions": [asdict(confusion) for confusion in self.confusions]}
