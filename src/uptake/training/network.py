"""The turn tagger that `uptake.tagger` runs, as PyTorch trains it and as it is written to ONNX."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from uptake.arrays import Floats
from uptake.graphs import Graph
from uptake.tagger import CHANGED
from uptake.training.settings import Settings

_NEIGHBOURS = 2
_GRAM_WIDTH = 32
_GRAM_GAIN = 5


class TaggerNetwork(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, dense: int, side: int, late: int, tags: int, buckets: int, settings: Settings):
        super().__init__()
        hidden = settings.hidden
        self.register_buffer("mean", torch.zeros(dense))
        self.register_buffer("spread", torch.ones(dense))
        self.grams = nn.EmbeddingBag(buckets, _GRAM_WIDTH)
        nn.init.zeros_(self.grams.weight)  # a gram never seen in training says nothing
        self.project = nn.Linear(dense + _GRAM_WIDTH, hidden)
        self.ahead = nn.GRU(hidden * (1 + settings.exchanges) + side, hidden, batch_first=True)
        memo = 2 * hidden + side
        self.live = nn.Linear(memo, tags)
        self.back = nn.GRU(memo + late, hidden, batch_first=True)
        self.whole = nn.Linear(memo + late + hidden, tags)
        self.dropout = settings.dropout
        self.exchanges = settings.exchanges
        if self.exchanges:
            self.window = nn.Conv1d(hidden + side, hidden, 2 * _NEIGHBOURS + 1, padding=_NEIGHBOURS)
            self.nearby = nn.Linear(hidden, tags)

    def forward(
        self, dense: Tensor, grams: Tensor, offsets: Tensor, side: Tensor, late: Tensor, present: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Live and hindsight logits, [turns, tags] each.

        Inputs have a row for each turn; `present` [stretches, longest] lays the rows out as stretches.
        """
        dense = (dense - self.mean) * self._drop(1 / self.spread)  # one mask a batch is much cheaper
        words = self._drop(self.grams(grams, offsets) * _GRAM_GAIN)  # scaled up, as few steps touch each gram
        said = self._drop(torch.relu(self.project(torch.cat([dense, words], 1))))
        turn = heard = torch.cat([said, side], 1)
        if self.exchanges:
            heard = torch.cat([turn, said * side[:, CHANGED, None]], 1)
        memo = torch.cat([turn, self._drop(_read(lambda x: self.ahead(x)[0], heard, present))], 1)
        known = torch.cat([memo, late], 1)
        later = self._drop(_read(lambda x: self.back(x)[0], known.flip(0), present.flip(0)).flip(0))
        whole = self.whole(torch.cat([known, later], 1))
        if self.exchanges:
            whole = whole + self.nearby(
                self._drop(_read(lambda x: self.window(x.mT).mT, turn, present).relu())
            )
        return self.live(memo), whole

    def _drop(self, x: Tensor) -> Tensor:
        return nn.functional.dropout(x, self.dropout, self.training)

    def forward_graph(self) -> bytes:
        """One turn and the state before it, to its tags' chances, the next state and a memo for hindsight."""
        graph = Graph()
        table = _array(self.grams.weight) * _GRAM_GAIN
        step = np.abs(table).max() / 127 + 1e-12
        rows = graph.op("Cast", graph.op("Gather", np.round(table / step).astype(np.int8), "grams"), to=1)
        words = graph.op("Mul", graph.op("ReduceMean", rows, np.array([1]), keepdims=0), np.array(step, "f"))
        dense = graph.op("Mul", graph.op("Sub", "dense", _array(self.mean)), _array(1 / self.spread))
        projected = graph.linear_8bit(graph.op("Concat", dense, words, axis=1), *_weights(self.project))
        said = graph.op("Relu", projected)
        turn = heard = graph.op("Concat", said, "side", axis=1)
        if self.exchanges:
            changed = graph.op("Gather", "side", np.array([CHANGED]), axis=1)
            heard = graph.op("Concat", turn, graph.op("Mul", said, changed), axis=1)

        # One GRU step, spelt out so that it too runs in 8 bits.
        gru = {name: _array(value) for name, value in self.ahead.named_parameters()}
        new, old = (
            graph.ops(
                "Split", 3, graph.linear_8bit(x, gru[f"weight_{k}"], gru[f"bias_{k}"]), axis=1, num_outputs=3
            )
            for x, k in ((heard, "ih_l0"), ("state", "hh_l0"))
        )
        reset, keep = (graph.op("Sigmoid", graph.op("Add", new[gate], old[gate])) for gate in (0, 1))
        fresh = graph.op("Tanh", graph.op("Add", new[2], graph.op("Mul", reset, old[2])))
        state = graph.op("Add", fresh, graph.op("Mul", keep, graph.op("Sub", "state", fresh)))

        memo = graph.op("Concat", turn, state, axis=1)
        chances = graph.op("Softmax", graph.linear(memo, *_weights(self.live)))
        inputs = {"dense": np.float32, "grams": np.int64, "side": np.float32, "state": np.float32}
        return graph.serialise(inputs, [chances, state, memo])

    def backward_graph(self) -> bytes:
        """Every turn's memo and late features, to its tags' chances with hindsight."""
        graph = Graph()

        def gates(parameter: Tensor) -> Floats:  # ONNX has the first two gates the other way round
            reset, keep, fresh = np.split(_array(parameter), 3)
            return np.concatenate([keep, reset, fresh])[None]

        weights = [gates(parameter) for parameter in self.back.parameters()]
        later = graph.op(
            "GRU",
            graph.op("Unsqueeze", "memos", np.array([1])),
            *(graph.op("Cast", weight.astype(np.float16), to=1) for weight in weights[:2]),  # half the file
            np.hstack(weights[2:]),
            direction="reverse",
            hidden_size=self.back.hidden_size,
            linear_before_reset=1,
        )
        known = graph.op("Concat", "memos", graph.op("Squeeze", later, np.array([1, 2])), axis=1)
        whole = graph.linear(known, *_weights(self.whole))
        if self.exchanges:
            turns = graph.op("Gather", "memos", np.arange(self.window.in_channels), axis=1)
            turns = graph.op("Unsqueeze", graph.op("Transpose", turns), np.array([0]))  # [1, width, turns]
            window = graph.op("Conv", turns, *map(_array, self.window.parameters()), pads=[_NEIGHBOURS] * 2)
            window = graph.op("Transpose", graph.op("Squeeze", graph.op("Relu", window), np.array([0])))
            whole = graph.op("Add", whole, graph.linear(window, *_weights(self.nearby)))
        return graph.serialise({"memos": np.float32}, [graph.op("Softmax", whole)])


def _read(layer: Callable[[Tensor], Tensor], rows: Tensor, present: Tensor) -> Tensor:
    padded = rows.new_zeros(*present.shape, rows.shape[1])  # [stretches, longest, width]
    padded[present] = rows
    return layer(padded)[present]


def _array(tensor: Tensor) -> Floats:
    return tensor.detach().cpu().numpy()


def _weights(layer: nn.Linear) -> tuple[Floats, Floats]:
    return _array(layer.weight), _array(layer.bias)
