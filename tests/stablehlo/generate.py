"""Writes the artifacts and the MHLO here. Each checks itself against JAX's CPU results.

Made with JAX 0.8.2, and the MHLO with 0.10.2: `python tests/stablehlo/generate.py`.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax import export, lax
from jax import numpy as jnp
from jax._src.interpreters import mlir
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import mhlo, stablehlo

FOLDER = Path(__file__).parent
CHECK = "check.expect_almost_eq"
MATRIX = np.random.default_rng(0).normal(size=(4, 6)).astype(np.float32)

Function = Callable[[Any], Any]


def layers(x: Any) -> Any:
    """Ops that the oldest readers of VHLO already had."""
    image = x.reshape(1, 1, 4, 6)
    convolved = lax.conv(image, image[:, :, :2, :3], (1, 2), "SAME")
    total, steps = lax.scan(lambda total, row: (total + row, total @ row), x[0], x)
    chosen = lax.cond(x.sum() > 0, jnp.sin, jnp.cos, x)
    mask = np.arange(24).reshape(4, 6) % 5 == 0
    return convolved, total, steps, chosen, jnp.sort(x), jnp.where(mask, x, 0), x.argmax(1)


def decompositions(x: Any) -> Any:
    """Custom calls, which differ by platform. Signs of vectors are not unique."""
    square = x @ x.T
    values, vectors = jnp.linalg.eigh(square)
    factors = jnp.linalg.cholesky(square), lax.linalg.lu(x), jnp.linalg.qr(x.T)
    others = jnp.linalg.inv(square), lax.top_k(x, 2), lax.approx_max_k(x, 2), jnp.arcsin(x / 4)
    return factors, values, abs(vectors), others


def sharded(x: Any) -> Any:
    sharding = NamedSharding(Mesh(np.array(jax.devices()[:1]), ("x",)), PartitionSpec("x"))
    narrow = (x * 3).astype(jnp.int4) * np.arange(-3, 3).astype(jnp.int4)
    singular = jnp.linalg.svd(x, compute_uv=False)
    return lax.with_sharding_constraint(x, sharding) * 2, narrow.astype(jnp.int32), singular


def polymorphic(x: Any) -> Any:
    width = x.shape[1]
    _, bits = lax.rng_bit_generator(np.arange(4, dtype=np.uint32), x.shape)
    looped = lax.fori_loop(0, 3, lambda _, y: y + jnp.arange(width), x)
    halves = x.reshape(-1, width // 2)[1:].mean(1)
    return jnp.cumsum(x, 1), lax.top_k(x, width - 1), bits, looped, halves


def self_checking(function: Function, platform: str, shape: str | None = None) -> export.Exported:
    spec = jax.ShapeDtypeStruct(export.symbolic_shape(shape or "4, 6"), MATRIX.dtype)
    inner = export.export(jax.jit(function), platforms=[platform])(spec)
    expected = jax.tree.leaves(jax.jit(function)(MATRIX))

    def main() -> None:
        for pair in zip(jax.tree.leaves(inner.call(MATRIX)), expected, strict=True):
            jax.ffi.ffi_call(CHECK, (), has_side_effect=True)(*pair)

    targets = [CHECK, "mhlo.topk", "mhlo.asin"]
    allowed = [export.DisabledSafetyCheck.custom_call(target) for target in targets]
    return export.export(jax.jit(main), platforms=[platform], disabled_checks=allowed)()


def in_version(exported: export.Exported, version: str) -> bytes:
    with mlir.make_ir_context():
        module = ir.Module.parse(exported.mlir_module())
        return bytes(stablehlo.serialize_portable_artifact(module, version))


def in_mhlo(exported: export.Exported) -> bytes:
    with mlir.make_ir_context() as context:
        mhlo.register_mhlo_dialect(context)
        mhlo.register_mhlo_passes()
        module = ir.Module.parse(exported.mlir_module())
        conversion = passmanager.PassManager.parse("builtin.module(stablehlo-legalize-to-hlo)")
        conversion.run(module.operation)
        return str(module).encode()


def main() -> None:
    # Locations would otherwise hold the paths of this machine.
    jax.config.update("jax_traceback_in_locations_limit", 0)
    artifacts = {
        "layers_0.9.0.mlirbc": in_version(self_checking(layers, "tpu"), "0.9.0"),
        "layers_mhlo.mlir": in_mhlo(self_checking(layers, "tpu")),
        "layers.jaxexport": self_checking(layers, "tpu").serialize(),
        "decompositions_cpu.mlirbc": self_checking(decompositions, "cpu").mlir_module_serialized,
        "decompositions_tpu.mlirbc": self_checking(decompositions, "tpu").mlir_module_serialized,
        "sharded.mlirbc": self_checking(sharded, "cpu").mlir_module_serialized,
        "polymorphic.mlirbc": self_checking(polymorphic, "tpu", "b, 2*n+2").mlir_module_serialized,
    }
    for name, contents in artifacts.items():
        (FOLDER / name).write_bytes(contents)


if __name__ == "__main__":
    main()
