"""Writes a TensorFlow 1 graph, as a SavedModel or frozen, and runs it in a session."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from .case import Arrays, Artifacts, Case, registrar
from .export_mlir import seeded
from .export_saved_model import tidy

v1 = tf.compat.v1


@dataclass(frozen=True)
class Fetches:
    """Arrays for the placeholders of these names, and the tensors to return.

    `file` is `saved_model.pb`, `saved_model.pbtxt`, or the name of a frozen graph.
    """

    inputs: Arrays
    outputs: dict[str, tf.Tensor]
    file: str = "saved_model.pb"


def _save(session: Any, fetches: Fetches, path: Path) -> None:
    """Only the second of three meta graphs is for serving on a CPU or TPU."""
    inputs = {name: session.graph.get_tensor_by_name(f"{name}:0") for name in fetches.inputs}
    signatures = {"serving_default": v1.saved_model.predict_signature_def(inputs, fetches.outputs)}
    options = {
        "assets_collection": v1.get_collection(v1.GraphKeys.ASSET_FILEPATHS),
        "main_op": v1.tables_initializer(),
        "saver": v1.train.Saver(sharded=True),
        "strip_default_attrs": True,
    }
    builder = v1.saved_model.Builder(str(path))
    builder.add_meta_graph_and_variables(session, ["serve"], signatures, **options)
    if fetches.file.endswith(".pb"):
        meta_graphs = builder._saved_model.meta_graphs
        for position, tags in (0, ["train"]), (2, ["serve", "gpu"]):
            meta_graphs.insert(position, v1.MetaGraphDef(meta_info_def={"tags": tags}))
    builder.save(as_text=fetches.file.endswith("txt"))
    tidy(path)


def _export(case: Case, folder: Path, seed: int) -> Artifacts:
    v1.disable_v2_behavior()
    fetches: Fetches = case.build(seeded(case.name, seed))
    with v1.Session(config=v1.ConfigProto(device_count={"CPU": 2})) as session:
        session.run([v1.global_variables_initializer(), v1.tables_initializer()])
        if fetches.file.startswith("saved_model"):
            _save(session, fetches, folder / "saved_model")
            fields = {"model": "saved_model", "signature": "serving_default"}
        else:
            names = [tf.identity(x, name).op.name for name, x in fetches.outputs.items()]
            frozen = v1.graph_util.convert_variables_to_constants(session, session.graph_def, names)
            tf.io.write_graph(frozen, str(folder), fetches.file, fetches.file.endswith("txt"))
            fields = {"model": fetches.file, "function": "main"}
        feeds = {f"{name}:0": x for name, x in fetches.inputs.items()}
        for _ in range(case.steps):
            outputs = session.run(fetches.outputs, feeds)
    return Artifacts(fields, fetches.inputs, {name: np.asarray(x) for name, x in outputs.items()})


graph_case = registrar(_export)
