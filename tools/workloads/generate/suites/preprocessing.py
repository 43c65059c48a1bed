"""SavedModels that start with Keras's preprocessing layers."""

import tf_keras

from .. import models
from ..case import Data, byte_strings
from ..export_saved_model import Servable, saved_model_case, tf_keras_save

layers = tf_keras.layers


@saved_model_case("preprocessing")
def text_classifier(d: Data) -> Servable:
    """Raw sentences go through an adapted TextVectorization, whose table is in the checkpoint."""
    vectorize = layers.TextVectorization(output_sequence_length=6)
    vectorize.adapt(["The heart beats twice.", "A valve opens, the chamber fills", "It beats on"])
    text = tf_keras.Input((), dtype="string", name="text")
    x = layers.Embedding(vectorize.vocabulary_size(), 4, mask_zero=True)(vectorize(text))
    model = tf_keras.Model(text, layers.Dense(2, name="logits")(layers.GlobalAveragePooling1D()(x)))
    return tf_keras_save(model, {"text": byte_strings([b"the VALVE beats!", b"no such words"])})


@saved_model_case("preprocessing")
def tabular(d: Data) -> Servable:
    """Look-ups, hashing, buckets and normalization of three columns."""
    city = tf_keras.Input((1,), dtype="string", name="city")
    code = tf_keras.Input((1,), dtype="int64", name="code")
    age = tf_keras.Input((1,), name="age")
    columns = [
        layers.StringLookup(vocabulary=["Oslo", "Lima"], output_mode="one_hot")(city),
        layers.CategoryEncoding(8)(layers.Hashing(8)(city)),
        layers.IntegerLookup(vocabulary=[7, 11], num_oov_indices=2, output_mode="count")(code),
        layers.Discretization([-0.5, 0.5], output_mode="one_hot")(age),
        layers.Normalization(mean=0.5, variance=2.0)(age),
    ]
    model = tf_keras.Model([city, code, age], layers.Dense(2)(layers.Concatenate()(columns)))
    inputs = {
        "city": byte_strings([b"Lima", b"Pune", b"Oslo"])[:, None],
        "code": d.ints(12, 3, 1).astype("int64"),
        "age": d.floats(3, 1),
    }
    return tf_keras_save(models.perturb(model, d.floats), inputs)
