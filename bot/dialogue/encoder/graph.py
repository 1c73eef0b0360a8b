"""Turns a BERT model's layers into an ONNX graph with 8-bit weights."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[Any]]  # By their names in Hugging Face's BertModel.

_RUNTIME = "com.microsoft"  # onnxruntime's own fused operators.
_LARGEST = 63  # Larger 8-bit weights overflow on processors that lack VNNI.


class _Graph:
    def __init__(self, weights: Weights, heads: int, epsilon: float) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._weights, self._heads, self._epsilon = weights, heads, epsilon

    def norm(self, x: str, name: str) -> str:
        inputs = [x, *self._norm_weights(name)]
        return self._node("LayerNormalization", inputs, domain="", epsilon=self._epsilon)

    def layer(self, x: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        self.nodes.append(helper.make_node("Split", [self._dense(x, *parts)], parts, axis=-1))
        mixed = self._node("MultiHeadAttention", parts, num_heads=self._heads)
        x = self._add(x, mixed, f"{name}.attention.output")
        wide = self._node("Gelu", [self._dense(x, f"{name}.intermediate.dense")])
        return self._add(x, wide, f"{name}.output")

    def _add(self, x: str, update: str, name: str) -> str:
        inputs = [x, self._dense(update, f"{name}.dense"), *self._norm_weights(name)]
        return self._node("SkipLayerNormalization", inputs, epsilon=self._epsilon)

    def _dense(self, x: str, *names: str) -> str:
        weight, bias = (
            np.concatenate([self._weights[f"{name}.{part}"] for name in names]).astype(np.float32)
            for part in ("weight", "bias")
        )
        scale = np.abs(weight).max(axis=1).clip(1e-8) / _LARGEST
        rounded = np.round(weight.T / scale).astype(np.int8)
        inputs = [x, self._constant(rounded), self._constant(scale), "", self._constant(bias)]
        return self._node("DynamicQuantizeMatMul", inputs)

    def _norm_weights(self, name: str) -> list[str]:
        arrays = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return [self._constant(array.astype(np.float32)) for array in arrays]

    def _constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, name := f"c{len(self.constants)}"))
        return name

    def _node(self, kind: str, inputs: list[str], domain: str = _RUNTIME, **options: Any) -> str:
        name = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], domain=domain, **options))
        return name


def build(weights: Weights, layers: Iterable[int], heads: int, epsilon: float) -> bytes:
    """A graph from states to states. With layer 0, it takes the summed embeddings."""
    graph, x = _Graph(weights, heads, epsilon), "states"
    for number in layers:
        x = graph.layer(x if number else graph.norm(x, "embeddings"), f"encoder.layer.{number}")
    first, last = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "pieces", "width"])
        for name in ("states", x)
    )
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [first], [last], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())
