"""A small language model on NumPy arrays. In its last batch some replicas have no rows."""

import sys

import numpy as np
import tensorflow as tf

strategy = tf.distribute.TPUStrategy(tf.distribute.cluster_resolver.TPUClusterResolver.connect())
layers = tf.keras.layers
VOCABULARY, LENGTH, WIDTH = 20, 6, 8

tf.keras.utils.set_random_seed(0)
with strategy.scope():
    tokens = tf.keras.Input([LENGTH], dtype="int32")
    # The penalty makes the gradient dense, as a TPU's always is. Given a sparse one, Keras 3's Adam
    # squares the parts of a repeated row before it adds them.
    x = layers.Embedding(VOCABULARY, WIDTH, embeddings_regularizer="l2")(tokens)
    y = layers.LayerNormalization()(x)
    x += layers.MultiHeadAttention(2, WIDTH // 2, use_bias=False)(y, y, use_causal_mask=True)
    x += layers.Dense(WIDTH)(layers.Dense(2 * WIDTH, "gelu")(layers.LayerNormalization()(x)))
    model = tf.keras.Model(tokens, layers.Dense(VOCABULARY)(x))
    model.compile(
        tf.keras.optimizers.Adam(), tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    )

text = np.random.default_rng(0).integers(VOCABULARY, size=(35, LENGTH + 1), dtype="int32")
model.fit(text[:, :-1], text[:, 1:], batch_size=16, epochs=2, shuffle=False, verbose=0)
np.savez(sys.argv[1], *model.get_weights())
