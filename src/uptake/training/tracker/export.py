"""The tracker's network as a fused 8-bit ONNX graph for one scene, and as weights to train on from."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save
from torch import Tensor, nn

from uptake.arrays import Floats
from uptake.graphs import CONTRIB, Graph
from uptake.models import SavedModel
from uptake.state.model import GRAPH, WEIGHTS
from uptake.training.tracker.network import (
    CELL,
    DOTS,
    HEADS,
    LAYERS,
    LINK,
    REACH,
    WIDTH,
    Grid,
    Layer,
    TrackerNetwork,
)

_FLOATS = "states tokens wordings slots kin cells values implied sources notes links echoes"


def write_network(network: TrackerNetwork, folder: Path) -> None:
    (folder / GRAPH).write_bytes(tracker_graph(network))
    halves = {name: _array(one).astype(np.float16) for name, one in network.state_dict().items()}
    (folder / WEIGHTS).write_bytes(save(halves))


def read_network(model: SavedModel, encoder_width: int) -> TrackerNetwork:
    network = TrackerNetwork(encoder_width)
    network.load_state_dict({name: torch.tensor(array) for name, array in model.arrays(WEIGHTS).items()})
    return network


def tracker_graph(network: TrackerNetwork) -> bytes:
    """Follows `TrackerNetwork.forward`. The grid is laid out [1, channels, slots, tokens]."""
    graph, gain = _Tracker(), network.gain
    op = graph.op
    tokens = op(
        "Add", graph.wide("states", network.read_token, gain), graph.narrow("tokens", network.token_facts, 2)
    )
    slots = op(
        "Add", graph.wide("wordings", network.read_slot, gain), graph.narrow("slots", network.slot_facts, 2)
    )
    sides = graph.ops("Split", 2, op("Gather", op("Transpose", "tokens"), np.array([-2, -1])), num_outputs=2)
    cells, peaks = graph.grid(network.opening, graph.axes("cells", 0), slots, tokens, sides)
    strongest = graph.narrow(graph.peak(cells, 2), network.to_token)
    rows = graph.axes(op("Concat", op("Add", slots, peaks), op("Add", tokens, strongest), axis=0), 0)
    for layer, bias in zip(network.layers, graph.biases(network, cells), strict=True):
        assert isinstance(layer, Layer)
        rows = graph.layer(layer, rows, bias)
    counts = op("Shape", "cells", start=1)
    slots, tokens = graph.ops(
        "Split", 2, op("Squeeze", graph.norm(rows, network.norm), np.array([0])), counts
    )

    split = np.array([1, -1, DOTS, WIDTH // DOTS])
    query = op("Transpose", op("Reshape", graph.wide(slots, network.query), split), perm=[0, 2, 1, 3])
    key = op("Transpose", op("Reshape", graph.wide(tokens, network.key), split), perm=[0, 2, 3, 1])
    dots = op("FusedMatMul", query, key, alpha=0.25, domain=CONTRIB)
    cells, peaks = graph.grid(network.closing, op("Concat", cells, dots, axis=1), slots, tokens, sides)
    pointed = op("Squeeze", graph.along(op("Concat", cells, dots, axis=1), network.point), np.array([0]))
    points, refers = graph.ops("Split", 2, pointed, np.array([4, 1]))
    slots = graph.norm(op("Add", slots, peaks), network.slot_norm)
    slots = op("Add", slots, op("Relu", graph.wide(slots, network.settle)))

    for_notes, for_values = graph.ops("Split", 2, graph.wide(slots, network.seek), axis=1, num_outputs=2)
    echoed = op("MatMul", op("Softmax", op("Squeeze", refers, np.array([0])), axis=1), "echoes")
    shape = op("Concat", op("Shape", "links", end=2), np.array([2]), axis=0)
    links = op("Concat", "links", op("Reshape", echoed, shape, allowzero=1), axis=2)
    sources = op(
        "Add",
        graph.narrow("sources", network.read_source, gain, 1),
        graph.narrow("notes", network.note_facts),
    )
    tied = op("Add", graph.tie(graph.axes(for_notes, 1), sources), graph.narrow(links, network.link_facts, 2))
    values = op(
        "Add",
        graph.narrow("values", network.read_value, gain, 1),
        graph.narrow("implied", network.implied_facts, 2),
    )
    implied = graph.tie(op("Gather", for_values, "owners"), values)
    outputs = [
        graph.narrow(slots, network.gate),
        points,
        graph.narrow(op("Relu", tied), network.recall),
        graph.narrow(op("Relu", implied), network.imply),
    ]
    inputs: Mapping[str, Any] = {**dict.fromkeys(_FLOATS.split(), np.float32), "owners": np.int64}
    return graph.serialise(inputs, outputs)


class _Tracker(Graph):
    def wide(self, x: str, layer: nn.Linear, gain: float = 1) -> str:
        return self.linear_8bit(x, _array(layer.weight) * gain, _array(layer.bias))

    def narrow(self, x: str, layer: nn.Linear, gain: float = 1, bias_gain: float | None = None) -> str:
        weight, bias = _array(layer.weight) * gain, _array(layer.bias) * (bias_gain or gain)
        return self.linear(x, weight, bias)

    def norm(self, x: str, layer: nn.LayerNorm) -> str:
        return self.op("LayerNormalization", x, _array(layer.weight), _array(layer.bias), epsilon=layer.eps)

    def axes(self, x: str, *new: int) -> str:
        return self.op("Unsqueeze", x, np.array(new))

    def along(self, cells: str, layer: nn.Conv2d | nn.Linear) -> str:
        assert layer.bias is not None
        weight = _array(layer.weight).reshape(*layer.weight.shape[:2], 1, -1)
        return self.op("Conv", cells, weight, _array(layer.bias), pads=[0, weight.shape[3] // 2] * 2)

    def peak(self, cells: str, axis: int) -> str:
        """[slots or tokens, CELL]: the largest cells along the other."""
        largest = self.op("ReduceMax", cells, np.array([axis]), keepdims=0)
        return self.op("Transpose", self.op("Reshape", largest, np.array([CELL, -1])))

    def grid(self, grid: Grid, facts: str, slots: str, tokens: str, sides: list[str]) -> tuple[str, str]:
        op = self.op
        by_slot = self.axes(op("Transpose", self.narrow(slots, grid.slot)), 2)
        by_token = self.axes(op("Transpose", self.narrow(tokens, grid.token)), 1)
        first = op("Relu", op("Add", op("Add", self.along(facts, grid.facts), by_slot), by_token))
        rival = self.along(op("ReduceMax", first, np.array([2])), grid.rival)
        cells = op("Relu", op("Add", self.along(first, grid.near), rival))
        peaks = op("Concat", *(self.peak(op("Mul", cells, side), 3) for side in sides), axis=1)
        return op("Add", cells, first), self.narrow(peaks, grid.to_slot)

    def biases(self, network: TrackerNetwork, cells: str) -> list[str]:
        op = self.op
        steering = self.along(cells, network.steer)
        count = op("Squeeze", op("Shape", "cells", start=2))
        places = op("Range", np.array(0), count, np.array(1))
        apart = op(
            "Clip",
            op("Sub", op("Add", places, np.array(REACH)), self.axes(places, 1)),
            np.array(0),
            np.array(2 * REACH),
        )
        nearness = op("Transpose", op("Gather", 4 * _array(network.distance).T.copy(), apart), perm=[2, 0, 1])
        of_slots = op("Concat", op("Mul", 4 * _array(network.kinship)[None], "kin"), steering, axis=3)
        of_tokens = op("Concat", op("Transpose", steering, perm=[0, 1, 3, 2]), self.axes(nearness, 0), axis=3)
        return self.ops(
            "Split", LAYERS, op("Concat", of_slots, of_tokens, axis=2), axis=1, num_outputs=LAYERS
        )

    def layer(self, layer: Layer, rows: str, bias: str) -> str:
        op = self.op
        parts = self.wide(self.norm(rows, layer.attention_norm), layer.query_key_value)
        query, key, value = self.ops("Split", 3, parts, axis=2, num_outputs=3)
        attended = op("MultiHeadAttention", query, key, value, "", "", bias, domain=CONTRIB, num_heads=HEADS)
        rows = op("Add", rows, self.wide(attended, layer.mix))
        hidden = op("Relu", self.wide(self.norm(rows, layer.feed_norm), layer.expand))
        return op("Add", rows, self.wide(hidden, layer.contract))

    def tie(self, slots: str, values: str) -> str:
        halves = np.array([LINK, LINK])
        (first, second), (third, fourth) = (
            self.ops("Split", 2, one, halves, axis=-1) for one in (slots, values)
        )
        return self.op("Add", self.op("Add", first, third), self.op("Mul", second, fourth))


def _array(tensor: Tensor) -> Floats:
    return tensor.detach().numpy()
