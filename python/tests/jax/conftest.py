"""These tests run on systole's eight TPU devices. Eight CPU devices give the right answers."""

import os
import subprocess
import sys
import textwrap

import pytest

os.environ["JAX_PLATFORMS"] = "systole"
os.environ["JAX_NUM_CPU_DEVICES"] = "8"


@pytest.fixture(scope="session", autouse=True)
def the_tpu_is_ours():
    import jax

    assert "systole" in jax.devices("tpu")[0].client.platform_version


@pytest.fixture
def script(tmp_path):
    """Runs source in a process of its own, with more variables in its environment."""

    def run(source, *arguments, check=True, **variables):
        path = tmp_path / "script.py"
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        command = [sys.executable, path, *arguments]
        done = subprocess.run(
            command, env=os.environ | variables, capture_output=True, text=True, timeout=600
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    return run
