"""Trained networks as the two ONNX graphs that `uptake.tagger` runs. Several networks vote as one."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor, nn

from uptake.arrays import Floats
from uptake.graphs import Graph
from uptake.tagger import CHANGED
from uptake.training.network import GRAM_GAIN, NEIGHBOURS, TaggerNetwork


def forward_graph(networks: Sequence[TaggerNetwork]) -> bytes:
    """One turn and the state before it, to its tags' chances, the next state and a memo for hindsight."""
    graph = Graph()
    before = graph.ops("Split", len(networks), "state", axis=1, num_outputs=len(networks))
    chances, states, memos = zip(*map(_step, [graph] * len(networks), networks, before), strict=True)
    outputs = [
        graph.op("Mean", *chances),
        graph.op("Concat", *states, axis=1),
        graph.op("Concat", *memos, axis=1),
    ]
    inputs = {"dense": np.float32, "grams": np.int64, "side": np.float32, "state": np.float32}
    return graph.serialise(inputs, outputs)


def backward_graph(networks: Sequence[TaggerNetwork]) -> bytes:
    """Every turn's memo and late features, to its tags' chances with hindsight."""
    graph = Graph()
    memo = networks[0].live.in_features
    late = len(networks) * memo + np.arange(networks[0].back.input_size - memo)
    chances = [
        _review(
            graph, network, graph.op("Gather", "memos", np.r_[index * memo + np.arange(memo), late], axis=1)
        )
        for index, network in enumerate(networks)
    ]
    return graph.serialise({"memos": np.float32}, [graph.op("Mean", *chances)])


def _step(graph: Graph, network: TaggerNetwork, before: str) -> tuple[str, str, str]:
    table = _array(network.grams.weight) * GRAM_GAIN
    step = np.abs(table).max() / 127 + 1e-12
    rows = graph.op("Cast", graph.op("Gather", np.round(table / step).astype(np.int8), "grams"), to=1)
    words = graph.op("Mul", graph.op("ReduceMean", rows, np.array([1]), keepdims=0), np.array(step, "f"))
    dense = graph.op("Mul", graph.op("Sub", "dense", _array(network.mean)), _array(1 / network.spread))
    projected = graph.linear_8bit(graph.op("Concat", dense, words, axis=1), *_weights(network.project))
    said = graph.op("Relu", projected)
    turn = heard = graph.op("Concat", said, "side", axis=1)
    if network.exchanges:
        changed = graph.op("Gather", "side", np.array([CHANGED]), axis=1)
        heard = graph.op("Concat", turn, graph.op("Mul", said, changed), axis=1)

    # One GRU step, spelt out so that it too runs in 8 bits.
    gru = {name: _array(value) for name, value in network.ahead.named_parameters()}
    new, old = (
        graph.ops(
            "Split", 3, graph.linear_8bit(x, gru[f"weight_{k}"], gru[f"bias_{k}"]), axis=1, num_outputs=3
        )
        for x, k in ((heard, "ih_l0"), (before, "hh_l0"))
    )
    reset, keep = (graph.op("Sigmoid", graph.op("Add", new[gate], old[gate])) for gate in (0, 1))
    fresh = graph.op("Tanh", graph.op("Add", new[2], graph.op("Mul", reset, old[2])))
    state = graph.op("Add", fresh, graph.op("Mul", keep, graph.op("Sub", before, fresh)))

    memo = graph.op("Concat", turn, state, axis=1)
    return graph.op("Softmax", graph.linear(memo, *_weights(network.live))), state, memo


def _review(graph: Graph, network: TaggerNetwork, memos: str) -> str:
    def gates(parameter: Tensor) -> Floats:  # ONNX has the first two gates the other way round
        reset, keep, fresh = np.split(_array(parameter), 3)
        return np.concatenate([keep, reset, fresh])[None]

    weights = [gates(parameter) for parameter in network.back.parameters()]
    later = graph.op(
        "GRU",
        graph.op("Unsqueeze", memos, np.array([1])),
        *(graph.op("Cast", weight.astype(np.float16), to=1) for weight in weights[:2]),  # half the file
        np.hstack(weights[2:]),
        direction="reverse",
        hidden_size=network.back.hidden_size,
        linear_before_reset=1,
    )
    known = graph.op("Concat", memos, graph.op("Squeeze", later, np.array([1, 2])), axis=1)
    whole = graph.linear(known, *_weights(network.whole))
    if network.exchanges:
        turns = graph.op("Gather", memos, np.arange(network.window.in_channels), axis=1)
        turns = graph.op("Unsqueeze", graph.op("Transpose", turns), np.array([0]))  # [1, width, turns]
        window = graph.op("Conv", turns, *map(_array, network.window.parameters()), pads=[NEIGHBOURS] * 2)
        window = graph.op("Transpose", graph.op("Squeeze", graph.op("Relu", window), np.array([0])))
        whole = graph.op("Add", whole, graph.linear(window, *_weights(network.nearby)))
    return graph.op("Softmax", whole)


def _array(tensor: Tensor) -> Floats:
    return tensor.detach().cpu().numpy()


def _weights(layer: nn.Linear) -> tuple[Floats, Floats]:
    return _array(layer.weight), _array(layer.bias)
