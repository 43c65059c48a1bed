"""Writes a SavedModel and computes its right answers on the CPU."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from .case import Arrays, Artifacts, Case, registrar
from .export_mlir import seeded


@dataclass(frozen=True)
class Servable:
    """How to save a model and what to feed it.

    Answers come from reloading the model, unless it holds TPU ops: then `twin` gives them.
    """

    save: Callable[[str], Any]
    inputs: Arrays
    signature: str = "serving_default"
    twin: Callable[..., Mapping[str, tf.Tensor]] | None = None


def keras3_export(model: Any, inputs: Arrays) -> Servable:
    """Saves with Keras 3's `Model.export`."""
    return Servable(lambda path: model.export(path, verbose=False), inputs)


def tf_keras_save(model: Any, inputs: Arrays) -> Servable:
    """Saves the Keras 2 way, with every layer's traced functions in the library."""
    return Servable(lambda path: model.save(path, save_format="tf"), inputs)


def tidy(path: Path) -> None:
    """Removes the folders that version control would drop anyway."""
    for folder in path.iterdir():
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def _export(case: Case, folder: Path, seed: int) -> Artifacts:
    servable: Servable = case.build(seeded(case.name, seed))
    path = folder / "saved_model"
    servable.save(str(path))
    tidy(path)

    loaded = tf.saved_model.load(str(path))
    signature = loaded.signatures[servable.signature]
    feeds = {name: tf.constant(x) for name, x in servable.inputs.items()}
    for _ in range(case.steps):
        outputs = (servable.twin or signature)(**feeds)
    if (feeds.keys(), outputs.keys()) != (
        signature.structured_input_signature[1].keys(),
        signature.structured_outputs.keys(),
    ):
        raise ValueError("names differ from the saved signature")
    expected = {name: np.asarray(outputs[name]) for name in sorted(outputs)}
    fields = {"model": "saved_model", "signature": servable.signature}
    return Artifacts(fields, servable.inputs, expected)


saved_model_case = registrar(_export)
