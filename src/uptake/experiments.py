"""Running models over labelled conversations to score them."""

import tempfile
from collections.abc import Sequence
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
    return score(task, conversations, list(nlu.analyze_each(conversations, live=live)))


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
        return list(nlu.analyze_each(held_out, live=live))

    return cross_validate(task, conversations, folds, predict)
