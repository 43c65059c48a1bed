"""Writes a traced function and its arrays as files that the command reads."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from . import _embedding_engine
from ._library import Library
from ._resources import variable_spec

MODEL = "model.mlir"
INPUTS = "inputs.npz"


def export(function: Callable[..., Any], *args: Any, to: str | PathLike[str]) -> None:
    """Traces `function(*args)` into the folder `to`.

    `model.mlir` gets the program, and `inputs.npz` the arguments, variables and embedding tables.
    """
    concrete, tensors = trace(function, args)
    arrays: dict[str, Any] = {f"arg{at}": _value(f"arg{at}", x) for at, x in enumerate(tensors)}
    library = Library(concrete)
    if library.uses_embedding_engine():
        arrays.update(_embedding_engine.current.native.arrays())
    text, folder = library.to_mlir(), Path(to)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MODEL).write_text(text, encoding="utf-8")
    np.savez(folder / INPUTS, **arrays)


def trace(function: Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any, list[tf.Tensor]]:
    """A concrete function, and a tensor or a resource's handle for each of its arguments."""

    # TensorFlow names a cluster after its function, and refuses the name of a lambda.
    def program(*values: Any) -> Any:
        return function(*values)

    traced = tf.function(program)
    # Only a `tf.function` promises that its earlier traces still hold.
    if isinstance(function, type(traced)):
        traced = vars(function).setdefault("_systole_program", traced)
    concrete = traced.get_concrete_function(*args)
    signature = concrete.function_type
    return concrete, [*signature.unpack_inputs(signature.bind(*args)), *concrete.captured_inputs]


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
    spec = variable_spec(handle)
    if spec is None:
        raise ValueError(f"{name} is a table or an iterator: pass its data, or use a SavedModel")
    if handle.is_packed:
        raise ValueError(f"{name} is a packed variable: create it under systole.tpu_strategy()")
    if spec.dtype == tf.bfloat16:
        raise ValueError(f"{name} is a bfloat16 variable, which NumPy's files cannot hold")
    return tf.raw_ops.ReadVariableOp(resource=handle, dtype=spec.dtype)
