"""Writes a case's arrays, programs and XLA:CPU's answers: `prepare PACKAGE NAME FOLDER`."""

import json
import pickle
import shutil
import sys
from functools import partial
from pathlib import Path

import jax
import numpy as np

from ..case import Arguments, Case
from . import catalog, files
from .to_onnx import to_onnx


def write_with_constants(case: Case, arguments: Arguments, folder: Path) -> None:
    weights, *feeds = arguments
    files.write(folder / files.FEEDS, "arg", jax.tree.leaves(feeds))
    closed = partial(case.step, jax.device_put(weights))
    exported = jax.export.export(jax.jit(closed, donate_argnums=0, keep_unused=True))(*feeds)
    (folder / files.EXPORT).write_bytes(exported.serialize())
    if case.onnx:
        shutil.copyfile(case.onnx(), folder / files.ONNX)
    else:
        (folder / files.ONNX).write_bytes(to_onnx(case.step, arguments).SerializeToString())


def prepare(case: Case, folder: Path) -> None:
    arguments = jax.tree.map(np.asarray, case.arguments())
    leaves, tree = jax.tree.flatten(arguments)
    files.write(folder / files.ARGUMENTS, "arg", leaves)
    (folder / files.TREE).write_bytes(pickle.dumps(tree))

    lowered = jax.jit(case.step, donate_argnums=1, keep_unused=True).lower(*arguments)
    (folder / files.MODULE).write_text(lowered.as_text())
    results = lowered.compile()(*jax.tree.map(jax.numpy.array, arguments))
    files.write(folder / files.EXPECTED, "result", jax.tree.leaves(results))
    if not case.training:
        write_with_constants(case, arguments, folder)

    summary = {
        "training": case.training,
        "tolerance": case.tolerance,
        "operations": lowered.cost_analysis()["flops"],
        "argument_bytes": sum(leaf.nbytes for leaf in leaves),
        "states": len(jax.tree.leaves(arguments.state)),
    }
    (folder / files.SUMMARY).write_text(json.dumps(summary))


if __name__ == "__main__":
    prepare(catalog.load(sys.argv[1], sys.argv[2]), Path(sys.argv[3]))
