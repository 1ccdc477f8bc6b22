"""Muon (Jordan et al. 2024) for the large matrices and Adam for the rest.

PyTorch's Muon works in bfloat16, which is very slow on CPUs that lack it, and on one thread.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor

import torch
from torch import Tensor, nn

_MOMENTUM, _SQUARES, _DECAY, _LARGEST_NORM = 0.9, 0.98, 0.05, 2.0


class Optimiser:
    def __init__(self, network: nn.Module):
        named = dict(network.named_parameters())
        self.weights = list(named.values())
        self.steps = 0
        self._names = list(named)
        self._means = [torch.zeros_like(one) for one in self.weights]
        self._squares = [torch.zeros_like(one) for one in self.weights]

    def step(self, parts: Sequence[Sequence[Tensor]], rate: float, pool: Executor) -> None:
        """`parts` holds the gradients of each part of the batch."""
        self.steps += 1
        gradients = [sum(each[1:], each[0]) for each in zip(*parts, strict=True)]
        shrink = min(1.0, _LARGEST_NORM / (float(nn.utils.get_total_norm(gradients)) + 1e-9))

        @torch.no_grad()
        def update(weight: Tensor, gradient: Tensor, mean: Tensor, square: Tensor) -> None:
            gradient = gradient * shrink
            mean.lerp_(gradient, 1 - _MOMENTUM)
            if weight.ndim > 1 and min(len(weight), weight[0].numel()) >= 24:
                matrix = _orthogonal(gradient.lerp(mean, _MOMENTUM).flatten(1))
                change = matrix.reshape(weight.shape) * (0.2 * max(matrix.shape) ** 0.5) + _DECAY * weight
            else:
                square.lerp_(gradient**2, 1 - _SQUARES)
                size = (square / (1 - _SQUARES**self.steps)).sqrt() + 1e-8
                change = mean / (1 - _MOMENTUM**self.steps) / size
            weight.sub_(change, alpha=rate)

        list(pool.map(update, self.weights, gradients, self._means, self._squares))

    def state(self) -> dict[str, Tensor]:
        tensors = {name: tensor.detach().cpu().contiguous() for name, tensor in self._tensors().items()}
        return {"steps": torch.tensor(self.steps), **tensors}

    @torch.no_grad()
    def restore(self, state: Mapping[str, Tensor]) -> None:
        self.steps = int(state["steps"])
        for name, tensor in self._tensors().items():
            tensor.copy_(state[name])

    def _tensors(self) -> dict[str, Tensor]:
        kinds: dict[str, Sequence[Tensor]] = {
            "weight": self.weights,
            "mean": self._means,
            "square": self._squares,
        }
        return {
            f"{kind}/{name}": tensor
            for kind, tensors in kinds.items()
            for name, tensor in zip(self._names, tensors, strict=True)
        }


def _orthogonal(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near one, by Newton-Schulz steps."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if tall else wide  # type: ignore[no-any-return]
