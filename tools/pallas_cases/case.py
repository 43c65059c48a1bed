"""What a case is, and what the kernels share."""

import inspect
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu
from jax.sharding import PartitionSpec as P

DEVICES = 4
TILE = (8, 128)
ANYWHERE = pl.BlockSpec(memory_space=pl.ANY)
SCALARS = pl.BlockSpec(memory_space=pltpu.SMEM)
DMA = pltpu.SemaphoreType.DMA
REGULAR = pltpu.SemaphoreType.REGULAR


class Case(NamedTuple):
    function: Callable[..., Any]
    arguments: list[Any]
    # Takes the same arguments, and runs no kernel.
    reference: Callable[..., Any] | None = None
    # In place of a reference: what the error says after the file, the line and the kernel's name.
    error: str | None = None
    is_strict: bool = False
    # More than one makes a mesh with the axis `x`.
    devices: int = 1
    tolerance: float = 1e-5


Maker = Callable[[], Case]


def makers(module: Any) -> dict[str, Maker]:
    """The functions of a module that make a case."""
    functions = inspect.getmembers(module, inspect.isfunction)
    return {name: it for name, it in functions if it.__annotations__.get("return") is Case}


def expected_error(maker: Maker) -> str:
    """With the line that is marked as the fault, and with refs' names only if JAX records them."""
    lines, first = inspect.getsourcelines(maker)
    marked = [first + at for at, line in enumerate(lines) if "# The fault." in line]
    text = "".join(f"faults.py:{line}: kernel 'kernel': " for line in marked) + str(maker().error)
    return text if jax.__version_info__ >= (0, 12) else re.sub(r" \([a-z]+\)", "", text)


def floats(*dims: int) -> Any:
    """Few enough bits that no product of them is rounded."""
    return np.random.default_rng(dims).integers(-8, 9, dims).astype(np.float32) / 4


def ints(*values: int) -> Any:
    return np.array(values, np.int32)


def result(*dims: int, dtype: Any = np.float32) -> Any:
    return jax.ShapeDtypeStruct(dims, dtype)


def call(kernel: Any, out_shape: Any, **options: Any) -> Any:
    return pl.pallas_call(kernel, out_shape, name=kernel.__name__, **options)


def rows(index_map: Any) -> Any:
    return pl.BlockSpec(TILE, index_map)


def on_each_device(function: Any) -> Any:
    return jax.shard_map(function, in_specs=P("x"), out_specs=P("x"), check_vma=False)


def neighbour(distance: int) -> Any:
    return ((jax.lax.axis_index("x") + DEVICES + distance) % DEVICES,)
