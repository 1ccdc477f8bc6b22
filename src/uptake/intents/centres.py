"""Cosines with many vectors at once."""

import numpy as np

from uptake.arrays import Floats
from uptake.runtime import open_graph


class Centres:
    """Held in 8 bits: reading them from memory is most of what a message costs after the encoder."""

    def __init__(self, graph: bytes):
        self.graph = graph
        self._session = open_graph(graph)

    @classmethod
    def of(cls, vectors: Floats) -> "Centres":
        from uptake.graphs import Graph  # imports onnx, which a cached fit can do without

        graph = Graph()
        cosines = graph.linear_8bit("vector", vectors, np.zeros(len(vectors), np.float32))
        return cls(graph.serialise({"vector": np.float32}, [cosines]))

    def cosines(self, vector: Floats) -> Floats:
        return self._session.run(None, {"vector": vector[None]})[0][0]  # type: ignore[no-any-return]
