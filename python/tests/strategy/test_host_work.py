"""Ops inside a step that call back into TensorFlow."""

import numpy as np
import pytest
import tensorflow as tf


def each(per_replica):
    return [value.numpy().tolist() for value in per_replica.values]


def squares():
    keys = tf.range(10, dtype=tf.int64)
    return tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(keys, keys * keys), -1)


def test_a_table_is_looked_up_between_device_ops(strategy, spread):
    with strategy.scope():
        table = squares()

    @tf.function
    def step(x):
        return table.lookup(tf.cast(x, tf.int64) + 1) * 2

    assert each(strategy.run(step, [spread([[0], [1], [2], [9]])])) == [[2], [8], [18], [-2]]


def test_a_table_is_looked_up_in_a_loop_and_a_branch(strategy, spread):
    table = squares()

    @tf.function
    def step(count):
        total = tf.constant(0, tf.int64)
        for number in tf.range(count):
            if number % 2 == 1:
                total += table.lookup(tf.cast(number, tf.int64))
        return total

    assert each(strategy.run(step, [spread([0, 2, 4, 6])])) == [0, 1, 10, 35]


def test_a_table_is_looked_up_on_an_uneven_batch(strategy):
    table = squares()

    @tf.function
    def total(batch):
        sums = strategy.run(lambda x: tf.reduce_sum(table.lookup(x + 1) + 1), [batch])
        return strategy.reduce("SUM", sums, None)

    batches = strategy.experimental_distribute_dataset(tf.data.Dataset.range(9).batch(7))
    assert [total(batch) for batch in batches] == [140 + 7, 64 + 81 + 2]


def test_a_mutable_table_is_tensorflows_own(strategy, spread):
    table = tf.lookup.experimental.MutableHashTable(tf.int32, tf.float32, 0.0)

    @tf.function
    def step(key):
        table.insert(key * 2, tf.cast(key, tf.float32) / 2)

    strategy.run(step, [spread([1, 2, 3, 4])])
    assert table.lookup([2, 3, 8]).numpy().tolist() == [0.5, 0, 2]


def test_summaries_are_written_once_and_only_when_asked(strategy, spread, tmp_path):
    writer = tf.summary.create_file_writer(str(tmp_path))
    with strategy.scope():
        number = tf.Variable(0, dtype=tf.int64)

    @tf.function
    def step(x):
        with writer.as_default(), tf.summary.record_if(number % 2 == 0):
            tf.summary.write("loss", x * tf.cast(number, tf.float32), step=number)
        number.assign_add(1)

    for _ in range(5):
        strategy.run(step, [spread([10.0, 20.0, 30.0, 40.0])])
    writer.close()
    events = tf.compat.v1.train.summary_iterator(str(next(tmp_path.iterdir())))
    written = [
        (it.step, tf.make_ndarray(value.tensor)) for it in events for value in it.summary.value
    ]
    assert written == [(0, 0), (2, 20), (4, 40)]


@pytest.mark.parametrize("python_op", [tf.numpy_function, tf.py_function])
@pytest.mark.parametrize("is_explicit", [False, True])
def test_a_python_function_runs_for_each_replica(strategy, spread, python_op, is_explicit):
    def sort(x):
        return tf.ensure_shape(python_op(np.sort, [x], tf.float32), [2])

    @tf.function
    def step(x):
        y = tf.compat.v1.tpu.outside_compilation(sort, -x) if is_explicit else sort(-x)
        return y * [1.0, 10.0]

    got = strategy.run(step, [spread([[1.0, 2.0], [4.0, 3.0], [0.0, 5.0], [7.0, 7.0]])])
    assert each(got) == [[-2, -10], [-4, -30], [-5, 0], [-7, -70]]


def test_a_python_function_sees_only_the_real_rows_of_an_uneven_batch(strategy):
    seen = []

    def record(x):
        seen.extend(x.tolist())
        return x * 2

    def step(x):
        doubled = tf.numpy_function(record, [x + 1], tf.int64)
        doubled.set_shape(x.shape)
        return tf.reduce_sum(doubled + 1)

    total = tf.function(lambda batch: strategy.reduce("SUM", strategy.run(step, [batch]), None))
    batches = strategy.experimental_distribute_dataset(tf.data.Dataset.range(9).batch(7))
    assert [total(batch) for batch in batches] == [56 + 7, 34 + 2]
    assert sorted(seen) == list(range(1, 10))


def test_an_exception_in_a_callback_fails_the_step_and_changes_nothing(strategy):
    with strategy.scope():
        count = tf.Variable(0.0)

    def refuse(_):
        raise ValueError("not this batch")

    @tf.function
    def step():
        tf.numpy_function(refuse, [count.assign_add(1.0) * 2], [])

    with pytest.raises(tf.errors.OpError, match="not this batch"):
        strategy.run(step)
    assert count.numpy() == 0
