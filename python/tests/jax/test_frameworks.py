"""Unedited scripts end with the arrays and shardings that they have on eight CPU devices."""

import pickle
from pathlib import Path

import numpy as np
import pytest

HERE = Path(__file__).parent

KEEP_STATE = """
    import pickle, runpy, sys
    import jax, numpy as np

    arrays = jax.tree.leaves(runpy.run_path(sys.argv[1], run_name="__main__")["state"])
    assert {device.platform for it in arrays for device in it.devices()} == {sys.argv[3]}
    tiles = lambda it: (it.sharding.shard_shape(it.shape), str(getattr(it.sharding, "spec", "")))
    with open(sys.argv[2], "wb") as file:
        pickle.dump([(np.asarray(it, np.float32), tiles(it)) for it in arrays], file)
"""


@pytest.mark.parametrize(
    "program",
    [
        HERE.parents[2] / "examples/train_flax.py",
        HERE / "programs/keras_fit.py",
        HERE / "programs/orbax_restore.py",
    ],
    ids=lambda path: path.stem,
)
def test_it_matches_the_cpu(program, script, tmp_path):
    def final_state(platforms, platform):
        kept = tmp_path / platform
        variables = {"JAX_PLATFORMS": platforms, "JAX_DEFAULT_MATMUL_PRECISION": "highest"}
        script(KEEP_STATE, program, kept, platform, **variables)
        return pickle.loads(kept.read_bytes())

    ours, theirs = final_state("systole", "tpu"), final_state("cpu", "cpu")
    assert [tiles for _, tiles in ours] == [tiles for _, tiles in theirs]
    assert any(array.shape != tiles[0] for array, tiles in ours)
    for (actual, _), (expected, _) in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(actual, expected, rtol=0, atol=1e-4 * np.abs(expected).max())
