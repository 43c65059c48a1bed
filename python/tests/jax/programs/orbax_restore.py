import tempfile

import jax
import jax.numpy as jnp
import orbax.checkpoint as ocp
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P

grid = jax.make_mesh((2, 4), ("x", "y"), axis_types=(AxisType.Auto,) * 2)
line = jax.make_mesh((8,), ("all",), axis_types=(AxisType.Auto,))

saved = {
    "kernel": jax.device_put(
        jax.random.normal(jax.random.key(0), (16, 32)), NamedSharding(grid, P("x", "y"))
    ),
    "bias": jax.device_put(jnp.arange(32, dtype=jnp.bfloat16), NamedSharding(grid, P("y"))),
    "step": jax.device_put(7, NamedSharding(grid, P())),
}
specs = {"kernel": P(None, "all"), "bias": P(), "step": P()}
wanted = {
    name: jax.ShapeDtypeStruct(it.shape, it.dtype, sharding=NamedSharding(line, specs[name]))
    for name, it in saved.items()
}
with tempfile.TemporaryDirectory() as folder, ocp.StandardCheckpointer() as checkpointer:
    checkpointer.save(f"{folder}/first", saved)
    checkpointer.wait_until_finished()
    restored = checkpointer.restore(f"{folder}/first", wanted)
state = restored, jax.jit(lambda it: it["kernel"] * it["step"] + it["bias"])(restored)
