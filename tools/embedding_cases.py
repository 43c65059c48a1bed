"""Records tests/embeddings: a recommender's training loop on each embedding API.

PYTHONPATH=python/tests python tools/embedding_cases.py

TensorFlow traces the loops, and `recommender.Oracle` gives the answers on a CPU.
"""

import re
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import recommender
import tensorflow as tf
from recommender import Oracle, Recommender, api

import systole

FOLDER = Path(__file__).parent.parent / "tests/embeddings"
STEPS = 4


def record(name: str, kind: Any, optimizers: dict[str, Any]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        strategy = systole.tpu_strategy(recommender.REPLICAS)
        model = Recommender(strategy, kind, optimizers, pipeline_execution_with_tensor_core=True)
        oracle = Oracle(optimizers, model.checkpoint.write(f"{scratch}/tables"))
    data = recommender.batches(STEPS)
    # The loss of a second call depends on every row that the first one changed.
    write(name, model.train_on_arrays, data, [oracle.train(data) for _ in range(2)][-1])


def record_frozen() -> None:
    """A loop that changes no table, so that its steps can overlap."""

    def config() -> Any:
        return api.FeatureConfig(api.TableConfig(20, 2, name="t"), output_shape=[4])

    strategy = systole.tpu_strategy(2)
    with strategy.scope():
        embedding = api.TPUEmbeddingV2(config(), api.SGD(), True)
    embedding.build()
    served = api.TPUEmbeddingForServing(config(), None)
    with tempfile.TemporaryDirectory() as scratch:
        path = tf.train.Checkpoint(embedding=embedding).write(f"{scratch}/tables")
        tf.train.Checkpoint(embedding=served).read(path).expect_partial()
        served.build()

    def loop(ids: Any) -> Any:
        total = 0.0
        for step in tf.range(len(ids)):
            own = strategy.experimental_distribute_values_from_function(
                lambda replica, step=step: ids[step, replica.replica_id_in_sync_group]
            )
            sums = strategy.run(lambda ids: tf.reduce_sum(embedding(ids)[0] ** 2), [own])
            total += tf.cast(step + 1, tf.float32) * strategy.reduce("SUM", sums, axis=None)
        return total

    ids = np.random.default_rng(0).integers(0, 20, (STEPS, 2, 4), np.int32)
    sums = np.sum(served(tf.constant(ids)) ** 2, (1, 2, 3))
    write("frozen", loop, ids, sums @ np.arange(1, STEPS + 1))


def write(name: str, function: Any, data: Any, expected: float) -> None:
    folder = FOLDER / name
    systole.export(function, data, to=folder)
    (folder / "model.mlir").write_text(shortened((folder / "model.mlir").read_text()))
    np.savez(folder / "expected.npz", result0=np.float32(expected))


def shortened(text: str) -> str:
    """Without locations, and with short names for values."""
    text = re.sub(r"^#loc.*\n| loc\((#loc\d*|unknown)\)", "", text, flags=re.MULTILINE)
    text = text.replace(', device = ""', "").replace(' {device = ""}', "")
    return text.replace("%outputs", "%o").replace("%control", "%c").replace("\n      ", "\n")


if __name__ == "__main__":
    record("engine", api.TPUEmbedding, recommender.other_optimizers())
    record("sparse_core", api.TPUEmbeddingV2, recommender.usual_optimizers())
    record_frozen()
