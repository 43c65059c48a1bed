"""Image classifiers from keras.applications, with random weights, as SavedModels."""

from collections.abc import Callable
from typing import Any

import keras
import tf_keras

from .. import models
from ..case import Data
from ..export_saved_model import Servable, keras3_export, saved_model_case, tf_keras_save

application = saved_model_case("application", rtol=2e-3, atol=2e-3)


def classifier(
    d: Data, architecture: Callable[..., Any], side: int, scale: float = 1.0, **options: Any
) -> Servable:
    """`scale` is the spread of the pixels, which some architectures expect to be bytes."""
    is_keras3 = architecture.__module__.startswith("keras")
    k = keras if is_keras3 else tf_keras
    model = architecture(
        weights=None,
        input_tensor=k.Input((side, side, 3), name="image"),
        input_shape=(side, side, 3),
        classes=10,
        classifier_activation=None,
        **options,
    )
    # With their initial statistics, deep networks give every image the same logits.
    for layer in model.layers:
        if isinstance(layer, k.layers.BatchNormalization):
            layer.momentum = 0.0
            layer.epsilon = 0.1
    models.perturb(model, d.floats)(d.floats(8, side, side, 3, scale=scale), training=True)
    save = keras3_export if is_keras3 else tf_keras_save
    return save(model, {"image": d.floats(2, side, side, 3, scale=scale)})


@application
def mobilenet_v2(d: Data) -> Servable:
    """Depthwise convolutions, ReLU6 and uneven padding."""
    return classifier(d, keras.applications.MobileNetV2, 64, alpha=0.35)


@application
def mobilenet_v3(d: Data) -> Servable:
    """Hard swish, and squeeze and excitation."""
    return classifier(d, keras.applications.MobileNetV3Small, 64, scale=100)


@application
def efficientnet_b0(d: Data) -> Servable:
    """Swish with a custom gradient, and a Normalization layer."""
    return classifier(d, keras.applications.EfficientNetB0, 64, scale=100)


@application
def resnet50(d: Data) -> Servable:
    """Bottleneck blocks with 94 MB of weights."""
    return classifier(d, keras.applications.ResNet50, 64)


@application
def densenet121(d: Data) -> Servable:
    """Concatenation and average pooling."""
    return classifier(d, keras.applications.DenseNet121, 64)


@application
def inception_v3(d: Data) -> Servable:
    """Oblong kernels, and average pooling with padding."""
    return classifier(d, keras.applications.InceptionV3, 107)


@application
def convnext_tiny(d: Data) -> Servable:
    """Grouped convolutions, layer norm and exact GELU."""
    return classifier(d, keras.applications.ConvNeXtTiny, 32, scale=100)


@application
def tf_keras_mobilenet(d: Data) -> Servable:
    """Fused batch norm, saved with every layer's traced functions."""
    return classifier(d, tf_keras.applications.MobileNet, 64, alpha=0.25)
