"""Intents and out-of-scope messages, with default settings and no validation data."""

from pathlib import Path

import uptake
from benchmarks import corpora
from benchmarks.report import show
from uptake import Conversation, Turn
from uptake.evaluation import Report
from uptake.experiments import evaluate
from uptake.schema import Intent, Schema

Rows = list[tuple[str, str | None]]


def scored(schema: Schema, rows: Rows, encoder: str) -> Report:
    messages = [
        Conversation(str(i), [Turn(text, labels={"intent": label})]) for i, (text, label) in enumerate(rows)
    ]
    return evaluate("intents", messages, uptake.load(schema, encoder=encoder, tasks=["intents"]))


def clinc150(data: Path, encoder: str | None, split: str) -> None:
    rows = corpora.clinc150(data, split)
    schemas = {
        "10-shot": Schema().with_examples(corpora.clinc150(data, "train_10")),
        "full": Schema().with_examples(corpora.clinc150(data, "train")),
    }
    schemas["names only"] = Schema(intents=tuple(Intent(intent.name) for intent in schemas["full"].intents))
    for name, schema in schemas.items():
        report = scored(schema, rows, encoder or "english")
        show(f"CLINC150 {name}", report, "top1", "in_scope_accuracy", "out_of_scope_recall", "ece")


def banking77(data: Path, encoder: str | None, split: str) -> None:
    # The published validation lines are part of the full training set, so they serve few-shot runs alone.
    rows = corpora.banking77(data, "test" if split == "test" else "valid")
    for name, part in [("10-shot", "train_10"), ("full", "train")][: 2 if split == "test" else 1]:
        report = scored(Schema().with_examples(corpora.banking77(data, part)), rows, encoder or "english")
        show(f"BANKING77 {name}", report, "top1", "in_scope_accuracy", "ece")


def smp2017(data: Path, encoder: str | None, split: str) -> None:
    """Its paper scores dev.tsv, so for tuning a fifth of train.tsv is held out."""
    train, rows = corpora.smp2017(data, "train"), corpora.smp2017(data, "dev")
    if split == "dev":
        train, rows = [row for index, row in enumerate(train) if index % 5], train[::5]
    report = scored(Schema().with_examples(train), rows, encoder or "multilingual")
    show("SMP2017", report, "accuracy", "out_of_scope_f1")
