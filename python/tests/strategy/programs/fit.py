"""`model.fit`, as in TensorFlow's guide "Use TPUs". The last batch is uneven."""

import sys

import numpy as np
import tensorflow as tf

resolver = tf.distribute.cluster_resolver.TPUClusterResolver(tpu="")
tf.config.experimental_connect_to_cluster(resolver)
tf.tpu.experimental.initialize_tpu_system(resolver)
print("All devices:", tf.config.list_logical_devices("TPU"))
strategy = tf.distribute.TPUStrategy(resolver)

random = np.random.default_rng(0)
images = random.random((107, 10, 10, 1), "float32")
labels = random.integers(10, size=107)
dataset = tf.data.Dataset.from_tensor_slices((images, labels)).batch(32)

tf.keras.utils.set_random_seed(0)
with strategy.scope():
    regularizer = tf.keras.regularizers.L2(1e-3)
    model = tf.keras.Sequential(
        [
            tf.keras.Input((10, 10, 1)),
            tf.keras.layers.Conv2D(4, 3, activation="relu", kernel_regularizer=regularizer),
            tf.keras.layers.Conv2D(4, 3, activation="relu", dilation_rate=2),
            tf.keras.layers.Flatten(),
            tf.keras.layers.Dense(16, activation="relu"),
            tf.keras.layers.Dense(10),
        ]
    )
    model.compile(
        optimizer="adam",
        steps_per_execution=2,
        loss=tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True),
        metrics=["sparse_categorical_accuracy"],
    )

history = model.fit(dataset, epochs=2, validation_data=dataset, verbose=0).history
np.savez(sys.argv[1], *model.get_weights(), **history, scores=model.predict(images, verbose=0))
