"""Writing ONNX graphs, for the encoder and for trained heads."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from uptake.arrays import Floats

CONTRIB = "com.microsoft"  # ONNX Runtime's fused operators


class Graph:
    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        """Add an operator and return the name of its output. Arrays become constants."""
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def ops(self, kind: str, count: int, *inputs: str | np.ndarray, **attributes: Any) -> list[str]:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        outputs = [f"{kind}{len(self._nodes)}_{index}" for index in range(count)]
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def linear(self, x: str, weight: Floats, bias: Floats) -> str:
        return self.op("Add", self.op("MatMul", x, np.ascontiguousarray(weight.T)), bias)

    def linear_8bit(self, x: str, weight: Floats, bias: Floats) -> str:
        """As `linear`, in 8 bits. The input's scale is found anew in each run, so run one turn at a time."""
        # CPUs without VNNI add neighbouring products in 16 bits. With each pair of weights summing
        # to no more than a byte holds, that never saturates and all CPUs agree.
        pairs = weight[:, :-1:2] + weight[:, 1::2]
        scale = (np.maximum(np.abs(weight).max(1), np.abs(pairs).max(1)) / 127 + 1e-12).astype(np.float32)
        rounded = np.round(weight / scale[:, None]).T.astype(np.int8)
        return self.op("DynamicQuantizeMatMul", x, rounded, scale, "", bias, domain=CONTRIB)

    def serialise(self, inputs: Mapping[str, type], outputs: Sequence[str]) -> bytes:
        def declare(name: str, kind: type = np.float32) -> onnx.ValueInfoProto:
            return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), None)

        graph = helper.make_graph(
            self._nodes,
            "uptake",
            [declare(name, kind) for name, kind in inputs.items()],
            [declare(name) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(CONTRIB, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())

    def _constant(self, value: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return self._constants[-1].name
