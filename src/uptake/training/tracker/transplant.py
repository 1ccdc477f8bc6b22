"""Moving a trained tracker to another encoder, by teaching its first layers to read that encoder's states."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from uptake.arrays import Floats, unit
from uptake.encoder import Encoder
from uptake.encoder.encoding import MEAN
from uptake.state.passage import read_passage
from uptake.training.tracker.network import TrackerNetwork

_RIDGE = 0.02


def transplant(trained: TrackerNetwork, old: Encoder, new: Encoder, texts: Sequence[str]) -> TrackerNetwork:
    """The network for `new` that comes nearest on these texts, which both encoders must be able to read."""
    network = TrackerNetwork(new.width)
    network.load_state_dict(
        network.state_dict()
        | {name: one for name, one in trained.state_dict().items() if "read_" not in name}
    )
    tokens: tuple[list[Floats], list[Floats]] = [], []
    pools: tuple[list[Floats], list[Floats]] = [], []
    for text in texts:
        encodings = old.encode(text), new.encode(text)
        if all(0 < len(one.ids) <= old.window for one in encodings):
            passages = [read_passage(*pair, (), ()) for pair in zip(encodings, (old, new), strict=True)]
            # Each of the new encoder's tokens goes with the old one's that it starts in.
            facing = [passages[0].tokens(start, start + 1)[0] for start in passages[1].starts]
            tokens[0].append(np.hstack(list(passages[0].states))[facing])
            tokens[1].append(np.hstack(list(passages[1].states)))
            for side, encoding in enumerate(encodings):
                pools[side].append(unit(encoding.pools[::2, MEAN]))
    before, after = (torch.tensor(np.array(side)) for side in pools)  # [texts, first and last layer, width]

    def convert(name: str, *maps: Tensor) -> None:
        source, target = getattr(trained, name), getattr(network, name)
        assert isinstance(source, nn.Linear) and isinstance(target, nn.Linear)
        parts = [part @ one.T for part, one in zip(source.weight.data.chunk(len(maps), 1), maps, strict=True)]
        target.weight.data = torch.cat(parts, 1) * (trained.gain / network.gain)
        target.bias.data = source.bias.data.clone()

    first, last = (_mapping(after[:, layer], before[:, layer]) for layer in range(2))
    convert("read_token", _mapping(*(torch.tensor(np.concatenate(side)) for side in tokens[::-1])))
    convert("read_slot", first, last, last)
    convert("read_source", last, last, last)
    convert("read_value", last)
    return network


def _mapping(inputs: Tensor, outputs: Tensor) -> Tensor:
    gram = inputs.T @ inputs
    steadied = gram + _RIDGE * gram.diagonal().mean() * torch.eye(len(gram))
    return torch.linalg.solve(steadied, inputs.T @ outputs)  # type: ignore[no-any-return]
