"""Sends each cluster to systole, and leaves the graph around it to TensorFlow.

`TPUStrategy.run`, `tpu.replicate`, `rewrite` and `shard` all end in one private function. Its ops
are traced into a function of their own. In their place the graph gets a call of a *stand-in*, which
reads the variables, runs that function on systole, and assigns the variables that were written.
"""

import contextlib
import inspect
from collections.abc import Callable
from typing import Any

import tensorflow as tf
from tensorflow.python.eager.polymorphic_function.concrete_function import ConcreteFunction
from tensorflow.python.framework import func_graph, random_seed
from tensorflow.python.ops import control_flow_util
from tensorflow.python.saved_model import save_context

from . import _library, _runtime
from ._errors import SystoleError
from ._program import Program
from ._strategy import TASK

# TensorFlow makes an error of its own from an exception in a graph, and picks the code by its type.
_EXCEPTIONS = {
    "InvalidArgument": ValueError,
    "InvalidProgram": ValueError,
    "ResourceExhausted": MemoryError,
    "Unsupported": NotImplementedError,
}


def replicate(stock: Callable[..., Any], *args: Any, **kwargs: Any) -> list[Any]:
    """Does what `stock` does, which is `split_compile_and_replicate`."""
    call = inspect.signature(stock).bind(*args, **kwargs)
    # A SavedModel is to hold the TPU's ops.
    if save_context.in_save_context() or not call.arguments.get("use_tpu", True):
        return stock(*args, **kwargs)
    # With no replicas there is no cluster.
    if call.arguments.get("inputs") == []:
        return stock(*args, **kwargs)
    if control_flow_util.GraphOrParentsInXlaContext(tf.compat.v1.get_default_graph()):
        raise SystoleError(
            "a TPU step is compiled already, so the function around it cannot have "
            "jit_compile=True. In Keras, leave that out of model.compile"
        )

    def cluster() -> Any:
        if call.arguments.get("maximum_shapes"):
            call.arguments["inputs"] = _with_like_shapes(call.arguments["inputs"])
        replicas = stock(*call.args, **call.kwargs)[1]
        operations = tf.compat.v1.get_default_graph().get_operations()
        if not any(op.type == "TPUReplicateMetadata" for op in operations):
            raise SystoleError(f"TensorFlow {tf.__version__} made no TPU cluster of the step")
        # The loop stays TensorFlow's, so the bridge has none to pipeline.
        if any(op.type.startswith("XlaSparseDense") for op in operations):
            for op in operations:
                op._clear_attr("_embedding_pipelining")
        return [tf.constant(""), replicas]

    return on_systole(cluster)


def on_systole(body: Callable[[], Any]) -> Any:
    """Adds to the default graph a call that runs the ops of `body` on systole.

    Gives what `body` returns, with the call's results for its tensors and the call for its ops.
    """
    outer = tf.compat.v1.get_default_graph()
    returned = []

    def flat_body() -> list[tf.Tensor]:
        # Ops are seeded by their number in a graph, so two steps must not both count from 0.
        seeds, inner = random_seed._graph_to_seed_dict, tf.compat.v1.get_default_graph()
        seeds[inner] = seeds.get(outer, 0)
        returned.append(body())
        seeds[outer] = seeds[inner]
        leaves = tf.nest.flatten(returned, expand_composites=True)
        # One more result, so that there is always one to wait for.
        return [*(leaf for leaf in leaves if isinstance(leaf, tf.Tensor)), tf.constant(0)]

    # Not a `tf.function`: variables that the step makes must belong to the caller's function.
    graph = func_graph.func_graph_from_py_func("step", flat_body, (), {})
    function = ConcreteFunction.from_func_graph(graph, None, {})
    program = Program(function, _runtime.options)
    in_turn: Any = program.engine.in_turn() if program.engine else contextlib.nullcontext([])
    with tf.device(f"{TASK}/device:CPU:0"), in_turn as ends:
        *tensors, done = _stand_in(program)(*function.captured_inputs)
        ends.append(done)
    results = iter(tensors)

    def replace(leaf: Any) -> Any:
        if isinstance(leaf, tf.Tensor):
            return next(results)
        return getattr(done, "op", None) if isinstance(leaf, tf.Operation) else leaf

    return tf.nest.map_structure(replace, returned.pop(), expand_composites=True)


def _stand_in(program: Program) -> ConcreteFunction:
    """Has the arguments and results of its function, so that a saved graph can have that."""
    function = program.function
    specs = [*map(tf.TensorSpec.from_tensor, function.outputs), *program.written_specs()]

    def execute(*values: tf.Tensor) -> list[tf.Tensor]:
        try:
            return program.execute(values)
        except SystoleError as error:
            raise _EXCEPTIONS.get(error.kind, RuntimeError)(str(error)) from None

    def systole(*arguments: tf.Tensor) -> list[tf.Tensor]:
        values = tf.py_function(execute, program.read(arguments), [spec.dtype for spec in specs])
        for value, spec in zip(values, specs, strict=True):
            value.set_shape(spec.shape)
        count = len(function.outputs)
        program.write(arguments, values[count:])
        # TensorFlow would take the gradient of the Python function, which is zero.
        message = "take gradients inside the TPU step"
        return [tf.raw_ops.PreventGradient(input=it, message=message) for it in values[:count]]

    arguments = [tf.TensorSpec(it.shape, it.dtype) for it in function.inputs]
    stand_in = tf.function(systole, autograph=False).get_concrete_function(*arguments)
    _library.note_stand_in(stand_in, function)
    return stand_in


def _with_like_shapes(inputs: list[Any]) -> list[Any]:
    """Forgets each size that only some replicas know, since TensorFlow's padding compares them."""

    def loosen(*copies: Any) -> tuple[Any, ...]:
        if not all(isinstance(it, tf.Tensor) for it in copies):
            return copies
        shapes = {tuple(it.shape) if it.shape.rank is not None else None for it in copies}
        if len(shapes) == 1 or None in shapes or not any(None in (it or ()) for it in shapes):
            return copies
        common = copies[0].shape.most_specific_common_supertype([it.shape for it in copies])
        return tuple(tf.compat.v1.placeholder_with_default(it, common) for it in copies)

    for other in inputs[1:]:
        tf.nest.assert_same_structure(inputs[0], other)
    columns = [loosen(*copies) for copies in zip(*map(tf.nest.flatten, inputs), strict=True)]
    return [
        tf.nest.pack_sequence_as(own, [column[replica] for column in columns])
        for replica, own in enumerate(inputs)
    ]
