"""Everything in TensorFlow that `install` replaces. `TPUStrategy` itself stays as it is."""

import functools
import inspect
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import tensorflow as tf
from tensorflow.python.distribute import tpu_strategy
from tensorflow.python.eager.context import Context
from tensorflow.python.framework import config
from tensorflow.python.saved_model import save
from tensorflow.python.tpu import tpu, tpu_replication

from . import _cluster, _embedding, _embedding_engine, _library, _runtime
from ._strategy import Resolver, core_names


@functools.cache
def apply() -> None:
    """Raises `AttributeError` or `TypeError`, and changes nothing, if TensorFlow has changed."""
    _check_clusters_end_in_one_place()
    # By what they replace, since modules have imported each under names of their own.
    replacements = {
        tf.distribute.cluster_resolver.TPUClusterResolver: Resolver,
        tf.tpu.experimental.initialize_tpu_system: _initialize_tpu_system,
        tf.tpu.experimental.shutdown_tpu_system: lambda cluster_resolver=None: (
            _embedding_engine.reset()
        ),
        tpu.initialize_system: lambda *_, **__: tf.constant(Resolver().serialized_topology()),
        tpu.shutdown_system: lambda job=None: tf.no_op(),
        config.list_logical_devices: _list_logical_devices,
        config.list_physical_devices: _list_physical_devices,
        tpu.split_compile_and_replicate: _around(
            tpu.split_compile_and_replicate, _cluster.replicate
        ),
        # It would match a variable's copies to replicas by their device, which is the CPU for all.
        tpu_replication._enclosing_tpu_device_assignment: lambda: None,
        save._verify_ops: _around(save._verify_ops, _verify_saved_ops),
    }
    call_function = _around(Context.call_function, _call_function)
    strategies = [tpu_strategy.TPUStrategyV2, tpu_strategy.TPUStrategy, tpu_strategy.TPUStrategyV1]
    _embedding.patch_tables()
    _embedding.patch_enqueues()
    tf.config.set_soft_device_placement(True)
    _replace_everywhere(replacements)
    Context.call_function = call_function
    for strategy in strategies:
        # A packed variable with all its copies on one device updates only the first.
        strategy._enable_packed_variable_in_eager_mode = property(lambda _: False, lambda *_: None)


def _check_clusters_end_in_one_place() -> None:
    stock, mark = tpu.split_compile_and_replicate, object()
    inspect.signature(stock).bind(computation=None, inputs=None, use_tpu=True)
    tpu.split_compile_and_replicate = lambda *_, **__: [None, mark]
    try:
        if tpu.replicate(lambda: None, []) is not mark:
            raise TypeError("tpu.replicate does not call split_compile_and_replicate")
    finally:
        tpu.split_compile_and_replicate = stock


def _around(stock: Callable[..., Any], ours: Callable[..., Any]) -> Callable[..., Any]:
    return functools.wraps(stock)(lambda *args, **kwargs: ours(stock, *args, **kwargs))


def _replace_everywhere(replacements: dict[Any, Any]) -> None:
    by_id = {id(stock): ours for stock, ours in replacements.items()}
    # TensorFlow's own runtime keeps the true lists of devices.
    modules = [it for it in sys.modules.values() if isinstance(it, ModuleType) and it is not config]
    for module in modules:
        # Not `vars`, which would load a lazy module.
        names = object.__getattribute__(module, "__dict__")
        names.update({name: by_id[id(it)] for name, it in list(names.items()) if id(it) in by_id})


def _initialize_tpu_system(cluster_resolver: Any = None) -> tf.tpu.experimental.Topology:
    _embedding_engine.reset()
    resolver = cluster_resolver if isinstance(cluster_resolver, Resolver) else Resolver()
    return tf.tpu.experimental.Topology(serialized=resolver.serialized_topology())


def _list_logical_devices(device_type: str | None = None) -> list[tf.config.LogicalDevice]:
    names = core_names(_runtime.core_count() if device_type in (None, "TPU") else 0)
    cores = [tf.config.LogicalDevice(name, "TPU") for name in names]
    return [*config.list_logical_devices(device_type), *cores]


def _list_physical_devices(device_type: str | None = None) -> list[tf.config.PhysicalDevice]:
    count = _runtime.core_count() if device_type in (None, "TPU") else 0
    cores = [tf.config.PhysicalDevice(f"/physical_device:TPU:{i}", "TPU") for i in range(count)]
    return [*config.list_physical_devices(device_type), *cores]


def _verify_saved_ops(stock: Callable[..., None], graph_def: Any, *args: Any) -> None:
    """The last that a SavedModel's graph sees before it is written."""
    _library.put_back_clusters(graph_def.library)
    stock(graph_def, *args)


def _call_function(stock: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    try:
        return stock(*args, **kwargs)
    except RuntimeError as error:
        # Ctrl-C fails the step, and then strikes while pybind11 is making that error's object.
        if "REPLACED BY KeyboardInterrupt" in str(error):
            raise KeyboardInterrupt from None
        raise
