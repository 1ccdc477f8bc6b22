"""Training a turn tagger."""

import itertools
import logging
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from uptake.encoder import Encoder
from uptake.models import saving
from uptake.tagger import BUCKETS
from uptake.training.examples import UNKNOWN, Example
from uptake.training.export import backward_graph, forward_graph
from uptake.training.network import TaggerNetwork
from uptake.training.settings import Settings

log = logging.getLogger(__name__)

_STRETCH = 48  # turns read at a stretch in training
_BATCH = 512  # turns
_SLACK = 0.005  # accuracy goes on rising a little after the held-out loss has stopped falling
_FEWEST_STEPS = 200  # a small set is passed over more often

Stretch = tuple[Example, slice]


def train_tagger(
    task: str,
    labels: list[str],
    train: Sequence[Example],
    dev: Sequence[Example],
    encoder: Encoder,
    folder: Path,
    settings: Settings,
) -> None:
    networks = []
    for member in range(settings.members):
        log.info("Network %d of %d", member + 1, settings.members)
        networks.append(fit(train, dev, len(labels), replace(settings, seed=settings.seed + 1000 * member)))
    with saving(folder, task, encoder, labels, asdict(settings)) as stage:
        (stage / "forward.onnx").write_bytes(forward_graph(networks))
        (stage / "backward.onnx").write_bytes(backward_graph(networks))


def fit(train: Sequence[Example], dev: Sequence[Example], tags: int, settings: Settings) -> TaggerNetwork:
    """Train for a fixed schedule, and keep the average of the weights that did best on `dev`, or the last."""
    torch.manual_seed(settings.seed)
    random = np.random.default_rng(settings.seed)
    dense, side, late = (array.shape[1] for array in (train[0].dense, train[0].side, train[0].late))
    buckets = BUCKETS if train[0].grams[0].any() else 1  # boundaries do without words
    network = TaggerNetwork(dense, side, late, tags, buckets, settings)
    sample = np.concatenate(
        [train[index].dense[:40] for index in random.permutation(len(train))[:500]], dtype="f"
    )
    network.mean[:] = torch.tensor(sample.mean(0))
    network.spread[:] = torch.tensor(sample.std(0) + 0.1 * sample.std(0).mean() + 1e-3) / settings.gain

    per_epoch = math.ceil(sum(len(example.targets) for example in train) / _BATCH)
    steps = max(settings.epochs * per_epoch, _FEWEST_STEPS)
    optimiser = torch.optim.AdamW(
        network.parameters(), settings.rate, weight_decay=settings.decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * steps), 1.1 - step / steps, 1)
    )
    fade = get_ema_multi_avg_fn(max(0.5, 1 - 40 / steps))  # type: ignore[no-untyped-call]
    average = AveragedModel(network, multi_avg_fn=fade)
    best, kept = math.inf, network.state_dict()
    batches = _batches(train, random)
    for step in range(1, steps + 1):
        loss, _ = _loss(network.train(), next(batches))
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if step % 4 == 0:
            average.update_parameters(network)
        if step * settings.epochs // steps > (step - 1) * settings.epochs // steps:
            error, report = _measure(average.module, dev) if dev else (0.0, f"loss {loss.item():.3f}")
            log.info("Pass %d of %d: %s", step * settings.epochs // steps, settings.epochs, report)
            if error <= best + _SLACK:
                best, kept = (
                    min(error, best),
                    {name: value.clone() for name, value in average.module.state_dict().items()},
                )
    network.load_state_dict(kept)
    return network.eval()


def _batches(examples: Sequence[Example], random: np.random.Generator) -> Iterator[list[Stretch]]:
    """Endless batches of stretches, cut at new places on each pass."""
    while True:
        stretches = []
        for example in examples:
            length = len(example.targets)
            first = int(random.integers(1, _STRETCH + 1)) if length > _STRETCH else length
            cuts = [0, *range(first, length, _STRETCH), length]
            parts = (slice(start, end) for start, end in itertools.pairwise(cuts))
            stretches += [(example, part) for part in parts if (example.targets[part] != UNKNOWN).any()]
        random.shuffle(stretches)
        batches: list[list[Stretch]] = [[]]
        turns = 0
        for example, part in stretches:
            if turns >= _BATCH:
                batches.append([])
                turns = 0
            batches[-1].append((example, part))
            turns += part.stop - part.start
        yield from batches


def _loss(network: torch.nn.Module, batch: Sequence[Stretch]) -> tuple[Tensor, Tensor]:
    """The mean loss of live and hindsight tags, and [2, labelled turns]: whether each was right."""

    def rows(name: str) -> Tensor:
        return torch.from_numpy(np.concatenate([getattr(example, name)[part] for example, part in batch]))

    grams = [turn for example, part in batch for turn in example.grams[part]]
    offsets = torch.tensor([0, *map(len, grams[:-1])]).cumsum(0)
    lengths = torch.tensor([len(example.targets[part]) for example, part in batch])
    present = torch.arange(int(lengths.max())) < lengths[:, None]
    flat = torch.from_numpy(np.concatenate(grams)).long()
    logits = network(rows("dense").float(), flat, offsets, rows("side"), rows("late"), present)
    targets = rows("targets")
    weights = torch.tensor([example.weight for example, _ in batch]).repeat_interleave(lengths)
    labelled = targets != UNKNOWN
    losses = [torch.nn.functional.cross_entropy(one, targets, reduction="none") for one in logits]
    loss = (torch.stack(losses) * weights).sum() / (2 * labelled.sum().clamp(min=1))
    return loss, torch.stack([one.argmax(1) == targets for one in logits])[:, labelled]


@torch.no_grad()
def _measure(network: torch.nn.Module, dev: Sequence[Example]) -> tuple[float, str]:
    ordered = sorted(dev, key=lambda example: len(example.targets))
    results = [
        _loss(network.eval(), [(example, slice(None)) for example in ordered[start : start + 8]])
        for start in range(0, len(ordered), 8)
    ]
    right = torch.cat([hits for _, hits in results], 1).float()
    loss = sum(float(value) * hits.shape[1] for value, hits in results) / right.shape[1]
    live, whole = right.mean(1).tolist()
    return loss, f"held-out loss {loss:.3f}, accuracy {whole:.1%} ({live:.1%} live)"
