"""Dialogue state: joint goal accuracy of the bundled tracker, and after `uptake train state`."""

import tempfile
import time
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from statistics import mean

import uptake
from benchmarks import corpora
from benchmarks.corpora.state import FEW
from benchmarks.report import show
from benchmarks.sgd_score import sgd_joint
from uptake import Analyzer, Conversation
from uptake.encoder import Encoder, preset_for
from uptake.evaluation import score
from uptake.experiments import analysed
from uptake.formats.schemas import read_schema
from uptake.schema import Schema
from uptake.training import train

_JOINT = "joint_goal_accuracy"
BEHAVIOURS = Path(__file__).parent / "behaviours"


def multiwoz(data: Path, encoder: str | None, split: str) -> None:
    schema, _ = corpora.multiwoz_states(data, split)
    _on_multiwoz("MultiWOZ, bundled", uptake.load(schema, encoder=encoder, tasks=["state"]), data, split)


def multiwoz_trained(data: Path, encoder: str | None, split: str) -> None:
    nlu = _trained(*corpora.multiwoz_states(data, "train"), encoder)
    _on_multiwoz("MultiWOZ, trained", nlu, data, split)


def multiwoz_transfer(data: Path, encoder: str | None, split: str) -> None:
    """From the tracker as it is before MultiWOZ, which takes half an hour to build the first time."""
    from recipes.state import base

    schema, _ = corpora.multiwoz_states(data, split)
    start = base(data).folder
    _on_multiwoz("MultiWOZ, zero-shot", uptake.load(schema, models=start, tasks=["state"]), data, split)
    for name in FEW:
        nlu = _trained(schema, corpora.multiwoz_few(data, name), None, start)
        _on_multiwoz(f"MultiWOZ, from {name}", nlu, data, split)


def sgd(data: Path, encoder: str | None, split: str) -> None:
    schema, conversations = corpora.sgd_states(data, split)
    nlu = uptake.load(schema, encoder=encoder)
    answers = analysed(conversations, nlu)
    scores = sgd_joint(schema, conversations, answers)
    known = {domain.name for domain in read_schema(data / "sgd/train/schema.json").domains}
    for name, seen in (("seen", True), ("unseen", False)):
        frames = [one for service, each in scores.items() if (service in known) == seen for one in each]
        print(f"SGD, {name} services: {_JOINT} {mean(frames):.4f}", flush=True)
    show("SGD", score("state", conversations, answers), "requested_f1")


def woz(data: Path, encoder: str | None, split: str) -> None:
    for language in ("en", "de", "it"):
        nlu = _trained(*corpora.woz_states(data, "train", language), encoder)
        _, conversations = corpora.woz_states(data, split, language)
        report = score("state", conversations, list(nlu.analyze_each(conversations)), values_only=True)
        show(f"WOZ 2.0, {language}", report, _JOINT, "requested_f1")


def behaviours(data: Path, encoder: str | None, split: str) -> None:
    """The share of model-written conversations, on schemas never trained on, that are right at every turn."""
    right: dict[str, list[bool]] = {}
    for file in sorted(BEHAVIOURS.glob("*.yml")):
        nlu = uptake.load(file, encoder=encoder)
        for one in uptake.read(file.with_suffix(".jsonl")):
            report = score("state", [one], [nlu.analyze(one)])
            right.setdefault(one.id.rpartition("-")[0], []).append(report.metrics[_JOINT] == 1)
    right["all"] = list(chain.from_iterable(right.values()))
    for name, each in right.items():
        print(f"{name}: {sum(each)} of {len(each)}")


def _trained(
    schema: Schema, conversations: Sequence[Conversation], encoder: str | None, start: Path | None = None
) -> Analyzer:
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        chosen, folder = Encoder(encoder or preset_for(schema.language)), Path(scratch) / "model"
        train("state", conversations, folder, schema=schema, encoder=chosen, start=start)
        print(f"Training took {(time.monotonic() - began) / 60:.1f} min", flush=True)
        return uptake.load(schema, models=folder, encoder=chosen, tasks=["state"])


def _on_multiwoz(name: str, nlu: Analyzer, data: Path, split: str) -> None:
    _, conversations = corpora.multiwoz_states(data, split)
    answers = {
        one.id: turns for one, turns in zip(conversations, nlu.analyze_each(conversations), strict=True)
    }
    for labels in ("2.1", "2.4"):
        _, labelled = corpora.multiwoz_states(data, split, labels)
        report = score("state", labelled, [answers[one.id] for one in labelled], values_only=True)
        domains = {key: value for key, value in report.metrics.items() if key.startswith(f"{_JOINT}.")}
        show(f"{name}, {'approximate ' * (labels == '2.4')}{labels}", report, _JOINT, *domains)
        print(f"  mean of the domains {mean(domains.values()):.4f}", flush=True)
