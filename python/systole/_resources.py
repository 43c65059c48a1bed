"""What a function does with its resource arguments: variables, tables, writers and the like."""

import tensorflow as tf
from tensorflow.python.framework import auto_control_deps_utils
from tensorflow.python.ops import handle_data_util

from ._library import callees

_FORWARDING = {"Identity", "TPUReplicatedInput", "TPUPartitionedInput", "TPUPartitionedInputV2"}
# Their first operand chooses a function, and the others are its arguments.
_CHOOSING = {"If", "StatelessIf", "Case", "StatelessCase"}
_CALLING = {"PartitionedCall", "StatefulPartitionedCall", "While", "StatelessWhile", *_CHOOSING}


def variable_spec(handle: tf.Tensor) -> tf.TensorSpec | None:
    """The type of the variable behind a handle, or `None` if it is another kind of resource."""
    data = handle_data_util.get_handle_data(handle)
    if data is None or len(data.shape_and_type) != 1:
        return None
    return tf.TensorSpec(data.shape_and_type[0].shape, data.shape_and_type[0].dtype)


def writes(op: tf.Operation) -> bool:
    return op.type not in auto_control_deps_utils.RESOURCE_READ_OPS


class Users:
    """Follows handles through calls, branches and loops to the ops that use them."""

    def __init__(self, graphs: dict[str, tf.Graph]) -> None:
        self._graphs = graphs
        # All copies of a mirrored variable meet in one op, so each is followed from there once.
        self._known: dict[object, set[tf.Operation]] = {}

    def of(self, handle: tf.Tensor) -> set[tf.Operation]:
        if handle.ref() not in self._known:
            found = [self._through(op, handle) for op in handle.consumers()]
            self._known[handle.ref()] = set().union(*found)
        return self._known[handle.ref()]

    def _through(self, op: tf.Operation, handle: tf.Tensor) -> set[tf.Operation]:
        if op.type in _FORWARDING:
            return self.of(op.outputs[0])
        if op.type != "IdentityN" and op.type not in _CALLING:
            return {op}
        positions = [position for position, operand in enumerate(op.inputs) if operand is handle]
        if op.type == "IdentityN":
            return set().union(*(self.of(op.outputs[position]) for position in positions))
        users: set[tf.Operation] = set()
        for graph in (self._graphs[callee.name] for callee in callees(op.node_def)):
            for position in positions:
                argument = graph.inputs[position - (op.type in _CHOOSING)]
                users |= self.of(argument)
                for inner, outer in zip(graph.outputs, op.outputs, strict=False):
                    if inner.dtype == tf.resource and _source(inner) is argument:
                        users |= self.of(outer)
        return users


def _source(handle: tf.Tensor) -> tf.Tensor:
    """The handle that a function gives back, from before its identities and loops."""
    while handle.op.type in ("Identity", "IdentityN", "While", "StatelessWhile"):
        handle = handle.op.inputs[handle.value_index]
    return handle
