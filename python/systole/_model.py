"""Models and their functions, on NumPy arrays."""

from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np

from . import _native, _runtime
from ._errors import SystoleError


def load(path: str | PathLike[str], **options: Any) -> "Model":
    """Loads any model that the command runs. `options` are those of `install`."""
    return Model(_runtime.with_options(replace(_runtime.options, **options)).load(path))


class Model:
    """Functions, and the variables that they share. Calling it calls its default function."""

    def __init__(self, native: _native.Model) -> None:
        self._native = native

    @property
    def function_names(self) -> list[str]:
        return self._native.function_names()

    @property
    def variable_names(self) -> list[str]:
        return self._native.variable_names()

    def function(self, name: str | None = None) -> "Function":
        """By default the only function, or else the one named `serving_default` or `main`."""
        return Function(self._native.function(name))

    def __call__(self, /, *args: Any, **kwargs: Any) -> dict[str, np.ndarray]:
        return self.function()(*args, **kwargs)

    def variable(self, name: str) -> np.ndarray:
        return self._native.variable(name)

    def set_variable(self, name: str, value: Any) -> None:
        """Sets every replica's copy. The value must have the variable's type."""
        self._native.set_variable(name, _as_array(name, value, None))

    def save_variables(self, prefix: str | PathLike[str]) -> None:
        """Writes the variables and mutable tables as a TensorFlow checkpoint."""
        self._native.save_variables(prefix)

    def restore_variables(self, prefix: str | PathLike[str]) -> None:
        self._native.restore_variables(prefix)


class Function:
    """A function or signature, which any number of threads may call.

    Each of its `inputs`, `outputs` and `variables` has a `name`, a `dtype` and a `shape`.
    """

    def __init__(self, native: _native.Function) -> None:
        self._native = native
        self.name = native.name()
        self.inputs = native.inputs()
        self.outputs = native.outputs()
        self.variables = native.variables()

    def __call__(self, /, *args: Any, **kwargs: Any) -> dict[str, np.ndarray]:
        """Takes inputs by position or name, and gives read-only arrays by name."""
        if len(args) > len(self.inputs):
            message = f"expected at most {len(self.inputs)} inputs, got {len(args)}: {self.inputs}"
            raise SystoleError(message, "InvalidArgument")
        given = [*zip((spec.name for spec in self.inputs), args, strict=False), *kwargs.items()]
        arrays = [(name, _as_array(name, value, self._dtype(name))) for name, value in given]
        return dict(self._native.call(arrays))

    def _dtype(self, name: str) -> np.dtype | None:
        return next((spec.dtype for spec in self.inputs if spec.is_called(name)), None)


def _as_array(name: str, value: Any, declared: np.dtype | None) -> np.ndarray:
    """Converts the types that Python and NumPy pick by default. Any other must be the declared."""
    array = np.asarray(value, order="C")
    if array.dtype.kind in "SU":
        # From the value itself, since NumPy's own strings drop a final NUL.
        return np.asarray(value, dtype=object, order="C")
    array = array.astype(array.dtype.newbyteorder("="), copy=False)
    if declared is None or declared.kind in "bO" or array.dtype == declared:
        return array
    if array.dtype == np.int64 and declared.kind in "iu":
        narrowed = array.astype(declared)
        if (narrowed != array).any():
            message = f"input '{name}': {array[narrowed != array][0]} does not fit in {declared}"
            raise SystoleError(message, "InvalidArgument")
        return narrowed
    defaults = ["int64", "float64", "complex128"] if declared.kind == "c" else ["int64", "float64"]
    return (
        array.astype(declared) if array.dtype in defaults and declared.kind not in "iu" else array
    )
