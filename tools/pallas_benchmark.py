"""Times JAX's causal flash attention on systole, against its two stand-ins on XLA:CPU.

    JAX_PLATFORMS=systole python tools/pallas_benchmark.py

It exits with 1 unless systole is at least 20 times as fast as JAX's TPU interpret mode, and within
2 times of plain attention. Each time is the median of its calls, after one that compiles.
"""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax.experimental.pallas import tpu as pltpu
from jax.experimental.pallas.ops.tpu.flash_attention import flash_attention
from pallas_cases.shipped import causal_attention

DIMS = (1, 4, 1024, 128)


def flash(q: Any, k: Any, v: Any) -> Any:
    return flash_attention(q, k, v, causal=True)


def measure(function: Callable[..., Any], platform: str, calls: int) -> tuple[float, Any]:
    """The seconds that a call takes, and its result."""
    arrays = np.random.default_rng(0).normal(scale=0.25, size=(3, *DIMS)).astype(np.float32)
    arguments = jax.device_put(list(arrays), jax.devices(platform)[0])
    compiled, times = jax.jit(function), []
    for _ in range(1 + calls):
        start = time.perf_counter()
        result = compiled(*arguments).block_until_ready()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:]), np.asarray(result)


def main() -> int:
    ours, result = measure(flash, "tpu", 30)
    plain, expected = measure(causal_attention, "cpu", 30)
    with pltpu.force_tpu_interpret_mode(), jax.default_device(jax.devices("cpu")[0]):
        interpreted, _ = measure(flash, "cpu", 3)
    # The plugin rounds a product's operands to bf16, as a TPU does.
    np.testing.assert_allclose(result, expected, atol=1e-2)
    times = {"systole": ours, "plain attention on XLA:CPU": plain, "interpret mode": interpreted}
    for name, seconds in times.items():
        print(f"{name:28}{seconds * 1e3:8.1f} ms {seconds / ours:7.2f} times systole's")
    return int(interpreted < 20 * ours or ours > 2 * plain)


if __name__ == "__main__":
    sys.exit(main())
