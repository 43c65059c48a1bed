import keras
import numpy as np
import tensorflow as tf

import systole

X = np.random.default_rng(0).normal(size=(64, 4)).astype("float32")
Y = X.sum(axis=1, keepdims=True)


def build():
    keras.utils.set_random_seed(0)
    model = keras.Sequential(
        [keras.Input([4]), keras.layers.Dense(8, "relu"), keras.layers.Dense(1)]
    )
    optimizer = keras.optimizers.Adam(0.05)
    optimizer.build(model.trainable_variables)

    def step(x, y):
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum((model(x) - y) ** 2) / len(X)
        optimizer.apply(tape.gradient(loss, model.trainable_variables), model.trainable_variables)
        return loss

    return model, step


def test_a_keras_step_on_eight_replicas_matches_one_cpu():
    strategy = systole.tpu_strategy(8)
    with strategy.scope():
        model, step = build()
    shards = strategy.experimental_distribute_values_from_function(
        lambda replica: [tf.split(x, 8)[replica.replica_id_in_sync_group] for x in (X, Y)]
    )
    losses = systole.run(lambda batch: strategy.run(step, batch), shards, steps=5)

    twin, twin_step = build()
    wanted = [twin_step(X, Y) for _ in range(5)][-1]
    np.testing.assert_allclose(sum(losses), wanted, rtol=1e-4)
    for got, want in zip(model.get_weights(), twin.get_weights(), strict=True):
        np.testing.assert_allclose(got, want, atol=1e-4)


def test_a_seeded_function_draws_new_numbers_in_each_run():
    noisy = tf.function(lambda x: x + tf.random.uniform([4], seed=1))
    zeros = np.zeros(4, "float32")
    assert not np.array_equal(systole.run(noisy, zeros), systole.run(noisy, zeros))
    first, again = (systole.run(lambda x: noisy(x), zeros) for _ in range(2))
    assert not np.array_equal(first, again)
