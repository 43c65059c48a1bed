"""Gives a function's variables their users' names, which TensorFlow's MLIR would lose."""

import re
from collections import Counter
from typing import Any

import tensorflow as tf
from tensorflow.core.framework.function_pb2 import FunctionDef

_NAME = re.compile(r"(?P<variable>.*?)(?P<copy>/replica_\d+)?(:0)?", re.DOTALL)


def name_variables(function: Any, definition: FunctionDef) -> None:
    """A second variable called `w` becomes `w_1`, and its copies `w_1/replica_1` and so on."""
    first = len(function.inputs) - len(function.captured_inputs)
    seen: Counter[str] = Counter()
    for position, handle in enumerate(_originals(function.captured_inputs), first):
        name = getattr(handle, "_name", None) if handle.dtype == tf.resource else None
        if isinstance(name, str) and (parts := _NAME.fullmatch(name)):
            number = f"_{seen[name]}" if seen[name] else ""
            label = f"{parts['variable']}{number}{parts['copy'] or ''}"
            definition.arg_attr[position].attr["_user_specified_name"].s = label.encode()
            seen[name] += 1


def _originals(captured: list[tf.Tensor]) -> list[tf.Tensor]:
    """A function within another captures that one's placeholders."""
    graph = next((it.graph for it in captured if tf.is_symbolic_tensor(it)), None)
    outside = {inner.ref(): outer for outer, inner in getattr(graph, "captures", [])}
    if not any(it.ref() in outside for it in captured):
        return captured
    return _originals([outside.get(it.ref(), it) for it in captured])
