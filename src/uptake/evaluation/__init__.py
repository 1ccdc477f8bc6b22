"""Scores for analyses against labelled conversations. Nothing here runs a model."""

from uptake.evaluation.folding import cross_validate, folds
from uptake.evaluation.report import Confusion, LabelScores, Report, SlotErrors
from uptake.evaluation.scoring import TASKS, require_labels, score
from uptake.evaluation.topics import CHANGE_THRESHOLD

__all__ = [
    "CHANGE_THRESHOLD",
    "TASKS",
    "Confusion",
    "LabelScores",
    "Report",
    "SlotErrors",
    "cross_validate",
    "folds",
    "require_labels",
    "score",
]
