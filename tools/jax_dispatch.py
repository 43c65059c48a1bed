"""Times small eager ops on systole and on XLA:CPU, and watches memory over a long run.

python tools/jax_dispatch.py [--soak]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

RUNS = 3
SHAPES = 100
REPEATS = 20_000


def measure() -> dict[str, list[float]]:
    """For each op, the milliseconds of a first call and the microseconds of a later one."""
    import jax
    import jax.numpy as jnp
    import numpy as np

    ops: dict[str, Callable[[Any], Any]] = {
        "x + x": lambda x: x + x,
        "exp(x)": jnp.exp,
        "x.sum()": lambda x: x.sum(),
        "softmax(x)": jax.nn.softmax,
    }
    arrays = [jax.device_put(np.ones((4, 4 + size), np.float32)) for size in range(SHAPES)]

    def seconds(op: Callable[[Any], Any], x: Any, calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            result = op(x)
        result.block_until_ready()
        return (time.perf_counter() - start) / calls

    return {
        name: [
            statistics.median(seconds(op, x, 1) for x in arrays) * 1e3,
            seconds(op, arrays[0], REPEATS) * 1e6,
        ]
        for name, op in ops.items()
    }


def compare() -> None:
    runs: dict[str, list[dict[str, list[float]]]] = {"systole": [], "cpu": []}
    for _ in range(RUNS):
        for platform, own in runs.items():
            environment = os.environ | {"JAX_PLATFORMS": platform}
            command = [sys.executable, __file__, "--measure"]
            own.append(json.loads(subprocess.check_output(command, env=environment)))
    print(f"{'':12}{'first call, ms':>26}{'repeat, us':>26}")
    print(f"{'':12}" + f"{'systole':>10}{'XLA':>8}{'ratio':>8}" * 2)
    for name in runs["cpu"][0]:
        row = f"{name:12}"
        for column in range(2):
            ours, theirs = (
                statistics.median(run[name][column] for run in own) for own in runs.values()
            )
            row += f"{ours:10.1f}{theirs:8.1f}{theirs / ours:8.2f}"
        print(row)


def soak() -> None:
    os.environ["JAX_PLATFORMS"] = "systole"
    import jax
    import numpy as np

    def report(what: str) -> None:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        print(f"{what:>20}: {pages * os.sysconf('SC_PAGE_SIZE') >> 20} MiB", flush=True)

    x = jax.device_put(np.ones(256, np.float32))
    for count in range(1, 100_001):
        x = x * x
        if count % 20_000 == 0:
            report(f"{count} ops")
    for count in range(1, 10_001):
        jax.jit(lambda it, addend=count: it + addend)(x)
        if count % 2_000 == 0:
            report(f"{count} compiles")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", action="store_true", help="watch memory instead")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure()))
    elif arguments.soak:
        soak()
    else:
        compare()
