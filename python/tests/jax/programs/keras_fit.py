import os

os.environ["KERAS_BACKEND"] = "jax"

import keras
import numpy as np

mesh = keras.distribution.DeviceMesh((2, 4), ["data", "model"], keras.distribution.list_devices())
layouts = keras.distribution.LayoutMap(mesh)
layouts[".*hidden/kernel"] = (None, "model")
keras.distribution.set_distribution(
    keras.distribution.ModelParallel(layout_map=layouts, batch_dim_name="data")
)
keras.utils.set_random_seed(0)

model = keras.Sequential(
    [
        keras.Input((8, 8, 3)),
        keras.layers.Conv2D(8, 3, use_bias=False),
        keras.layers.BatchNormalization(),
        keras.layers.ReLU(),
        keras.layers.MaxPooling2D(),
        keras.layers.Flatten(),
        keras.layers.Dense(32, activation="gelu", name="hidden"),
        keras.layers.Dropout(0.1),
        keras.layers.Dense(4),
    ]
)
loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
model.compile(keras.optimizers.SGD(0.05, momentum=0.9), loss, metrics=["accuracy"])
images = np.random.default_rng(0).normal(size=(160, 8, 8, 3)).astype(np.float32)
model.fit(images, images[:, 0, :4, 0].argmax(1), 32, epochs=2, validation_split=0.2, verbose=0)
state = [variable.value for variable in model.weights]
