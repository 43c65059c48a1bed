"""What needs a process of its own: `python -m systole`, imports and signals."""

import signal
import subprocess
import sys
import textwrap

import pytest


def python(*words, **options):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, **options)


def test_importing_the_package_loads_nothing_heavy():
    modules = python("-c", "import sys, systole; print(*sys.modules)", check=True).stdout.split()
    assert not {"tensorflow", "jax", "numpy", "systole._native"} & set(modules)


def test_a_script_is_run_as_python_would_run_it(tmp_path):
    (tmp_path / "neighbour.py").write_text("STATUS = 3")
    (tmp_path / "train.py").write_text(
        "import sys, neighbour\n"
        "print(__name__, sys.argv[1:], 'tensorflow' in sys.modules)\n"
        "sys.exit(neighbour.STATUS)"
    )
    printed = "__main__ ['--cores', '--', '-m'] False\n"
    for script, folder in [([tmp_path / "train.py"], None), (["-m", "train"], tmp_path)]:
        done = python("-m", "systole", "--cores", "2", *script, "--cores", "--", "-m", cwd=folder)
        assert (done.returncode, done.stdout) == (3, printed), done.stderr


@pytest.mark.parametrize(
    "words, cause",
    [(["absent.py"], "no file 'absent.py'"), (["--tpu", "v9", __file__], "v9"), ([], "script")],
)
def test_bad_usage_is_explained(words, cause):
    done = python("-m", "systole", *words)
    assert done.returncode == 2 and cause in done.stderr.splitlines()[-1]


def test_a_changed_tensorflow_is_refused_and_run_needs_no_install():
    script = """
        import pytest, systole, tensorflow as tf
        from tensorflow.python.tpu import tpu

        stock, resolver = tpu.replicate, tf.distribute.cluster_resolver.TPUClusterResolver
        tpu.replicate = lambda computation, inputs: [computation()]
        with pytest.raises(systole.SystoleError, match="has changed a private function"):
            systole.install()
        assert tf.distribute.cluster_resolver.TPUClusterResolver is resolver

        tpu.replicate, strategy = stock, systole.tpu_strategy(2)
        assert systole.run(lambda x: strategy.run(tf.square, [x]), tf.constant(3)) == (9, 9)
    """
    done = python("-c", textwrap.dedent(script))
    assert done.returncode == 0, done.stderr


def test_ctrl_c_stops_an_endless_step():
    script = """
        import sys, systole

        systole.install()
        strategy = systole.tpu_strategy(1)
        import tensorflow as tf

        def forever(x):
            tf.print("running", x, output_stream=sys.stdout)
            return tf.while_loop(lambda x: x > 0, lambda x: [x + 1], [x])

        step = tf.function(lambda x: strategy.run(forever, [x]))
        for call in (step, lambda x: systole.run(step, x)):
            try:
                call(tf.constant(1.0))
            except KeyboardInterrupt:
                print("stopped", flush=True)
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as child:
        try:
            for _ in range(2):
                assert child.stdout.readline() == "running 1\n"
                child.send_signal(signal.SIGINT)
                assert child.stdout.readline() == "stopped\n"
        finally:
            child.kill()


def heed_ctrl_c():
    """A shell's background jobs ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
