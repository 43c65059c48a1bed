"""The process's embedding engine, which holds the tables of a `TPUEmbedding` between calls."""

import contextlib
from collections.abc import Iterator

import tensorflow as tf
from tensorflow.python.ops.resource_variable_ops import ResourceVariable

from . import _native


class Engine:
    def __init__(self) -> None:
        self.native = _native.EmbeddingEngine()
        self.is_configured = False
        self._turn: ResourceVariable | None = None

    @contextlib.contextmanager
    def in_turn(self) -> Iterator[list[tf.Tensor]]:
        """Orders the block's ops among the engine's others. The block lists what to wait for.

        A TPU waits for its batch, so TensorFlow does not order an enqueue and a step. It does
        order the writes to a variable, even through loops and calls.
        """
        ends: list[tf.Tensor] = []
        if tf.executing_eagerly():
            yield ends
            return
        with tf.init_scope():
            if self._turn is None:
                self._turn = ResourceVariable(0, trainable=False, name="embedding_engine_turn")
        with tf.control_dependencies([self._turn.assign(0, read_value=False)]):
            yield ends
        with tf.control_dependencies(ends):
            self._turn.assign(0, read_value=False)

    @contextlib.contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        before = self.native.snapshot()
        try:
            yield
        except BaseException:
            self.native.revert_to(before)
            raise


current = Engine()


def reset() -> None:
    """As a TPU system's initialization does. What was traced before keeps its engine."""
    global current
    current = Engine()
