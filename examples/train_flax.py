"""Trains a small Flax model, sharded over eight devices. Nothing in it knows of systole.

JAX_PLATFORMS=systole python examples/train_flax.py
"""

from functools import partial
from typing import Any

import flax.linen as nn
import jax
import numpy as np
import optax
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P


class Classifier(nn.Module):
    @nn.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        split = partial(nn.with_partitioning, nn.initializers.lecun_normal())
        x = nn.gelu(nn.Dense(128, kernel_init=split((None, "model")))(x))
        return nn.Dense(10, kernel_init=split(("model", None)))(nn.LayerNorm()(x))


mesh = jax.make_mesh((2, 4), ("data", "model"), axis_types=(AxisType.Auto,) * 2)
model, optimizer = Classifier(), optax.adamw(1e-2)

boxed = model.init(jax.random.key(0), np.zeros((1, 32), np.float32))
params = jax.device_put(nn.meta.unbox(boxed), nn.get_sharding(boxed, mesh))
state = params, optimizer.init(params)


@partial(jax.jit, donate_argnums=0)
def step(state: Any, x: jax.Array, labels: jax.Array) -> tuple[Any, jax.Array]:
    def loss_of(params: Any) -> jax.Array:
        logits = model.apply(params, x)
        return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

    params, moments = state
    loss, gradients = jax.value_and_grad(loss_of)(params)
    updates, moments = optimizer.update(gradients, moments, params)
    return (optax.apply_updates(params, updates), moments), loss


print(jax.device_count(), "of", jax.devices()[0].device_kind)
random = np.random.default_rng(0)
teacher = random.normal(size=(32, 10))
for number in range(41):
    x = random.normal(size=(256, 32)).astype(np.float32)
    batch = jax.device_put((x, (x @ teacher).argmax(1)), NamedSharding(mesh, P("data")))
    state, loss = step(state, *batch)
    if number % 10 == 0:
        print(f"step {number:2}: loss {loss:.3f}")
print("first kernel:", state[0]["params"]["Dense_0"]["kernel"].sharding.spec)
