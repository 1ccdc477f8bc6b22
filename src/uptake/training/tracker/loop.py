"""Fitting the tracker's network to a stream of lessons, on all cores or a GPU, with checkpoints."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from uptake.errors import ModelError
from uptake.runtime import cores
from uptake.storage import staged
from uptake.training.tracker.loss import losses, stacked
from uptake.training.tracker.network import TrackerNetwork
from uptake.training.tracker.optimiser import Optimiser
from uptake.training.tracker.teacher import Lesson

log = logging.getLogger(__name__)

_PART = 16  # lessons of like size, padded together
_REPORT_SECONDS = 60
_WEIGHTS = 1, 0.4, 0.4  # of the state, offers and requests


@dataclass(frozen=True, slots=True)
class Schedule:
    steps: int
    batch: int = 96
    rate: float = 3e-3
    seed: int = 0


def fit(
    network: TrackerNetwork,
    course: Callable[[Random], Iterator[Lesson]],
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """Train in place, going on from `checkpoint` if it is there. `course` gives lessons without end."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    optimiser = Optimiser(network.to(device))
    if checkpoint.is_file():
        try:
            optimiser.restore(load_file(checkpoint))
        except (SafetensorError, KeyError) as error:
            raise ModelError(f"the checkpoint is damaged; delete it ({error})", file=checkpoint) from error
        log.info("Going on from step %d", optimiser.steps)
    random = Random(schedule.seed * 1_000_003 + optimiser.steps)
    count = schedule.batch // _PART
    parts = _parts(course(random), random, min(96, count * (schedule.steps - optimiser.steps)))

    def learn(part: Sequence[Lesson], seed: int) -> tuple[Tensor, Sequence[Tensor]]:
        three = losses(network, stacked(part, device), torch.Generator().manual_seed(seed))
        loss = three @ three.new_tensor(_WEIGHTS) / schedule.batch
        return three.detach().cpu(), torch.autograd.grad(loss, optimiser.weights)

    # The matrices are small, so a part on each core is much faster than each part on all cores.
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with ThreadPoolExecutor(min(cores(), count) if device.type == "cpu" else 1) as pool:
            recent: list[Tensor] = []
            reported, first = time.monotonic(), optimiser.steps
            upcoming = list(islice(parts, count))
            while optimiser.steps < schedule.steps:
                running = [pool.submit(learn, part, random.getrandbits(32)) for part in upcoming]
                upcoming = list(islice(parts, count))
                found, gradients = zip(*(one.result() for one in running), strict=True)
                done = optimiser.steps / schedule.steps
                pace = min((optimiser.steps + 1) / min(50, schedule.steps / 10), 1, 1.5 * (1.02 - done))
                optimiser.step(gradients, schedule.rate * pace, pool)
                recent += found
                spent = time.monotonic() - reported
                if spent > _REPORT_SECONDS or optimiser.steps == schedule.steps:
                    left = spent / (optimiser.steps - first) * (schedule.steps - optimiser.steps) / 60
                    loss = (torch.stack(recent).mean(0) / _PART).tolist()
                    report = "Step %d of %d: loss %.3f (offers %.3f, requests %.3f), %.0f min left"
                    log.info(report, optimiser.steps, schedule.steps, *loss, left)
                    with staged(checkpoint) as stage:
                        save_file(optimiser.state(), stage)
                    recent, reported, first = [], time.monotonic(), optimiser.steps
    finally:
        torch.set_num_threads(threads)
    network.cpu()


def _parts(lessons: Iterator[Lesson], random: Random, pooled: int) -> Iterator[list[Lesson]]:
    """Lessons grouped by size, in random order. The next pool fills while this one is dealt out."""
    pool = list(islice(lessons, max(pooled, 1) * _PART))
    while True:
        pool.sort(key=lambda one: len(one["slots"]))
        bands = (pool[at : at + 12 * _PART] for at in range(0, len(pool), 12 * _PART))
        ordered = [one for band in bands for one in sorted(band, key=lambda one: len(one["tokens"]))]
        parts = [ordered[at : at + _PART] for at in range(0, len(ordered), _PART)]
        random.shuffle(parts)
        pool, ordered = [], []
        while parts:
            yield parts.pop()
            pool += islice(lessons, _PART)
