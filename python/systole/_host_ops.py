"""The ops of a step that only TensorFlow can run: Python functions, and ops on its resources."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.eager import context, execute

from ._library import Library

_PYTHON_OPS = {"PyFunc", "PyFuncStateless", "EagerPyFunc"}


@dataclass(frozen=True)
class HostOp:
    op: tf.Operation
    # Names and values in turn, as eager execution takes them.
    attributes: tuple[Any, ...]

    def run(
        self, operands: Sequence[np.ndarray], resources: Sequence[tf.Tensor]
    ) -> list[tf.Tensor]:
        """An operand that is a resource comes as its position among `resources`."""
        inputs = [
            resources[int(value)]
            if declared.dtype == tf.resource
            else tf.constant(value, declared.dtype)
            for value, declared in zip(operands, self.op.inputs, strict=True)
        ]
        count, attributes = len(self.op.outputs), self.attributes or None
        return execute.execute(self.op.type, count, inputs, attributes, context.context()) or []


def mark_host_ops(library: Library, resource_users: set[tf.Operation]) -> list[HostOp]:
    """Marks each such op's node with its position in the list."""
    users = {(op.graph, op.name) for op in resource_users}
    marked: list[HostOp] = []
    for function, node in library.nodes():
        graph = library.graphs[function]
        if node.op in _PYTHON_OPS or (graph, node.name) in users:
            op = graph.get_operation_by_name(node.name)
            node.attr["_host_callback"].i = len(marked)
            shapes = [_shape(result).as_proto() for result in op.outputs]
            node.attr["_host_callback_shapes"].list.shape.extend(shapes)
            marked.append(HostOp(op, _attributes(op)))
    return marked


def _shape(result: tf.Tensor) -> tf.TensorShape:
    """A core must know what it is sent, so what the user says of it later counts too."""
    shape = result.shape
    for op in result.consumers():
        if op.type in ("EnsureShape", "Identity"):
            shape = shape.merge_with(_shape(op.outputs[0]))
    return shape


def _attributes(op: tf.Operation) -> tuple[Any, ...]:
    flat: list[Any] = []
    for declared in op.op_def.attr:
        value = op.get_attr(declared.name)
        if declared.type == "shape":
            value = tf.TensorShape(value)
        elif declared.type == "list(shape)":
            value = [tf.TensorShape(shape) for shape in value]
        flat += [declared.name, value]
    return tuple(flat)
