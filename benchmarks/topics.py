"""Topic names, forecasts and boundaries."""

from pathlib import Path

import uptake
from benchmarks import corpora
from benchmarks.cached_encoder import CachedEncoder
from benchmarks.report import show
from uptake.experiments import cross_validated, evaluate
from uptake.schema import Schema
from uptake.topics.everyday import EVERYDAY

_METRICS = ("accuracy", "macro_f1", "next_accuracy", "change_f1", "change_auc")


def bangor(data: Path, encoder: str | None, split: str) -> None:
    """Bangor has no dev split. Settings were chosen on CABNC, and each fold uses them as they are."""
    if split != "test":
        raise SystemExit("Bangor is for final scores only; tune on CABNC")
    conversations = corpora.bangor_topics(data)
    cached = CachedEncoder(encoder or "english")  # ten folds read every turn ten times
    nlu = uptake.load(encoder=encoder, tasks=["topics"])
    show("Bangor, bundled", evaluate("topics", conversations, nlu), *_METRICS)
    show("Bangor, bundled, live", evaluate("topics", conversations, nlu, live=True), "accuracy", "macro_f1")
    described = uptake.load(Schema(topics=EVERYDAY), encoder=cached, tasks=["topics"])
    show("Bangor, from descriptions", evaluate("topics", conversations, described), "accuracy", "macro_f1")
    report = cross_validated("topics", conversations, 10, schema=Schema(), encoder=cached)
    show("Bangor, cross-validated", report, *_METRICS)
    for name, metrics in report.baselines.items():
        print(
            f"  {name}:", ", ".join(f"{key} {value:.4f}" for key, value in metrics.items() if key in _METRICS)
        )


def boundaries(data: Path, encoder: str | None, split: str) -> None:
    """The `starts` that `analyze` gives, from one bundled model."""
    nlu = uptake.load(encoder=encoder, tasks=["topics"])
    sets = {"TIAGE": corpora.tiage(data, split), "AMI": corpora.ami(data, split)}
    if split == "test":
        sets["DialSeg711"] = corpora.dialseg711(data)
    for name, conversations in sets.items():
        report = evaluate("topics", conversations, nlu)
        show(name, report, "pk", "windowdiff")
        print(f"  no boundaries: pk {report.baselines['no boundaries']['pk']:.4f}")
