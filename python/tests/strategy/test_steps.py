"""TPUStrategy and its neighbours, called by TensorFlow itself."""

import gc
import weakref

import numpy as np
import pytest
import tensorflow as tf

import systole
from systole import _cluster, _runtime


def test_the_system_is_found_offline(resolver):
    tf.config.experimental_connect_to_cluster(resolver)
    topology = tf.tpu.experimental.initialize_tpu_system(resolver)
    assert (topology.num_tasks, topology.num_tpus_per_task) == (1, 4)
    assert len(tf.config.list_logical_devices("TPU")) == 4
    assert {it.device_type for it in tf.config.list_physical_devices()} == {"CPU", "TPU"}
    assert resolver.num_accelerators() == {"TPU": 4}
    strategy = tf.distribute.TPUStrategy()
    assert strategy.num_replicas_in_sync == 4
    assert strategy.extended.tpu_hardware_feature.num_embedding_devices_per_chip > 0
    tf.tpu.experimental.shutdown_tpu_system(resolver)


@pytest.mark.parametrize("is_spmd", [False, True])
def test_a_device_assignment_gives_each_replica_two_cores(resolver, is_spmd):
    topology = tf.tpu.experimental.initialize_tpu_system(resolver)
    assignment = tf.tpu.experimental.DeviceAssignment.build(
        topology, computation_shape=[1, 1, 1, 2], num_replicas=2
    )
    strategy = tf.distribute.TPUStrategy(resolver, assignment, is_spmd)
    with strategy.scope():
        weight = tf.Variable(tf.eye(4) * 2)

    @tf.function
    def step(x):
        if is_spmd:
            x = strategy.experimental_split_to_logical_devices(x, [2, 1])
        else:
            x = strategy.experimental_assign_to_logical_device(x, 1)
        weight.assign_add(tf.eye(4))
        return tf.reduce_sum(x @ weight)

    sums = [strategy.reduce("SUM", strategy.run(step, [tf.ones([2, 4])]), None) for _ in range(2)]
    assert sums == [48, 64]


def test_rewrite_and_batch_parallel_run_too(resolver):
    tpu = tf.compat.v1.tpu

    @tf.function
    def both(x):
        return tpu.rewrite(tf.square, [x]), tpu.batch_parallel(tpu.cross_replica_sum, [x], 2)

    np.testing.assert_array_equal(both(tf.constant([1.0, 2.0])), [[[1, 4]], [[3, 3]]])


def address(variable):
    return variable.read_value()._numpy().ctypes.data


def test_mirrors_share_a_buffer_and_a_step_is_one_launch(strategy, spread):
    with strategy.scope():
        large, small, frozen = (tf.Variable(tf.zeros([size])) for size in (1 << 20, 3, 1000))

    @tf.function
    def step(x):
        total = tf.distribute.get_replica_context().all_reduce("SUM", x) + tf.reduce_sum(frozen)
        large.assign_add(tf.fill([1 << 20], total))
        small.assign_add([total] * 3)

    batch, untouched = spread([1.0, 2.0, 3.0, 4.0]), address(frozen.values[0])
    strategy.run(step, [batch])
    before, snapshot = _runtime.current().statistics(), large.read_value()
    for _ in range(3):
        strategy.run(step, [batch])
    after = _runtime.current().statistics()
    assert after["launches"] - before["launches"] == 3
    assert after["compilations"] == before["compilations"]
    assert [len(set(map(address, it.values))) for it in (large, small, frozen)] == [1, 1, 1]
    assert address(frozen.values[0]) == untouched
    assert (large.numpy() == 40).all() and (snapshot.numpy() == 10).all()

    # TensorFlow must not update the shared buffer in place.
    large.values[1].assign_add(tf.ones([1 << 20]))
    small.values[2].scatter_add(tf.IndexedSlices([2.0], [0]))
    assert [it.numpy()[0] for it in large.values] == [40, 41, 40, 40]
    assert [it.numpy()[0] for it in small.values] == [40, 40, 42, 40]


def test_tensorflow_adopts_a_steps_memory(strategy, monkeypatch):
    with strategy.scope():
        weight = tf.Variable(tf.zeros([1000]))
    addresses, adopt = [], systole._program._adopt
    monkeypatch.setattr(
        systole._program, "_adopt", lambda it: addresses.append(it.ctypes.data) or adopt(it)
    )
    strategy.run(tf.function(lambda: weight.assign_add(tf.ones([1000]))[0]))
    assert address(weight.values[3]) in addresses


def test_copies_that_differ_stay_apart(strategy, spread):
    with strategy.scope():
        total = tf.Variable(
            0.0,
            synchronization=tf.VariableSynchronization.ON_READ,
            aggregation=tf.VariableAggregation.SUM,
        )
    step = tf.function(lambda x: tf.cond(x > 1, lambda: total.assign_add(x), lambda: x))
    for _ in range(2):
        strategy.run(step, [spread([1.0, 2.0, 3.0, 3.0])])
    assert [copy.numpy() for copy in total.values] == [0, 4, 6, 6]


def test_replicas_may_differ_in_which_sizes_are_known(strategy):
    @tf.function(input_signature=[tf.TensorSpec([None])])
    def total(last):
        batch = strategy.experimental_distribute_values_from_function(
            lambda replica: last if replica.replica_id_in_sync_group == 2 else tf.ones([3])
        )
        return strategy.reduce("SUM", strategy.run(lambda x: tf.reduce_sum(x + 1), [batch]), None)

    assert total([5.0]) == 18 + 6


def test_two_steps_in_one_function_draw_different_numbers(strategy):
    tf.random.set_seed(1)
    draw = tf.function(lambda: [strategy.run(lambda: tf.random.uniform([])) for _ in range(2)])
    numbers = [value.numpy() for _ in range(2) for step in draw() for value in step.values]
    tf.random.set_seed(None)
    assert len(set(numbers)) == 16


def test_a_failed_step_raises_tensorflows_error_and_changes_nothing(resolver):
    systole.install(cores=4, strict=True)
    strategy = tf.distribute.TPUStrategy(resolver)
    with strategy.scope():
        total = tf.Variable([1.0])

    @tf.function
    def step(index):
        total.assign_add([1.0])
        return tf.gather(total, index, name="pick")

    with pytest.raises(tf.errors.InvalidArgumentError, match="pick"):
        strategy.run(step, [tf.constant(5)])
    assert total.numpy() == [1]


def test_what_cannot_work_around_a_step_is_refused(strategy):
    def double(x):
        return strategy.run(lambda x: x * 2, [x]).values[0]

    with pytest.raises(Exception, match="cannot have jit_compile=True"):
        tf.function(double, jit_compile=True)(tf.ones([]))

    @tf.function
    def slope(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = double(x)
        return tape.gradient(y, x)

    with pytest.raises(Exception, match="inside the TPU step"):
        slope(tf.ones([]))


@pytest.mark.parametrize("is_traced_before", [False, True])
def test_a_saved_model_holds_the_tpu_ops(strategy, tmp_path, is_traced_before):
    module = tf.Module()
    module.weight = tf.Variable(3.0)

    @tf.function(input_signature=[tf.TensorSpec([2], name="x")])
    def serve(x):
        def scale(x):
            return tf.cond(x[0] > 0, lambda: x * module.weight, lambda: x)

        return {"y": strategy.reduce("SUM", strategy.run(scale, [x]), None)}

    assert serve(tf.ones([2]))["y"].numpy().tolist() == [12, 12]
    module.serve = serve.get_concrete_function() if is_traced_before else serve
    tf.saved_model.save(module, tmp_path, module.serve)
    saved = (tmp_path / "saved_model.pb").read_bytes()
    assert b"TPUReplicateMetadata" in saved and b"PyFunc" not in saved
    assert systole.load(tmp_path)(x=[1, 2])["y"].tolist() == [12, 24]


def test_run_and_export_see_the_cluster_of_a_step_that_was_traced(strategy, tmp_path):
    x = tf.Variable(tf.eye(2) * (1 + 2**-10))
    square = tf.function(lambda: strategy.run(tf.matmul, [x.read_value()] * 2))
    assert square().values[0][0, 0] > 1
    np.testing.assert_array_equal(systole.run(square, flags=["--precision=tpu"]), [np.eye(2)] * 4)
    systole.export(square, to=tmp_path)
    text = (tmp_path / "model.mlir").read_text()
    assert "TPUReplicateMetadata" in text and "PyFunc" not in text


def test_a_step_is_freed_with_its_function(strategy, monkeypatch):
    programs, make = [], _cluster.Program

    def remember(*args):
        programs.append(weakref.ref(program := make(*args)))
        return program

    monkeypatch.setattr(_cluster, "Program", remember)
    step = tf.function(lambda: strategy.run(tf.exp, [0.0]))
    step()
    gc.collect()
    assert step().values[0] == 1 and programs[0]() is not None
    del step
    gc.collect()
    assert programs[0]() is None
