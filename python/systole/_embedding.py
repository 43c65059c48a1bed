"""Sends to systole the embedding ops outside a step, for which TensorFlow has no kernel."""

import functools
from collections.abc import Callable
from typing import Any

import tensorflow as tf
from tensorflow.python.saved_model import save_context
from tensorflow.python.tpu import tpu_embedding_v2, tpu_embedding_v2_utils, tpu_embedding_v3
from tensorflow.python.tpu.ops import tpu_ops

from . import _embedding_engine
from ._cluster import on_systole


@functools.cache
def patch_tables() -> None:
    """Lets tables be built, saved and restored."""
    sparse_core = tpu_embedding_v3.TPUEmbeddingV2
    shards = tpu_embedding_v3.TPUEmbeddingShardedVariable
    changes: list[tuple[Any, str, Callable[[Any], Any]]] = [
        (tpu_ops, "is_tpu_embedding_initialized", lambda _: _is_configured),
        (tpu_ops, "configure_tpu_embedding", _configure),
        (tpu_embedding_v2, "_load_variables_impl", _whole_function),
        (tpu_embedding_v2, "_retrieve_variables_impl", _whole_function),
        (sparse_core, "compute_sparse_core_stats", lambda stock: staticmethod(_forwarded(stock))),
        # These two need a packed variable.
        (shards, "read_from_device", lambda _: lambda self, device: _shard(self, device).value()),
        (shards, "assign_on_device", lambda _: lambda self, at, new: _shard(self, at).assign(new)),
        (tpu_embedding_v2_utils._Optimizer, "_set_optimization_parameters", _with_integer_enum),
    ]
    made = [(owner, name, change(getattr(owner, name))) for owner, name, change in changes]
    for owner, name, ours in made:
        setattr(owner, name, ours)


@functools.cache
def patch_enqueues() -> None:
    """For where TensorFlow itself runs the function around a step."""
    for embedding in tpu_embedding_v2.TPUEmbedding, tpu_embedding_v3.TPUEmbeddingV2:
        embedding.enqueue = _enqueue(embedding.enqueue)


def _forwarded(stock: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(stock)
    def ours(*args: Any, **kwargs: Any) -> Any:
        return on_systole(lambda: stock(*args, **kwargs))

    return tf.autograph.experimental.do_not_convert(ours)


def _whole_function(stock: Any) -> Any:
    """All tables are then loaded or retrieved in one transaction."""
    return tf.function(_forwarded(stock.python_function))


def _enqueue(stock: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(stock)
    def ours(self: Any, *args: Any, **kwargs: Any) -> Any:
        is_in_step = self._raise_error_for_incorrect_control_flow_context()
        # A SavedModel is to hold the TPU's ops.
        stays = is_in_step or save_context.in_save_context()
        return (stock if stays else _forwarded(stock))(self, *args, **kwargs)

    return tf.autograph.experimental.do_not_convert(ours)


def _is_configured() -> bool:
    return _embedding_engine.current.is_configured


def _configure(stock: Callable[..., Any]) -> Callable[..., Any]:
    def ours(config: bytes, name: str | None = None) -> Any:
        # At once, so that a configuration which is refused leaves the engine free.
        with tf.init_scope():
            on_systole(lambda: stock(config=config))
        _embedding_engine.current.is_configured = True
        return tf.no_op(name)

    return tf.autograph.experimental.do_not_convert(ours)


def _shard(variable: Any, device: str) -> tf.Variable:
    cores = variable.distribute_strategy.extended.worker_devices
    ordinals = [tf.DeviceSpec.from_string(core).device_index for core in cores]
    return variable.values[ordinals.index(tf.DeviceSpec.from_string(device).device_index)]


def _with_integer_enum(stock: Callable[..., None]) -> Callable[..., None]:
    """TensorFlow assigns a bool to an enum, which protobuf 7 refuses."""

    def ours(self: Any, parameters: Any) -> None:
        self.low_dimensional_packing_status = int(self.low_dimensional_packing_status)
        stock(self, parameters)

    return ours
