"""Records each case as a portable artifact, in a folder named for JAX's version.

Made with JAX 0.10.2 and 0.12.2. `NAME.npz` has the arguments and any results, and `VERSION.json`
the texts that each error must hold. Given a folder, it records there, and adds the kernels that JAX
ships.
"""

import inspect
import json
import sys
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax._src.lib import _jax
from jax.sharding import AbstractDevice, AbstractMesh, NamedSharding
from jax.sharding import PartitionSpec as P

from . import faults, features, shipped
from .case import Case, expected_error, makers

STABLEHLO_VERSION = "1.17.0"


def mesh_of_tpus(devices: int) -> Any:
    has_platform = "platform" in inspect.signature(AbstractDevice).parameters
    chip = AbstractDevice("TPU v5 lite", 1, *["tpu"] * has_platform)  # type: ignore[call-arg]
    sizes, names = ((devices,), ("x",)) if devices > 1 else ((), ())
    return AbstractMesh(sizes, names, abstract_device=chip)


def exported(case: Case) -> bytes:
    mesh = mesh_of_tpus(case.devices)
    sharding = NamedSharding(mesh, P("x")) if case.devices > 1 else None
    shapes = [jax.ShapeDtypeStruct(it.shape, it.dtype, sharding=sharding) for it in case.arguments]
    with jax.sharding.use_abstract_mesh(mesh):
        function = jax.jit(lambda *it: case.function(*it), keep_unused=True)
        text = jax.export.export(function, platforms=["tpu"])(*shapes).mlir_module()
    return _jax.mlir.serialize_portable_artifact(text, STABLEHLO_VERSION, True)


def main() -> None:
    # Locations would otherwise hold the paths of this machine.
    jax.config.update("jax_hlo_source_file_canonicalization_regex", ".*/")
    is_sample = len(sys.argv) == 1
    folder = Path(__file__).parents[2] / "tests" / "pallas" if is_sample else Path(sys.argv[1])
    (folder / jax.__version__).mkdir(parents=True, exist_ok=True)
    errors = {}
    for name, maker in (
        makers(features) | makers(faults) | ({} if is_sample else makers(shipped))
    ).items():
        case = maker()
        (folder / jax.__version__ / f"{name}.mlirbc").write_bytes(exported(case))
        results = jax.tree.leaves(case.reference(*case.arguments)) if case.reference else []
        arrays = {f"arg{index}": array for index, array in enumerate(case.arguments)}
        arrays |= {f"result{index}": np.asarray(array) for index, array in enumerate(results)}
        np.savez_compressed(folder / f"{name}.npz", **arrays)
        if case.error:
            errors[name] = {"text": expected_error(maker), "strict": case.is_strict}
    (folder / f"{jax.__version__}.json").write_text(json.dumps(errors, indent=1) + "\n")


main()
