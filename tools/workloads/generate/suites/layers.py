"""Recurrent, attention and other Keras layers: each network is served, and trained on TPU."""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tf_keras

from .. import models
from ..case import Data, named
from ..export_mlir import Program, mlir_case
from ..export_saved_model import Servable, keras3_export, saved_model_case, tf_keras_save
from ..targets import Target

BATCH, LENGTH, VOCABULARY, CLASSES = 4, 7, 20, 3
Network = Callable[[Any, Any], Any]


def network(make_input: Callable[[Data], np.ndarray]) -> Callable[[Network], None]:
    """Registers four cases for a function from a Keras module and an input to features."""

    def register(body: Network) -> None:
        _register(body, make_input, keras, "keras3", keras3_export)
        _register(body, make_input, tf_keras, "tf_keras", tf_keras_save)

    return register


def _register(
    body: Network,
    make_input: Callable[[Data], np.ndarray],
    k: Any,
    version: str,
    save: Callable[..., Servable],
) -> None:
    def build(x: np.ndarray) -> Any:
        entry = k.Input(x.shape[1:], dtype=x.dtype.name, name="x")
        return k.Model(entry, k.layers.Dense(CLASSES, name="logits")(body(k, entry)))

    @saved_model_case("layers", rtol=1e-3, atol=1e-4)
    @named(f"{version}_{body.__name__}", f"{body.__doc__} Served.")
    def served(d: Data) -> Servable:
        x = make_input(d)
        return save(models.perturb(build(x), d.floats), {"x": x})

    @mlir_case("layers", cores=2, steps=2, rtol=1e-3, atol=1e-4)
    @named(f"{version}_{body.__name__}_training", f"{body.__doc__} Trained on two replicas.")
    def trained(t: Target, d: Data) -> Program:
        x, strategy = make_input(d), t.strategy(2, packed=False)
        with strategy.scope():
            train = models.replica_step(build(x), k.optimizers.SGD(0.1))
        return Program(models.global_step(strategy, train), [x, d.ints(CLASSES, BATCH)])


def padded_tokens(d: Data) -> np.ndarray:
    """Sentences of several lengths, padded with zeros."""
    lengths = np.array([LENGTH, 2, 5, 1])
    return (1 + d.ints(VOCABULARY - 1, BATCH, LENGTH)) * (np.arange(LENGTH) < lengths[:, None])


def embed(k: Any, tokens: Any) -> Any:
    initializer = k.initializers.RandomNormal(stddev=1.0, seed=1)
    return k.layers.Embedding(VOCABULARY, 8, initializer, mask_zero=True)(tokens)


@network(padded_tokens)
def masked_lstm(k: Any, tokens: Any) -> Any:
    """A bidirectional LSTM under another LSTM, over padded sentences."""
    x = k.layers.Bidirectional(k.layers.LSTM(6, return_sequences=True))(embed(k, tokens))
    return k.layers.LSTM(5)(x)


@network(padded_tokens)
def masked_gru(k: Any, tokens: Any) -> Any:
    """A GRU and a backward simple RNN, over padded sentences."""
    x = k.layers.GRU(6, return_sequences=True)(embed(k, tokens))
    return k.layers.SimpleRNN(5, go_backwards=True)(x)


@network(padded_tokens)
def masked_attention(k: Any, tokens: Any) -> Any:
    """Causal multi-head attention and masked pooling, over padded sentences."""
    x = embed(k, tokens)
    attended = k.layers.MultiHeadAttention(2, 4)(x, x, use_causal_mask=True)
    x = k.layers.LayerNormalization()(k.layers.Add()([x, attended]))
    return k.layers.GlobalAveragePooling1D()(x)


@network(padded_tokens)
def classic_attention(k: Any, tokens: Any) -> Any:
    """Luong's and Bahdanau's attention, over padded sentences."""
    x = embed(k, tokens)
    y = k.layers.Attention(use_scale=True)([x, x])
    return k.layers.GlobalAveragePooling1D()(k.layers.AdditiveAttention()([y, x]))


@network(lambda d: d.floats(BATCH, 3, 6, 6, 2))
def video(k: Any, frames: Any) -> Any:
    """A convolutional LSTM, then convolution and pooling in three dimensions."""
    x = k.layers.ConvLSTM2D(3, 3, padding="same", return_sequences=True)(frames)
    x = k.layers.MaxPooling3D((1, 2, 2))(k.layers.Conv3D(4, 2, activation="elu")(x))
    x = k.layers.Conv3DTranspose(2, 2, strides=2)(x)
    return k.layers.Flatten()(k.layers.AveragePooling3D(2)(x))


@network(lambda d: d.floats(BATCH, 12, 12, 4))
def encoder_decoder(k: Any, image: Any) -> Any:
    """Separable, dilated and transposed convolutions, group norm, and both kinds of upsampling."""
    x = k.layers.SeparableConv2D(8, 3, strides=2, padding="same", activation="selu")(image)
    x = k.layers.GroupNormalization(2)(k.layers.Conv2D(4, 3, dilation_rate=2, padding="same")(x))
    x = k.layers.AveragePooling2D(3, 2, padding="same")(k.layers.PReLU(shared_axes=[1, 2])(x))
    x = k.layers.Conv2DTranspose(4, 3, strides=2, padding="same", activation="softplus")(x)
    both = [k.layers.UpSampling2D(interpolation=kind)(x) for kind in ("nearest", "bilinear")]
    x = k.layers.Cropping2D(((1, 2), (0, 3)))(k.layers.Concatenate()([*both, image]))
    return k.layers.GlobalMaxPooling2D()(k.layers.LeakyReLU()(x))


@network(lambda d: d.floats(BATCH, 16, 3))
def waveform(k: Any, samples: Any) -> Any:
    """Causal, depthwise and transposed convolutions in one dimension, and merging layers."""
    x = k.layers.Conv1D(6, 3, padding="causal", dilation_rate=2, activation="softsign")(samples)
    x = k.layers.MaxPooling1D(2)(k.layers.DepthwiseConv1D(3, depth_multiplier=2)(x))
    x = k.layers.UpSampling1D()(k.layers.Conv1DTranspose(4, 2, activation="swish")(x))
    y = k.layers.TimeDistributed(k.layers.Dense(4, activation="tanh"))(x)
    x = k.layers.Dot(1, normalize=True)([k.layers.Maximum()([x, y]), k.layers.Multiply()([x, y])])
    return k.layers.Flatten()(k.layers.UnitNormalization()(k.layers.Permute((2, 1))(x)))
