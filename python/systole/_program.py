"""A traced function that stays loaded in systole, while TensorFlow keeps its variables."""

import contextlib
import re
import threading
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from . import _embedding_engine, _native, _runtime
from ._errors import SystoleError
from ._host_ops import mark_host_ops
from ._library import Library
from ._options import Options
from ._resources import Users, variable_spec, writes

# Far from any seed that TensorFlow or a user would pick.
_SEED_STRIDE = 0x9E3779B97F4A7C15


class Program:
    """A call is `read`, `execute` and `write`. The first and last also work in a graph.

    No weights are copied: systole reads TensorFlow's buffers, and TensorFlow adopts systole's.
    """

    def __init__(self, function: Any, options: Options, stream: int = 0) -> None:
        """Programs with different numbers for `stream` draw different random numbers."""
        self.function, self._options = function, options
        self._library = Library(function)
        self.engine = _embedding_engine.current if self._library.uses_embedding_engine() else None
        self._loaded: tuple[_native.Model, _native.Function] | None = None
        self._loading = threading.Lock()

        arguments, users = function.inputs, Users(self._library.graphs)
        # These four hold positions among the function's arguments.
        self._tensors = [at for at, it in enumerate(arguments) if it.dtype != tf.resource]
        self._resources = [at for at, it in enumerate(arguments) if it.dtype == tf.resource]
        specs = {at: variable_spec(arguments[at]) for at in self._resources}
        self.variables = {at: spec for at, spec in specs.items() if spec is not None}
        self.written = [at for at in self.variables if any(map(writes, users.of(arguments[at])))]

        foreign = [users.of(arguments[at]) for at in specs if at not in self.variables]
        self._host_ops = mark_host_ops(self._library, set().union(*foreign))
        if stream:
            _shift_seeds(self._library, stream)
        for value in [*arguments, *function.outputs]:
            if value.dtype == tf.variant:
                message = (
                    f"'{value.op.name}' is a list or a dataset, which cannot enter or leave a step"
                )
                raise SystoleError(message)
        if any(getattr(it, "is_packed", False) for it in function.captured_inputs):
            raise SystoleError(
                "a variable is packed: make its strategy after systole.install(), or with "
                "systole.tpu_strategy()"
            )

    def written_specs(self) -> list[tf.TensorSpec]:
        return [self.variables[at] for at in self.written]

    def loaded(self) -> tuple[_native.Model, _native.Function]:
        """Takes the function through the bridge when first asked: many traces are never called."""
        with self._loading, _without_positions():
            if self._loaded is None:
                model = _runtime.with_options(self._options).load_text(self._library.to_mlir())
                if self.engine:
                    model.share_embedding_engine(self.engine.native)
                self._loaded = model, model.function(None)
            return self._loaded

    def read(self, arguments: Sequence[tf.Tensor]) -> list[tf.Tensor]:
        """The arguments, with each variable's value in place of its handle."""
        values = list(arguments)
        for at, spec in self.variables.items():
            values[at] = tf.raw_ops.ReadVariableOp(resource=arguments[at], dtype=spec.dtype)
        return values

    def execute(
        self, values: Sequence[tf.Tensor], loaded: _native.Function | None = None
    ) -> list[tf.Tensor]:
        """The results, then the new value of each variable in `written`."""
        resources = [values[at] for at in self._resources]

        def call_back(number: int, operands: list[np.ndarray]) -> list[np.ndarray]:
            return [_view(it) for it in self._host_ops[number].run(operands, resources)]

        inputs = [_view(values[at]) for at in self._tensors]
        variables = [_view(values[at]) if at in self.variables else None for at in self._resources]
        loaded = loaded or self.loaded()[1]
        with _without_positions():
            results, arrays = loaded.call_hosted(inputs, variables, call_back)

        # Equal mirrors come as one array, and so become one tensor.
        unique = {id(array): array for array in arrays if array is not None}
        tensors = {key: _adopt(array) for key, array in unique.items()}
        changed = zip(self._resources, arrays, strict=True)
        new = {at: tensors[id(array)] for at, array in changed if array is not None}
        written = [new.pop(at, values[at]) for at in self.written]
        if new:
            raise SystoleError(f"this is a bug in systole: arg{min(new)} was written", "Internal")
        return [*map(_adopt, results), *written]

    def write(self, arguments: Sequence[tf.Tensor], values: Sequence[tf.Tensor]) -> None:
        for at, value in zip(self.written, values, strict=True):
            tf.raw_ops.AssignVariableOp(resource=arguments[at], value=value)

    def save(self, prefix: str, values: Sequence[tf.Tensor]) -> None:
        """Writes the checkpoint that the command would."""
        self._model_holding(values)[0].save_variables(prefix)

    def restore(self, prefix: str, values: list[tf.Tensor]) -> None:
        """Replaces the variables among `values` with those of such a checkpoint."""
        model, names = self._model_holding(values)
        model.restore_variables(prefix)
        for at, name in names.items():
            values[at] = _adopt(model.variable(name))

    def _model_holding(self, values: Sequence[tf.Tensor]) -> tuple[_native.Model, dict[int, str]]:
        model, function = self.loaded()
        specs = zip(self._resources, function.variables(), strict=True)
        names = {at: spec.name for at, spec in specs if at in self.variables}
        for at, name in names.items():
            model.set_variable(name, _view(values[at]))
        return model, names


@contextlib.contextmanager
def _without_positions() -> Iterator[None]:
    """Errors give a line and column in text that the user never sees."""
    try:
        yield
    except SystoleError as error:
        error.args = (re.sub(r"<text>:\d+:\d+: ", "", str(error)),)
        raise


def _view(tensor: tf.Tensor) -> np.ndarray:
    """`numpy()` would copy. TensorFlow writes a buffer only while nothing else holds it."""
    return np.asarray(tensor._numpy(), object if tensor.dtype == tf.string else None)


def _adopt(array: np.ndarray) -> tf.Tensor:
    """`tf.constant` would copy. An op shares an aligned array's memory, and never writes there."""
    if array.dtype == object:
        return tf.constant(array, tf.string)
    return tf.raw_ops.Identity(input=array)


def _shift_seeds(library: Library, stream: int) -> None:
    for _, node in library.nodes():
        if any(name in node.attr and node.attr[name].i for name in ("seed", "seed2")):
            node.attr["seed2"].i = (node.attr["seed2"].i + stream * _SEED_STRIDE) % 2**63
