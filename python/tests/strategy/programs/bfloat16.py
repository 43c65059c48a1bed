"""Training under the policy `mixed_bfloat16`, with batch normalization."""

import sys

import numpy as np
import tensorflow as tf

strategy = tf.distribute.TPUStrategy()
tf.keras.mixed_precision.set_global_policy("mixed_bfloat16")

tf.keras.utils.set_random_seed(0)
with strategy.scope():
    model = tf.keras.Sequential(
        [
            tf.keras.Input((4, 4, 2)),
            tf.keras.layers.Conv2D(4, 3, use_bias=False),
            tf.keras.layers.BatchNormalization(),
            tf.keras.layers.Flatten(),
            tf.keras.layers.Dense(1),
        ]
    )
    model.compile(tf.keras.optimizers.SGD(0.05), "mse")

# In the last batch, a replica may have no rows only in tf_keras: Keras 3's means are then NaN.
rows = 67 if type(model).__module__.startswith("tf_keras") else 71
x = np.random.default_rng(0).normal(size=(rows, 4, 4, 2)).astype("float32")
model.fit(x, x[:, 1, 1, :1], batch_size=32, epochs=2, shuffle=False, verbose=0)
np.savez(sys.argv[1], *model.get_weights())
