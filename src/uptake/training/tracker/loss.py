"""How far the network's scores are from a batch of lessons. Any way of reaching the right value counts."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from uptake.state.options import ASKED, END, NO_OFFER, OFFER_END, OFFER_START, START
from uptake.training.tracker.network import ABSENT, TrackerNetwork
from uptake.training.tracker.teacher import ASKED_MARKS, FREE_OFFER, FREE_VALUE, NO_OFFER_MARKS, Lesson


def stacked(batch: Sequence[Lesson], device: torch.device) -> dict[str, Tensor]:
    """Each array padded with zeros to the batch's largest, and never empty."""
    tensors = {}
    for name, first in batch[0].items():
        shape = np.max([one[name].shape for one in batch], 0).clip(1)
        padded = np.zeros((len(batch), *shape), first.dtype)
        for index, one in enumerate(batch):
            padded[index][tuple(slice(size) for size in one[name].shape)] = one[name]
        tensors[name] = torch.from_numpy(padded).to(device)
    if not any(len(one["notes"]) for one in batch):
        tensors["echoes"] = tensors["echoes"].expand(-1, -1, 2)
    return tensors


def losses(network: TrackerNetwork, batch: Mapping[str, Tensor], noise: torch.Generator | None) -> Tensor:
    """[3]: summed over the batch, for the state, the system's offers and the requested slots."""
    gates, points, recalled, implied = network(batch, noise)
    marks, picks, picked = batch["slot_marks"], batch["picks"], batch["pick_marks"]
    rows = torch.arange(gates.shape[1], device=gates.device)[:, None]
    scenes = torch.arange(len(gates), device=gates.device)[:, None]
    system = batch["tokens"][:, None, :, -2]  # [batch, 1, tokens]
    offer = points[..., OFFER_START], points[..., OFFER_END]
    value = points[..., START] + system * offer[0], points[..., END] + system * offer[1]

    def named(start: Tensor, end: Tensor) -> Tensor:
        return (start[scenes, picks[..., 0], picks[..., 1]] + end[scenes, picks[..., 0], picks[..., 2]])[
            :, None
        ]

    def free(start: Tensor, end: Tensor, spans: Tensor) -> Tensor:
        """[batch, slots, 1]: the log of the summed weight of all spans."""
        start, end = start + ABSENT * ~spans.any(2)[:, None], end + ABSENT * ~spans.any(1)[:, None]
        tops = start.detach().amax(2, True), end.detach().amax(2, True)
        total = ((start - tops[0]).exp() @ spans.float() * (end - tops[1]).exp()).sum(2, True)
        return (total + 1e-30).log() + tops[0] + tops[1]

    mine = (picks[:, None, :, 0] == rows)[..., None]  # [batch, slots, picks, 1]
    state = _marginal(
        (gates[..., :3], batch["gate_marks"]),
        (recalled, batch["note_marks"]),
        (implied[:, None], (batch["owners"][:, None] == rows)[..., None] & batch["implied_marks"][:, None]),
        (named(*value), mine & picked[:, None, :, :2]),
        (free(*value, batch["spans"]), marks[:, :, None, FREE_VALUE]),
    )
    offers = _marginal(
        (gates[..., NO_OFFER, None], marks[:, :, None, NO_OFFER_MARKS]),
        (named(*offer), mine & picked[:, None, :, 2:]),
        (free(*offer, batch["spans"] & (system > 0)), marks[:, :, None, FREE_OFFER]),
    )
    known, asked = marks[..., ASKED_MARKS].float().unbind(2)
    requested = binary_cross_entropy_with_logits(gates[..., ASKED], asked, known, reduction="sum")
    return torch.stack([state, offers, requested])


def _marginal(*parts: tuple[Tensor, Tensor]) -> Tensor:
    """Each part is scores [batch, slots, options] and, on one more axis, which are usable and which right."""
    marks = torch.cat([marks for _, marks in parts], 2)
    scores = torch.cat([scores.expand(marks.shape[:3]) for scores, marks in parts], 2)
    every, right = torch.where(marks, scores[..., None], ABSENT).logsumexp(2).unbind(2)
    return ((every - right) * marks[..., 1].any(2)).sum()  # a value that cannot be reached teaches nothing
