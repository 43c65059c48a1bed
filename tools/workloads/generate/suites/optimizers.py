"""A TPUStrategy training step for every Keras optimizer, with dense and sparse gradients."""

from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import tensorflow as tf
import tf_keras

from .. import models
from ..case import Data, named
from ..export_mlir import Program, mlir_case
from ..targets import Target

# Their sparse updates are ResourceSparseApply ops, which XLA cannot compile.
SPARSE_ON_CPU_ONLY = {f"tf_keras_legacy_{name}" for name in ("adadelta", "adagrad", "ftrl")}


def embedding_model(k: Any) -> Any:
    layers = [k.layers.Embedding(10, 4), k.layers.Flatten(), k.layers.Dense(8, activation="tanh")]
    return k.Sequential([k.Input((3,), dtype="int32"), *layers, k.layers.Dense(3)])


def register(name: str, k: Any, make_optimizer: Callable[[], Any]) -> None:
    def train_step(dense_gradients: bool) -> Callable[..., Any]:
        optimizer = make_optimizer()
        if hasattr(optimizer, "_create_all_weights"):
            optimizer.build = optimizer._create_all_weights
        return models.replica_step(embedding_model(k), optimizer, dense_gradients)

    # This optimizer counts its updates in Python, so it does one thing eagerly and another traced.
    counts_traces = name == "tf_keras_nadam"
    replicas = 1 if counts_traces else 2

    def as_run(t: Target, step: Callable[..., Any]) -> Any:
        return tf.function(step, autograph=False) if counts_traces and not t.on_tpu else step

    @mlir_case("optimizer", cores=replicas, steps=3, rtol=1e-3, atol=1e-5)
    @named(name, "An embedding and two dense layers, trained under TPUStrategy.")
    def replicated(t: Target, d: Data) -> Program:
        strategy = t.strategy(replicas)
        with strategy.scope():
            # A sum across TPU replicas makes a gradient dense, and optimizers can tell.
            train = train_step(dense_gradients=not t.on_tpu)
        step = as_run(t, models.global_step(strategy, train))
        return Program(step, [d.ints(10, 8, 3), d.ints(3, 8)])

    if name in SPARSE_ON_CPU_ONLY:
        return

    @mlir_case("sparse", steps=3, rtol=1e-3, atol=1e-5)
    @named(f"{name}_sparse", "On one core with no strategy, the embedding's gradient stays sparse.")
    def sparse(t: Target, d: Data) -> Program:
        train = train_step(dense_gradients=False)

        def step(x: Any, labels: Any) -> Any:
            return t.replicate(train, [[x, labels]]) if t.on_tpu else train(x, labels)

        return Program(as_run(t, step), [d.ints(10, 4, 3), d.ints(3, 4)])


def register_all(prefix: str, k: Any, family: Any) -> None:
    for name, member in sorted(vars(family).items()):
        is_optimizer = isinstance(member, type) and issubclass(member, family.Optimizer)
        if is_optimizer and not name.endswith("Optimizer"):
            register(f"{prefix}_{name.lower()}", k, partial(member, learning_rate=0.02))


def loss_scaled() -> Any:
    return keras.optimizers.LossScaleOptimizer(keras.optimizers.SGD(0.1), dynamic_growth_steps=2)


def with_extras() -> Any:
    """A schedule, AMSGrad, weight decay and a moving average."""
    schedule = keras.optimizers.schedules.CosineDecay(0.01, 5, warmup_target=0.02, warmup_steps=1)
    return keras.optimizers.Adam(schedule, amsgrad=True, weight_decay=0.1, use_ema=True)


register_all("keras3", keras, keras.optimizers)
register_all("tf_keras", tf_keras, tf_keras.optimizers)
register_all("tf_keras_legacy", tf_keras, tf_keras.optimizers.legacy)
register("keras3_loss_scale", keras, loss_scaled)
register("keras3_adam_with_extras", keras, with_extras)
