"""Running models over labelled conversations to score them."""

import tempfile
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from uptake.analysis import TurnAnalysis
from uptake.analyzer import Analyzer
from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.errors import UptakeError
from uptake.evaluation import Report, cross_validate, score
from uptake.loading import load
from uptake.schema import Schema
from uptake.training import train


def evaluate(
    task: str, conversations: Sequence[Conversation], nlu: Analyzer, *, live: bool = False
) -> Report:
    if task == "intents" and not nlu.schema.intents:
        raise UptakeError("there are no intents to score; give --schema, --model or --folds")
    return score(task, conversations, analysed(conversations, nlu, live=live))


def analysed(
    conversations: Sequence[Conversation], nlu: Analyzer, *, live: bool = False
) -> list[list[TurnAnalysis]]:
    """Where labels say which domains a conversation uses, as SGD's do, the tracker is told."""
    known = {domain.name for domain in nlu.schema.domains}

    def domains(conversation: Conversation) -> set[str] | None:
        return (
            known & {name for turn in conversation.turns for name in turn.labels.get("domains") or ()} or None
        )

    runs = groupby(conversations, domains)
    return [turns for told, run in runs for turns in nlu.analyze_each(run, live=live, domains=told)]


def cross_validated(
    task: str,
    conversations: Sequence[Conversation],
    folds: int,
    *,
    schema: Schema,
    encoder: Encoder,
    live: bool = False,
) -> Report:
    """Each conversation is analysed by a model trained, as `uptake train` would, on the other folds."""

    def predict(rest: Sequence[Conversation], held_out: Sequence[Conversation]) -> list[list[TurnAnalysis]]:
        with tempfile.TemporaryDirectory() as scratch:
            model = Path(scratch) / "model"
            train(task, rest, model, schema=schema, encoder=encoder)
            nlu = load(schema, models=model, encoder=encoder, tasks=[task])
        return analysed(held_out, nlu, live=live)

    return cross_validate(task, conversations, folds, predict)
