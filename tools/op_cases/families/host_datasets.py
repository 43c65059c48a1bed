from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf

from ..case import Case, Cases, Variable, floats, host_program, int64, ints

Dataset = tf.data.Dataset


def cases() -> Cases:
    yield from _stages()
    yield from _readers()


def _listed(name: str, pipeline: Callable[..., Any], *inputs: Any) -> Case:
    """Gives all the numbers of a dataset's elements in order, each tensor followed by its shape."""

    def append(all: tf.Tensor, element: Any) -> tf.Tensor:
        parts = [part for x in tf.nest.flatten(element) for part in (x, tf.shape(x))]
        return tf.concat([all, *(tf.reshape(tf.cast(it, tf.float32), [-1]) for it in parts)], 0)

    return host_program(name, lambda *xs: pipeline(*xs).reduce(tf.zeros([0]), append), *inputs)


def _stages() -> Cases:
    slices, count = Dataset.from_tensor_slices, int64(7)
    yield _listed("batches", lambda x, y: slices((x, y)).batch(2), floats(5, 2), ints(5))
    yield _listed("whole batches", lambda x: slices(x).batch(2, drop_remainder=True), floats(5))
    yield _listed("batches of a range", lambda n: Dataset.range(n, -3, -2).batch(3), count)
    yield _listed("no batches", lambda n: Dataset.range(n, 0).batch(3), count)
    yield _listed("repeats", lambda x: Dataset.from_tensors(x).repeat(3).unbatch(), floats(2, 1))
    yield _listed("an endless nothing", lambda n: Dataset.range(n).take(0).repeat(), count)
    yield _listed("a part", lambda n: Dataset.range(n).repeat().skip(5).shard(3, 1).take(4), count)
    yield _listed("numbered", lambda x: slices(x).concatenate(slices(-x)).enumerate(3), floats(2))
    yield _listed("a filter", lambda n: Dataset.range(n).filter(lambda i: i % 3 != n % 3), count)
    yield _listed("a start", lambda n: Dataset.range(9).take_while(lambda i: i * i < n), count)
    yield _listed("a scan", lambda x: slices(x).scan(x[0], lambda a, b: (a + b, a * x)), floats(3))

    def mapped(x: tf.Tensor) -> Any:
        dataset = slices(x).map(lambda row: (row * x, row)).cache().prefetch(2)
        dataset = dataset.map(lambda a, b: a - b, num_parallel_calls=tf.data.AUTOTUNE)
        options = tf.data.Options()
        options.deterministic = True
        return dataset.with_options(options)

    yield _listed("maps", mapped, floats(2, 2))
    yield _listed("a flat map", lambda n: Dataset.range(n - 3).flat_map(Dataset.range), count)
    for options in {}, {"block_length": 2, "num_parallel_calls": 2}:
        yield _listed(
            "turns",
            lambda n, options=options: Dataset.range(n).interleave(
                lambda i: Dataset.range(10 * i, 10 * i + i * 3 % 5), 3, **options
            ),
            count,
        )
    for sizes in (3, 1, 1, True), (2, 4, 2, False), (3, 2, 1, False):
        yield _listed(
            "windows",
            lambda n, sizes=sizes: Dataset.range(n).window(*sizes).flat_map(lambda it: it.batch(9)),
            count,
        )
    for shape in [None], [6]:
        yield _listed(
            "padded batches",
            lambda n, shape=shape: Dataset.range(n - 2).map(tf.range).padded_batch(2, shape, -n),
            count,
        )
    yield _listed("uneven", lambda n: Dataset.range(n).map(tf.range).batch(2), count).failing()

    def old_forms(x: tf.Tensor) -> Any:
        spec = {"output_types": [tf.float32], "output_shapes": [[None]]}
        batches = tf.data.experimental.to_variant(slices(x).batch(2))
        negate = tf.function(lambda it: -it).get_concrete_function(tf.TensorSpec([None]))
        negated = tf.raw_ops.ParallelMapDataset(
            input_dataset=batches, other_arguments=[], num_parallel_calls=2, f=negate, **spec
        )
        cached = tf.raw_ops.CacheDataset(input_dataset=negated, filename="", **spec)
        return tf.data.experimental.from_variant(cached, tf.TensorSpec([None]))

    yield _listed("older ops", old_forms, floats(3))


def _readers() -> Cases:
    slices = Dataset.from_tensor_slices

    def loop(x: tf.Tensor) -> tf.Tensor:
        total = tf.constant(0.0)
        for row in slices(x).batch(2):
            if total > 3:
                break
            total += tf.reduce_sum(tf.abs(row))
        return total

    yield host_program("a for loop", tf.autograph.to_graph(loop), floats(9))

    def stepwise(x: tf.Tensor) -> list[tf.Tensor]:
        iterator = iter(slices(x))
        first, second, third = next(iterator), *(iterator.get_next_as_optional() for _ in range(2))
        return [first, second.get_value(), third.has_value()]

    yield host_program("an iterator", stepwise, floats(2, 2))
    yield host_program("an ended iterator", stepwise, floats(0, 2)).failing()

    def only(words: tf.Tensor) -> tf.Tensor:
        return slices(words).map(tf.strings.split).padded_batch(2, [None]).get_single_element()

    yield host_program("the only element", only, ["a b", "c"])
    yield host_program("two elements", lambda x: slices(x).get_single_element(), ints(2)).failing()

    def counted(calls: tf.Variable, x: tf.Tensor) -> list[tf.Tensor]:
        dataset = slices(x).map(lambda it: it * calls.assign_add(1.0))
        return [dataset.reduce(0.0, tf.add), dataset.reduce(0.0, tf.add), calls.read_value()]

    yield host_program("a map that writes", counted, Variable(np.float32(0)), floats(3))

    def ragged(words: tf.Tensor) -> tf.Tensor:
        dataset = slices(tf.strings.split(words)).map(lambda row: tf.strings.length(row))
        return dataset.ragged_batch(3).get_single_element().to_tensor()

    yield host_program("ragged elements", ragged, ["a bc", "", "def"])

    def table(words: tf.Tensor) -> tf.Tensor:
        handle = tf.raw_ops.AnonymousHashTable(key_dtype=tf.string, value_dtype=tf.int64)
        pairs = tf.data.experimental.to_variant(Dataset.zip(slices(words), Dataset.range(2)))
        tf.raw_ops.InitializeTableFromDataset(table_handle=handle, dataset=pairs)
        return tf.raw_ops.LookupTableFindV2(
            table_handle=handle, keys=words, default_value=int64(-1)
        )

    yield host_program("a table's entries", table, ["a", "b", "c"])
