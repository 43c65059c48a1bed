#!/usr/bin/env python3
"""Measures what compare.py does not: call overhead, scaling, memory and very large models.

Run it with a Python that has generate/requirements.txt, on an idle Linux machine.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from functools import reduce
from pathlib import Path

import numpy as np

LARGE = ["transformer_infer_b1", "transformer_infer_b8", "resnet50_infer"]
ROUNDS = 3
# A shared host moves the cores about, so this ratio varies far more than the others.
SCALING_ROUNDS = 45

SPARSE_UPDATE = """
func.func @main(%ids: tensor<?xi32>, %rows: tensor<?x256xf32>, %table: tensor<!tf_type.resource>) {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()
  "tf.ResourceScatterAdd"(%table, %ids, %rows) {_tpu_replicate = "c"}
    : (tensor<!tf_type.resource>, tensor<?xi32>, tensor<?x256xf32>) -> ()
  return
}
"""


def command(binary: Path, folder: Path, steps: int, *flags: str) -> list[str]:
    files = [str(folder / "model.mlir"), "--inputs", str(folder / "inputs.npz")]
    return [str(binary), "bench", *files, "--steps", str(steps), "--json", *flags]


def step_ms(arguments: list[str]) -> float:
    return float(json.loads(subprocess.check_output(arguments))["median_step_ms"])


def ratios(numerator: list[str], denominator: list[str], rounds: int) -> list[float]:
    """The two alternate, so that a slow spell of the machine hits both."""
    return [step_ms(numerator) / step_ms(denominator) for _ in range(rounds)]


def ratio(numerator: list[str], denominator: list[str]) -> float:
    return statistics.median(ratios(numerator, denominator, ROUNDS))


def peak_mb(arguments: list[str]) -> float:
    """GNU time measures it: a child of this process would start with this process's peak."""
    timed = subprocess.run(["time", "-f", "%M", *arguments], capture_output=True, check=True)
    return int(timed.stderr.split()[-1]) * 1024 / 1e6


def call_overhead(binary: Path, cases: Path) -> None:
    import jax

    with np.load(cases / "tiny/inputs.npz") as arrays:
        x, w = jax.device_put([arrays["arg0"], arrays["arg1"]])
    jitted = jax.jit(lambda x, w: jax.nn.relu(x @ w + 1))
    times = []
    for _ in range(20_000):
        start = time.perf_counter()
        jitted(x, w).block_until_ready()
        times.append(time.perf_counter() - start)
    ours = step_ms(command(binary, cases / "tiny", 20_000))
    print(f"tiny: {ours * 1e3:.2f} µs a call; jax.jit {statistics.median(times) * 1e6:.2f} µs")


def scaling(binary: Path, cases: Path) -> None:
    for name in LARGE:
        one, two = (command(binary, cases / name, 15, "--threads", count) for count in "12")
        low, median, high = statistics.quantiles(ratios(one, two, SCALING_ROUNDS))
        print(f"{name}: two threads are {median:.2f}x one; middle half {low:.2f} to {high:.2f}")
    spread, whole = (command(binary, cases / f"transformer_infer_{kind}8", 15) for kind in "rb")
    print(f"a batch of 8 over 8 replicas costs {ratio(spread, whole):.2f}x the same on one")


def sparse_updates(binary: Path, cases: Path) -> None:
    random = np.random.default_rng(0)
    for table_rows, touched in [(2**14, 100), (2**20, 100), (2**20, 10_000)]:
        table: np.ndarray = np.zeros([table_rows, 256], "float32")
        ids = random.integers(table_rows, size=touched, dtype="int32")
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "model.mlir").write_text(SPARSE_UPDATE)
            np.savez(folder / "inputs.npz", arg0=ids, arg1=table[:touched] + 1, arg2=table)
            step = step_ms(command(binary, folder, 50))
        print(f"{touched} rows of a {table.nbytes >> 20} MiB table: {step:.3f} ms")


def memory(binary: Path, cases: Path) -> None:
    for name in LARGE:
        weights = (cases / name / "inputs.npz").stat().st_size / 1e6
        short, long = (peak_mb(command(binary, cases / name, steps)) for steps in (10, 1000))
        print(
            f"{name}: {weights:.0f} MB of weights; peak {short:.0f} MB, over 1,000 steps {long:.0f}"
        )


def precision(binary: Path, cases: Path) -> None:
    for name in LARGE:
        full, tpu = (command(binary, cases / name, 15, "--precision", p) for p in ("f32", "tpu"))
        print(f"{name}: --precision tpu is {ratio(full, tpu):.2f}x f32's speed")


def seconds_and_mb(arguments: list[str | Path]) -> str:
    timed = subprocess.run(["time", "-f", "%e %M", *arguments], capture_output=True, check=True)
    seconds, kib = timed.stderr.split()[-2:]
    return f"{float(seconds):.2f} s, peak {int(kib) * 1024 / 1e6:.0f} MB"


def chain(length: int, marker: str) -> str:
    """Each op takes the result of the one before."""
    t, names = "tensor<64xf32>", ["AddV2", "Mul", "Maximum", "Sub"]
    metadata = f'"tf.TPUReplicateMetadata"() {{{marker}, num_replicas = 1}} : () -> ()'
    lines = [f"func.func @main(%0: {t}) -> {t} {{", metadata if marker else ""]
    for at in range(length):
        lines.append(
            f'%{at + 1} = "tf.{names[at % 4]}"(%{at}, %0) {{{marker}}} : ({t}, {t}) -> {t}'
        )
    return "\n".join([*lines, f"return %{length} : {t} }}"])


def long_chains(binary: Path, cases: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        model, inputs = Path(name, "model.mlir"), Path(name, "x.npy")
        np.save(inputs, np.ones(64, "float32"))
        for place, marker in [("in a cluster", '_tpu_replicate = "c"'), ("on the host", "")]:
            for length in (50_000, 500_000):
                model.write_text(chain(length, marker))
                cost = seconds_and_mb([binary, "run", model, "--inputs", inputs])
                print(f"a chain of {length} ops {place}: {cost}")


def large_weights(binary: Path, cases: Path) -> None:
    import tensorflow as tf

    def save(layers: int, folder: str) -> None:
        root = tf.train.Checkpoint(w=[tf.Variable(tf.eye(2048)) for _ in range(layers)])
        serve = tf.function(lambda: reduce(tf.matmul, root.w, tf.ones([1, 2048])), autograph=False)
        tf.saved_model.save(root, folder, serve.get_concrete_function())

    for layers in (16, 64):
        with tempfile.TemporaryDirectory() as folder:
            save(layers, folder)
            cost = seconds_and_mb([binary, "run", folder])
        print(f"a SavedModel with {layers * 16} MiB of weights: {cost}")


def main() -> None:
    measures = [
        call_overhead,
        scaling,
        sparse_updates,
        memory,
        precision,
        long_chains,
        large_weights,
    ]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True)
    parser.add_argument("--cases", type=Path, required=True, help="the bench and scaling cases")
    parser.add_argument("--only", action="append", choices=[each.__name__ for each in measures])
    args = parser.parse_args()
    for measure in measures:
        if not args.only or measure.__name__ in args.only:
            measure(args.bin.resolve(), args.cases)


if __name__ == "__main__":
    main()
