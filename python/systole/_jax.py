"""The hook that JAX calls in every process, before it makes its backends."""

import dataclasses


def initialize() -> None:
    """Makes systole JAX's TPU if `JAX_PLATFORMS` names it, and otherwise does nothing."""
    import jax

    asked = (jax.config.jax_platforms or "").split(",")
    if "systole" not in asked:
        return

    from jax._src import xla_bridge

    from systole import _native

    # Only under this name does `jax.devices("tpu")` find it.
    xla_bridge.register_plugin("tpu", c_api=_native.pjrt_api())
    factories = xla_bridge._backend_factories
    factories["tpu"] = dataclasses.replace(factories["tpu"], experimental=False)
    # Last, so that after a failure `tpu` cannot mean the real library. Callbacks need the CPU.
    platforms = ["tpu" if name == "systole" else name for name in [*asked, "cpu"]]
    jax.config.update("jax_platforms", ",".join(dict.fromkeys(platforms)))
