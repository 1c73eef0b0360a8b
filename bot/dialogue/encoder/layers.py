"""Runs a graph of encoder layers."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Array = NDArray[np.float32]


class Layers:
    def __init__(self, graph: Path | bytes) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # On matrices this small, more threads only cost CPU.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def __call__(self, states: Array) -> Array:
        """A row for each piece of a text, in and out."""
        result: Array = self._session.run(None, {"states": states[None]})[0][0]
        return result
