import numpy as np
import pytest
import tensorflow as tf

import systole
from systole import _runtime


def test_results_keep_their_nesting_and_variables_their_updates():
    total = tf.Variable(1.0)

    @tf.function
    def add(values, scale, offset=2.0):
        total.assign_add(tf.reduce_sum(values["x"]) * scale)
        return {"none": None, "echo": values["name"], "pair": [total + offset, values["x"] > 1]}

    values = {"x": np.array([1, 2], "float32"), "name": tf.constant(["né"])}
    got = systole.run(add, values, 10.0, steps=2)
    assert total.numpy() == 61
    assert (got["none"], got["pair"][0]) == (None, 63)
    assert (got["echo"].tolist(), got["pair"][1].tolist()) == (["né".encode()], [False, True])


def test_each_replica_keeps_its_own_copy():
    strategy = systole.tpu_strategy(3)
    with strategy.scope():
        count = tf.Variable(
            0,
            synchronization=tf.VariableSynchronization.ON_READ,
            aggregation=tf.VariableAggregation.SUM,
        )

    def step():
        count.assign_add(tf.distribute.get_replica_context().replica_id_in_sync_group)

    systole.run(lambda: strategy.run(step), steps=2)
    assert [copy.numpy() for copy in count.values] == [0, 2, 4]


def test_a_failed_run_raises_and_changes_nothing():
    total = tf.Variable([1.0])

    def step(index):
        total.assign_add([1.0])
        return tf.gather(total, index, name="pick")

    with pytest.raises(systole.SystoleError, match="pick"):
        systole.run(step, tf.constant(5))
    assert total.numpy() == [1]


def test_export_writes_the_program_and_its_arrays(tmp_path):
    weight = tf.Variable([2.0])
    systole.export(lambda x: x * weight, tf.constant([3.0]), to=tmp_path / "out")
    assert '"tf.Mul"' in (tmp_path / "out/model.mlir").read_text()
    with np.load(tmp_path / "out/inputs.npz") as arrays:
        assert {name: array.tolist() for name, array in arrays.items()} == {
            "arg0": [3],
            "arg1": [2],
        }


def test_a_tf_function_stays_loaded_and_a_plain_one_sees_its_new_closure():
    double = tf.function(lambda x: tf.reduce_sum(x * x + x))
    systole.run(double, tf.ones([64]))
    compiled = _runtime.current().statistics()["compilations"]
    assert systole.run(double, tf.fill([64], 2.0)) == 384
    assert _runtime.current().statistics()["compilations"] == compiled

    def add(x):
        return x + offset

    for offset in (1, 2):
        assert systole.run(add, tf.constant(10)) == 10 + offset


def test_flags_choose_the_precision_and_the_strict_mode():
    strategy = systole.tpu_strategy(1)
    x = tf.eye(2) * (1 + 2**-10)

    def square(x):
        return strategy.run(tf.matmul, [x, x])

    assert systole.run(square, x)[0, 0] > 1
    assert systole.run(square, x, flags=["--precision", "tpu"])[0, 0] == 1
    with pytest.raises(systole.SystoleError, match="NaN"):
        systole.run(lambda y: strategy.run(tf.sqrt, [y]), -x, flags=["--strict"])


@pytest.mark.parametrize(
    "flags", [["--precision=low"], ["--cores=0"], ["--what"], ["--timeout=-1"]]
)
def test_a_bad_flag_is_named(flags):
    with pytest.raises(systole.SystoleError, match="low|cores|--what|--timeout"):
        systole.run(tf.negative, tf.constant(1), flags=flags)


def test_a_timeout_ends_an_endless_loop():
    def forever(x):
        return tf.while_loop(lambda x: x > 0, lambda x: [x + 1], [x])

    with pytest.raises(systole.SystoleError) as raised:
        systole.run(forever, tf.constant(1.0), flags=["--timeout=0.2"])
    assert raised.value.kind == "DeadlineExceeded"


def test_a_run_resumes_from_a_checkpoint(tmp_path):
    total = tf.Variable(1.0)
    systole.run(lambda: total.assign_add(1.0), steps=2, flags=["--save", tmp_path / "state"])
    total.assign(0.0)
    systole.run(lambda: total.assign_add(1.0), flags=["--restore", tmp_path / "state"])
    assert total.numpy() == 4


def test_tables_and_bfloat16_variables_may_be_captured():
    table = tf.lookup.experimental.MutableHashTable(tf.string, tf.float32, -1.0)
    table.insert(["a"], [2.0])
    total = tf.Variable(1.0, dtype=tf.bfloat16)

    def add(key):
        return total.assign_add(tf.cast(table.lookup(key), tf.bfloat16))

    assert systole.run(add, tf.constant("a"), steps=2) == 5
    assert total.numpy() == 5
