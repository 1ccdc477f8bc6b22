"""A BERT-like encoder as an 8-bit ONNX graph, written straight from its weights: no PyTorch needed."""

from collections.abc import Sequence

import numpy as np

from uptake.arrays import Floats
from uptake.encoder.checkpoint import Checkpoint
from uptake.graphs import CONTRIB, Graph

_INPUT = {"embedded": np.float32}  # [1, tokens, width]


class _Transformer(Graph):
    def __init__(self, checkpoint: Checkpoint, peaks: Sequence[Floats] | None):
        super().__init__()
        self.checkpoint = checkpoint
        self.peaks = peaks
        self.dense_inputs: list[str] = []

    def dense(self, x: str, weight: Floats, bias: Floats) -> str:
        self.dense_inputs.append(x)
        if self.peaks is None:
            return self.linear(x, weight, bias)
        # A few channels are 20 times the rest and would take up the whole 8-bit range, so part
        # of their size moves into the weights (SmoothQuant, Xiao et al. 2023).
        peak = self.peaks[len(self.dense_inputs) - 1]
        shift = (np.maximum(peak / np.percentile(peak, 90), 1) ** 0.6).astype(np.float32)
        return self.linear_8bit(self.op("Mul", x, 1 / shift), weight * shift, bias)

    def norm(self, x: str, weight: Floats, bias: Floats) -> str:
        return self.op("LayerNormalization", x, weight, bias, epsilon=self.checkpoint.epsilon)

    def layer(self, x: str, index: int, attention_bias: list[str]) -> str:
        part = self.checkpoint.layer(index)
        packed = self.dense(x, *part["query_key_value"])  # [1, tokens, 3 * width]
        split = self.ops("Split", 3, packed, axis=2, num_outputs=3)
        attended = self.op(
            "MultiHeadAttention", *split, *attention_bias, domain=CONTRIB, num_heads=self.checkpoint.heads
        )
        x = self.norm(self.op("Add", self.dense(attended, *part["attention"]), x), *part["attention_norm"])
        hidden = self.op("Gelu", self.dense(x, *part["expand"]), domain=CONTRIB)
        return self.norm(self.op("Add", self.dense(hidden, *part["contract"]), x), *part["output_norm"])

    def states(self) -> list[str]:
        """The token states after the embeddings and after each layer, each [1, tokens, width]."""
        attention_bias = []
        if (table := self.checkpoint.attention_bias()) is not None:  # [1, heads, window, window]
            tokens = self.op("Shape", "embedded", start=1, end=2)
            ends = self.op("Concat", tokens, tokens, axis=0)
            attention_bias = ["", "", self.op("Slice", table, np.array([0, 0]), ends, np.array([2, 3]))]
        states = [self.norm("embedded", *self.checkpoint.embedding_norm())]
        for index in range(self.checkpoint.depth):
            states.append(self.layer(states[-1], index, attention_bias))
        return states


def probe_graph(checkpoint: Checkpoint) -> bytes:
    """The 32-bit encoder, giving the input of each matrix product so that its peaks can be measured."""
    graph = _Transformer(checkpoint, None)
    graph.states()
    return graph.serialise(_INPUT, graph.dense_inputs)


def encoder_graph(checkpoint: Checkpoint, peaks: Sequence[Floats], layers: Sequence[int]) -> bytes:
    """The 8-bit encoder: embedded tokens [1, tokens, width] to states [layers, tokens, width]."""
    graph = _Transformer(checkpoint, peaks)
    states = graph.states()
    return graph.serialise(_INPUT, [graph.op("Concat", *(states[layer] for layer in layers), axis=0)])
