"""ONNX Runtime sessions, set up the same way everywhere."""

import os
from pathlib import Path

import onnxruntime

from uptake.errors import ModelError


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_graph(graph: Path | bytes, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # The graphs are written already fused. The optimiser would slow the start, and its
    # SkipLayerNormalization takes three times as long as the two operators it replaces.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # it plans, and keeps, a layout for every new shape of the inputs
    options.log_severity_level = 3
    try:
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        file = graph if isinstance(graph, Path) else None
        raise ModelError(
            f"the model is damaged; delete its folder and make it again ({error})", file=file
        ) from error
