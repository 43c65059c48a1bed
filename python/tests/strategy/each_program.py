"""`each_program.py FOLDER NAME...` runs those of `programs/`, with their results in FOLDER."""

import runpy
import sys
from pathlib import Path

import tensorflow as tf

# TensorFlow's own resolver would ask a cloud's metadata server.
assert not tf.distribute.cluster_resolver.TPUClusterResolver.__module__.startswith("tensorflow")

folder, names = Path(sys.argv[1]), sys.argv[2:]
folder.mkdir()
for name in names:
    sys.argv[1:] = [str(folder / f"{name}.npz")]
    runpy.run_path(str(Path(__file__).parent / "programs" / f"{name}.py"), run_name="__main__")
    tf.keras.backend.clear_session()
