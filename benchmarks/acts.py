"""Dialogue acts: taggers trained on a corpus, and the bundled one on a corpus it has never seen."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import uptake
from benchmarks import corpora
from benchmarks.cached_encoder import CachedEncoder
from benchmarks.report import show
from benchmarks.variants import recognised
from uptake import Conversation
from uptake.experiments import evaluate
from uptake.training import train

_GENERAL = {
    "statement": "sd sv",
    "question": "qy qw qy^d qw^d qo qrr qh",
    "backchannel": "b bk bh",
    "agree": "aa ny na",
    "disagree": "nn ng ar",
    "request": "ad",
    "offer": "oo_co_cc",
    "thanks": "ft",
    "apology": "fa",
}


def _trained(
    name: str, corpus: Callable[[Path, str], list[Conversation]], data: Path, encoder: str | None, split: str
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        train("acts", corpus(data, "train"), scratch, encoder=CachedEncoder(encoder or "english"))
        nlu = uptake.load(models=scratch, tasks=["acts"])
    for live in (False, True):
        report = evaluate("acts", corpus(data, split), nlu, live=live)
        show(f"{name}, {'live' if live else 'whole transcript'}", report, "accuracy", "macro_f1")


def swda(data: Path, encoder: str | None, split: str) -> None:
    _trained("SwDA", corpora.swda, data, encoder, split)


def mrda(data: Path, encoder: str | None, split: str) -> None:
    _trained("MRDA", corpora.mrda, data, encoder, split)


def general_swda(data: Path, split: str) -> list[Conversation]:
    """SwDA with our names for its tags. Turns with other tags stay as context, unscored."""
    names = {tag: {"act": name} for name, tags in _GENERAL.items() for tag in tags.split()}
    return [
        replace(one, turns=[replace(turn, labels=names.get(turn.labels["act"], {})) for turn in one.turns])
        for one in corpora.swda(data, split)
    ]


def bundled_acts(data: Path, encoder: str | None, split: str) -> None:
    nlu = uptake.load(encoder=encoder, tasks=["acts"])
    written = general_swda(data, split)
    for name, conversations, live in (
        ("whole transcript", written, False),
        ("live", written, True),
        ("no case or punctuation", [recognised(one) for one in written], False),
    ):
        show(
            f"Bundled acts on SwDA, {name}",
            evaluate("acts", conversations, nlu, live=live),
            "accuracy",
            "macro_f1",
        )
