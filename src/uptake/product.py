"""Matrix products on one thread.

NumPy's library shares even small ones between cores, where its threads and the encoder's hold each other up.
"""

from functools import cache

from onnxruntime import InferenceSession

from uptake.arrays import Floats
from uptake.models import BUNDLED
from uptake.runtime import open_graph

GRAPH = BUNDLED / "product.onnx"  # a lone MatMul; shipped, as building it would mean importing onnx


@cache
def _session() -> InferenceSession:
    return open_graph(GRAPH)


def product(left: Floats, right: Floats) -> Floats:
    return _session().run(None, {"left": left, "right": right})[0]  # type: ignore[no-any-return]
