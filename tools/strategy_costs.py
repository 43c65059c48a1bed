"""Times `model.fit` under `TPUStrategy` on systole, against stock TensorFlow with no strategy.

    python tools/strategy_costs.py

The model is a perceptron of 10 million weights, trained with Adam. It needs the Python package, in
a release build. Set TF_USE_LEGACY_KERAS=1 for tf_keras.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import time
from typing import Any

import numpy as np

WIDTHS = [784, 2048, 2048, 2048, 10]
# The first steps trace and compile.
WARM_UP_STEPS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replicas", type=int, default=8)
    parser.add_argument("--batch", type=int, default=256, help="rows in a step, over all replicas")
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=["stock", "systole"], help="one run, printed as JSON")
    flags = parser.parse_args()
    if flags.only:
        print(json.dumps(measure(flags)))
        return

    rounds = [[in_new_process(it) for it in ("stock", "systole")] for _ in range(flags.rounds)]
    state = rounds[0][0]["state"]
    print(f"weights and optimizer state: {state:.0f} MB")
    for name, runs in zip(["stock", "systole"], zip(*rounds, strict=True), strict=True):
        step, peak = statistics.median(it["step"] for it in runs), max(it["peak"] for it in runs)
        print(
            f"{name}: {step:.0f} ms a step; peak {peak:.0f} MB, {peak / state:.1f} times that, "
            f"of which {runs[0]['before']:.0f} MB came before the model; loss {runs[0]['loss']:.4f}"
        )
    ratio = statistics.median(ours["step"] / stock["step"] for stock, ours in rounds)
    print(f"systole takes {ratio:.2f} times as long")


def in_new_process(name: str) -> dict[str, float]:
    command = [sys.executable, *sys.argv, "--only", name]
    return json.loads(subprocess.check_output(command).splitlines()[-1])


def measure(flags: argparse.Namespace) -> dict[str, float]:
    import tensorflow as tf

    strategy = tf.distribute.get_strategy()
    if flags.only == "systole":
        import systole

        systole.install(cores=flags.replicas)
        strategy = systole.tpu_strategy(flags.replicas)
    random = np.random.default_rng(0)
    rows = random.random((flags.batch, WIDTHS[0]), np.float32)
    labels = random.integers(WIDTHS[-1], size=flags.batch)
    dataset = tf.data.Dataset.from_tensor_slices((rows, labels)).repeat().batch(flags.batch)
    tf.keras.utils.set_random_seed(0)
    before = peak_megabytes()

    with strategy.scope():
        hidden = [tf.keras.layers.Dense(width, "relu") for width in WIDTHS[1:-1]]
        last = tf.keras.layers.Dense(WIDTHS[-1])
        model = tf.keras.Sequential([tf.keras.Input(WIDTHS[:1]), *hidden, last])
        loss = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)
        model.compile(tf.keras.optimizers.Adam(1e-4), loss)

    ends: list[float] = []

    def note_end(batch: int, logs: Any = None) -> None:
        ends.append(time.perf_counter())

    timer = tf.keras.callbacks.LambdaCallback(on_train_batch_end=note_end)
    model.fit(dataset, steps_per_epoch=WARM_UP_STEPS + flags.steps, callbacks=[timer], verbose=0)
    return {
        # The mean, since a callback may run some time after its step.
        "step": (ends[-1] - ends[WARM_UP_STEPS - 1]) / flags.steps * 1000,
        "peak": peak_megabytes(),
        "before": before,
        # Adam keeps two numbers beside each weight.
        "state": model.count_params() * 3 * 4 / 1e6,
        "loss": float(loss(labels, model(rows))),
    }


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


if __name__ == "__main__":
    main()
