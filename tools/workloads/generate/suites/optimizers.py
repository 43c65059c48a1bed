"""A TPUStrategy training step for every Keras optimizer, with dense and sparse gradients."""

from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import tf_keras

from .. import models
from ..case import Data, named
from ..export_mlir import Program, mlir_case
from ..targets import Target


def register(name: str, k: Any, make_optimizer: Callable[[], Any]) -> None:
    @mlir_case("optimizer", cores=2, steps=3, rtol=1e-3, atol=1e-5)
    @named(name, "An embedding and two dense layers, trained on two replicas.")
    def build(t: Target, d: Data) -> Program:
        strategy = t.strategy(2)
        with strategy.scope():
            model = k.Sequential(
                [
                    k.Input((3,), dtype="int32"),
                    k.layers.Embedding(10, 4),
                    k.layers.Flatten(),
                    k.layers.Dense(8, activation="tanh"),
                    k.layers.Dense(3),
                ]
            )
            optimizer = make_optimizer()
            if hasattr(optimizer, "_create_all_weights"):
                optimizer.build = optimizer._create_all_weights
            train = models.replica_step(model, optimizer)
        return Program(models.global_step(strategy, train), [d.ints(10, 8, 3), d.ints(3, 8)])


def register_all(prefix: str, k: Any, family: Any) -> None:
    for name, member in sorted(vars(family).items()):
        is_optimizer = isinstance(member, type) and issubclass(member, family.Optimizer)
        if is_optimizer and not name.endswith("Optimizer"):
            register(f"{prefix}_{name.lower()}", k, partial(member, learning_rate=0.02))


def loss_scaled() -> Any:
    return keras.optimizers.LossScaleOptimizer(keras.optimizers.SGD(0.1), dynamic_growth_steps=2)


def with_extras() -> Any:
    """A schedule, AMSGrad, clipping and a moving average."""
    schedule = keras.optimizers.schedules.CosineDecay(0.01, 5, warmup_target=0.02, warmup_steps=1)
    return keras.optimizers.Adam(schedule, amsgrad=True, clipnorm=0.1, use_ema=True)


register_all("keras3", keras, keras.optimizers)
register_all("tf_keras", tf_keras, tf_keras.optimizers)
register_all("tf_keras_legacy", tf_keras, tf_keras.optimizers.legacy)
register("keras3_loss_scale", keras, loss_scaled)
register("keras3_adam_with_extras", keras, with_extras)
