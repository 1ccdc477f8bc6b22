"""Going only half way where labels disagree with each other."""

import logging
from collections.abc import Sequence

import torch

from uptake.training.tracker.loss import losses, stacked
from uptake.training.tracker.network import TrackerNetwork
from uptake.training.tracker.teacher import Lesson

log = logging.getLogger(__name__)

_NOISY = 1 / 3  # of the loss left after training; consistent labels leave about a tenth


def hedge(trained: TrackerNetwork, start: TrackerNetwork, sample: Sequence[Lesson]) -> None:
    """Average the two, in `trained`, if training could not fit the lessons.

    What it could not fit is mostly values that labels omit, and fitting those teaches it to omit them too.
    """
    if (left := _loss(trained, sample) / (_loss(start, sample) + 1e-9)) > _NOISY:
        log.info("%.0f%% of the loss is left, so the old and new weights are averaged", 100 * left)
        old = start.state_dict()
        trained.load_state_dict({name: (new + old[name]) / 2 for name, new in trained.state_dict().items()})


@torch.no_grad()
def _loss(network: TrackerNetwork, sample: Sequence[Lesson]) -> float:
    parts = (stacked(sample[at : at + 16], torch.device("cpu")) for at in range(0, len(sample), 16))
    return sum(float(losses(network, part, None)[0]) for part in parts)
