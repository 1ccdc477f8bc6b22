"""A BERT-like encoder as an 8-bit ONNX graph, written straight from its weights: no PyTorch needed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats
from uptake.encoder.checkpoint import Checkpoint
from uptake.graphs import CONTRIB, Graph

_INPUT = {"embedded": np.float32}  # [1, tokens, width]


@dataclass(frozen=True, slots=True)
class Sample:
    """What the input of one matrix product is like."""

    peak: Floats  # [inputs]: each channel's largest size
    marks: Floats  # [2, inputs]: its mean at the opening and the closing mark


class _Transformer(Graph):
    def __init__(self, checkpoint: Checkpoint, samples: Sequence[Sample] = (), fixed_marks: bool = False):
        super().__init__()
        self.checkpoint = checkpoint
        self.samples = samples
        self.fixed_marks = fixed_marks
        self.dense_inputs: list[str] = []

    def dense(self, x: str, weight: Floats, bias: Floats) -> str:
        self.dense_inputs.append(x)
        if not self.samples:
            return self.linear(x, weight, bias)
        if self.fixed_marks:
            return self.linear_8bit(x, weight, bias)
        # At the marks a few channels are 20 times the rest and would take up the whole 8-bit range,
        # so part of their size moves into the weights (SmoothQuant, Xiao et al. 2023).
        peak = self.samples[len(self.dense_inputs) - 1].peak
        shift = (np.maximum(peak / np.percentile(peak, 90), 1) ** 0.6).astype(np.float32)
        return self.linear_8bit(self.op("Mul", x, 1 / shift), weight * shift, bias)

    def norm(self, x: str, weight: Floats, bias: Floats) -> str:
        return self.op("LayerNormalization", x, weight, bias, epsilon=self.checkpoint.epsilon)

    def attend(self, x: str, weight: Floats, bias: Floats, attention_bias: list[str]) -> str:
        query, key, value = self.ops("Split", 3, self.dense(x, weight, bias), axis=2, num_outputs=3)
        if self.fixed_marks:
            marks = self.samples[len(self.dense_inputs) - 1].marks @ weight.T + bias
            _, keys, values = np.split(marks[None], 3, axis=2)
            key, value = self.op("Concat", keys, key, axis=1), self.op("Concat", values, value, axis=1)
        heads = self.checkpoint.heads
        return self.op(
            "MultiHeadAttention", query, key, value, *attention_bias, domain=CONTRIB, num_heads=heads
        )

    def layer(self, x: str, index: int, attention_bias: list[str]) -> str:
        part = self.checkpoint.layer(index)
        attended = self.attend(x, *part["query_key_value"], attention_bias)
        attended = self.dense(attended, *part["attention"])
        x = self.norm(self.op("Add", attended, x), *part["attention_norm"])
        hidden = self.op("Gelu", self.dense(x, *part["expand"]), domain=CONTRIB)
        output = self.dense(hidden, *part["contract"])
        return self.norm(self.op("Add", output, x), *part["output_norm"])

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
    """The 32-bit encoder, giving the input of each matrix product so that it can be sampled."""
    graph = _Transformer(checkpoint)
    graph.states()
    return graph.serialise(_INPUT, graph.dense_inputs)


def encoder_graph(checkpoint: Checkpoint, samples: Sequence[Sample], fixed_marks: bool) -> bytes:
    """The 8-bit encoder: embedded tokens to their states [3, tokens, width], after each third of the layers.

    With `fixed_marks` the input has no [CLS] and [SEP]; words attend to those marks' usual states instead.
    """
    graph = _Transformer(checkpoint, samples, fixed_marks)
    states = graph.states()
    taps = (states[max(1, checkpoint.depth * third // 3)] for third in (1, 2, 3))
    return graph.serialise(_INPUT, [graph.op("Concat", *taps, axis=0)])
