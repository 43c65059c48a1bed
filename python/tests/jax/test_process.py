"""What is decided once for a process: the switch, the settings, signals and the cache."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest


def test_it_does_nothing_unless_it_is_asked_for(script):
    source = """
        import sys, systole
        assert not {"jax", "tensorflow", "numpy", "systole._native"} & set(sys.modules)
        import jax
        assert jax.default_backend() == "cpu" and jax.config.jax_platforms == "cpu"
        assert "systole._jax" in sys.modules and "systole._native" not in sys.modules
    """
    assert script(source, JAX_PLATFORMS="cpu").stderr == ""


def test_it_starts_in_silence_and_opens_no_socket(script):
    source = """
        import glob, os, jax
        assert jax.numpy.add(1, 2).device.platform == "tpu"
        assert not any("socket" in os.path.realpath(it) for it in glob.glob("/proc/self/fd/[3-9]*"))
    """
    assert script(source).stderr == ""


@pytest.mark.parametrize(
    "topology, expected",
    [("v3:2x2", "8 TPU v3 [1, 1, 0] 1 15"), ("v4:2x2x4", "16 TPU v4 [1, 1, 3] 0 30")],
)
def test_the_topology_chooses_the_slice(script, topology, expected):
    source = """
        import jax
        jax.make_mesh((2, jax.device_count() // 2), ("x", "y"))
        last = jax.devices()[-1]
        gib = last.memory_stats()["bytes_limit"] >> 30
        print(jax.device_count(), last.device_kind, last.coords, last.core_on_chip, gib)
    """
    assert script(source, SYSTOLE_TOPOLOGY=topology).stdout.strip() == expected


def test_a_bad_setting_is_named(script):
    done = script("import jax; jax.devices()", check=False, SYSTOLE_TOPOLOGY="v5e:32x32")
    assert "SYSTOLE_TOPOLOGY: a slice has at most 256 chips" in done.stderr


def test_several_processes_are_refused(script):
    source = """
        from jax._src import xla_bridge
        xla_bridge.backends()
        xla_bridge.make_pjrt_c_api_client("tpu", {"node_id": 0, "num_nodes": 2})
    """
    assert "whole slice in one process" in script(source, check=False).stderr


def test_strict_mode_names_the_users_line(script):
    source = """\
        import jax, jax.numpy as jnp
        @jax.jit
        def f(x):
            y = x - 2
            return jnp.linalg.norm(jnp.sqrt(y))
        print(f(jnp.arange(4.0)))
    """
    assert script(source).stdout == "nan\n"
    error = script(source, check=False, SYSTOLE_STRICT="1").stderr
    assert re.search(r"script.py:5: .*sqrt.*first NaN", error), error


def test_the_timeline_has_a_track_for_each_core(script, tmp_path):
    source = "import jax, numpy; jax.pmap(lambda x: jax.lax.psum(x, 'i'), 'i')(numpy.ones(8))"
    script(source, SYSTOLE_TRACE=str(tmp_path / "trace.json"))
    events = json.loads((tmp_path / "trace.json").read_bytes())["traceEvents"]
    tracks = {event["args"]["name"] for event in events if event["ph"] == "M"}
    assert tracks == {"host", *(f"TPU core {core}" for core in range(8))}
    assert {"compile", "execute", "kernel", "transfer"} <= {event.get("cat") for event in events}


def test_the_persistent_cache_is_read_by_the_next_process(script, tmp_path):
    source = """
        import jax, numpy as np
        jax.monitoring.register_event_listener(lambda it, **_: "cache_hits" in it and print("hit"))
        mesh = jax.make_mesh((8,), ("x",), (jax.sharding.AxisType.Auto,))
        x = jax.device_put(np.arange(8), jax.NamedSharding(mesh, jax.P("x")))
        y = jax.jit(lambda x: x * 3)(x)
        print(y, y.sharding.spec)
    """
    cache = {
        "JAX_COMPILATION_CACHE_DIR": str(tmp_path / "cache"),
        "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
    }
    first, second = script(source, **cache), script(source, **cache)
    assert first.stdout.startswith("[ 0  3  6  9 12 15 18 21]") and "'x'" in first.stdout
    assert (second.stdout, first.stderr, second.stderr) == ("hit\n" + first.stdout, "", "")


@pytest.mark.parametrize("spinner", ["spin", "one_of_eight_spins"])
def test_ctrl_c_stops_an_endless_loop(spinner):
    source = """if True:
        import signal, sys, jax, jax.numpy as jnp
        signal.signal(signal.SIGINT, signal.default_int_handler)

        def spin(x):
            jax.debug.callback(lambda: print("started", flush=True))
            return jax.lax.while_loop(lambda it: it[0] > 0, lambda it: jnp.cos(it) + 2, x)

        x = jnp.zeros((8, 1 << 16)).at[7].set(1)
        try:
            jax.jit(spin)(x[7]) if sys.argv[1] == "spin" else jax.pmap(spin)(x)
        except KeyboardInterrupt:
            print("stopped", jnp.add(1, 2))
    """
    command = [sys.executable, "-c", source, spinner]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            for _ in range(1 if spinner == "spin" else 8):
                assert process.stdout.readline() == "started\n"
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(1)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=120)[0] == "stopped 3\n"
        finally:
            process.kill()


def test_the_recipe_in_the_manual_passes(tmp_path):
    page = (Path(__file__).parents[3] / "docs/jax.md").read_text(encoding="utf-8")
    files = re.findall(r"```python\n# (\w+\.py)\n(.*?)```", page, re.S)
    assert len(files) == 2
    for name, source in files:
        (tmp_path / name).write_text(source, encoding="utf-8")
    bare = {name: value for name, value in os.environ.items() if not name.startswith("JAX_")}
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, env=bare, check=True)
