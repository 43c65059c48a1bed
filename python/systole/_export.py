"""Writes a traced function and its arrays as files that the command reads."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

MODEL = "model.mlir"
INPUTS = "inputs.npz"


def export(function: Callable[..., Any], *args: Any, to: str | PathLike[str]) -> None:
    """Traces `function(*args)` into the folder `to`.

    `model.mlir` gets the program, and `inputs.npz` the arguments and the variables' values.
    """
    Traced.of(function, args).write(Path(to))


@dataclass(frozen=True)
class Traced:
    """A concrete function, and a tensor or variable handle for each of its arguments."""

    function: Any
    arguments: dict[str, tf.Tensor]

    @staticmethod
    def of(function: Callable[..., Any], args: tuple[Any, ...]) -> "Traced":
        # TensorFlow names a cluster after its function, and refuses the name of a lambda.
        def program(*values: Any) -> Any:
            return function(*values)

        concrete = tf.function(program).get_concrete_function(*args)
        signature = concrete.function_type
        bound = signature.bind(*args)
        tensors = [*signature.unpack_inputs(bound), *concrete.captured_inputs]
        return Traced(concrete, {f"arg{index}": tensor for index, tensor in enumerate(tensors)})

    def variables(self) -> dict[str, tf.Tensor]:
        return {name: x for name, x in self.arguments.items() if x.dtype == tf.resource}

    def write(self, folder: Path) -> None:
        arrays: dict[str, Any] = {name: _value(name, x) for name, x in self.arguments.items()}
        text = tf.mlir.experimental.convert_function(
            self.function, pass_pipeline="", show_debug_info=True
        )
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MODEL).write_text(text, encoding="utf-8")
        np.savez(folder / INPUTS, **arrays)


def variable_dtype(handle: tf.Tensor) -> tf.DType:
    return tf.as_dtype(handle._handle_data.shape_and_type[0].dtype)


def _value(name: str, tensor: tf.Tensor) -> np.ndarray:
    if tensor.dtype == tf.resource:
        tensor = _read(name, tensor)
    if tensor.dtype == tf.bfloat16:
        # The command rounds it back to the declared type, exactly.
        tensor = tf.cast(tensor, tf.float32)
    if tensor.dtype != tf.string:
        return np.asarray(tensor)
    if any(item.endswith(b"\0") for item in tf.reshape(tensor, [-1]).numpy()):
        raise ValueError(f"{name} has a string that ends in NUL, which NumPy's files drop")
    return np.asarray(tensor.numpy(), dtype=bytes)


def _read(name: str, handle: tf.Tensor) -> tf.Tensor:
    described = getattr(handle, "_handle_data", None)
    if described is None or len(described.shape_and_type) != 1:
        raise ValueError(f"{name} is a table or an iterator: pass its data, or use a SavedModel")
    if handle.is_packed:
        raise ValueError(f"{name} is a packed variable: create it under systole.tpu_strategy()")
    if variable_dtype(handle) == tf.bfloat16:
        raise ValueError(f"{name} is a bfloat16 variable, which NumPy's files cannot hold")
    return tf.raw_ops.ReadVariableOp(resource=handle, dtype=variable_dtype(handle))
