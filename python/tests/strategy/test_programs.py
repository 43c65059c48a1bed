"""Whole TPU scripts, run unedited, against the same scripts under MirroredStrategy."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

HERE = Path(__file__).parent
# bfloat16 has 8 bits, and TensorFlow's CPU kernels round at other places than a TPU does.
TOLERANCES = {"fit": 1e-5, "custom_loop": 1e-5, "transformer": 1e-5, "bfloat16": 1e-2}
ON_SYSTOLE = ["-m", "systole", "--cores", "4"]
ON_MIRRORED_STRATEGY = [HERE / "on_mirrored_strategy.py", "4"]


@pytest.fixture(scope="module", params=["tf_keras", "keras"])
def results(request, tmp_path_factory):
    """Each run has one process for all programs, since imports take much of the time."""
    folder = tmp_path_factory.mktemp(request.param)
    legacy = {"TF_USE_LEGACY_KERAS": "1" if request.param == "tf_keras" else "0"}

    def run(name, runner):
        command = [sys.executable, *runner, HERE / "each_program.py", folder / name, *TOLERANCES]
        subprocess.run(command, env=os.environ | legacy, check=True)
        return {program: dict(np.load(folder / name / f"{program}.npz")) for program in TOLERANCES}

    with ThreadPoolExecutor() as pool:
        return list(pool.map(run, ["systole", "mirrored"], [ON_SYSTOLE, ON_MIRRORED_STRATEGY]))


@pytest.mark.parametrize("program", TOLERANCES)
def test_a_program_trains_as_under_mirrored_strategy(results, program):
    got, wanted = (arrays[program] for arrays in results)
    assert got.keys() == wanted.keys()
    for name in wanted:
        np.testing.assert_allclose(
            got[name], wanted[name], rtol=0, atol=TOLERANCES[program], equal_nan=False, err_msg=name
        )
