import numpy as np
import pytest
import tensorflow as tf

import systole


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


def test_a_missing_command_is_explained(monkeypatch):
    monkeypatch.setenv("SYSTOLE_BIN", "no-such-command")
    with pytest.raises(systole.SystoleError, match="SYSTOLE_BIN"):
        systole.run(tf.negative, tf.constant(1))
