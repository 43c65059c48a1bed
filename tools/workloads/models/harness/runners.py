"""Starts the processes that prepare, check and time a case."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

from . import files

Timing = dict[str, float]
TIMEOUT_SECONDS, FEWEST_STEPS, MOST_STEPS = 600, 5, 300


class Failure(Exception):
    """A process failed, or gave a wrong answer."""


def output(command: list[Any], platform: str = "cpu") -> str:
    environment = os.environ | {"JAX_PLATFORMS": platform, "ORT_DISABLE_TELEMETRY": "1"}
    environment |= {"HF_HUB_DISABLE_TELEMETRY": "1", "JAX_ENABLE_COMPILATION_CACHE": "false"}
    if platform != "cpu":  # By default a TPU rounds operands to bf16, and the peers do not.
        environment["JAX_DEFAULT_MATMUL_PRECISION"] = "highest"
    try:
        done = subprocess.run(
            list(map(str, command)),
            env=environment,
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(str(error)) from error
    if done.returncode:
        raise Failure(f"exit status {done.returncode}: {done.stderr.strip()[-600:]}")
    return done.stdout


@cache
def offline() -> list[str]:
    """The prefix that runs a command with no network, or nothing if this system has none."""
    for prefix in (["unshare", "-n"], ["unshare", "-rn"]):
        try:
            output([*prefix, "true"])
        except Failure:
            continue
        return prefix
    return []


def fingerprint(package: str) -> str:
    """Changes with anything that the prepared files depend on."""
    here = Path(__file__).parent
    folders = {here.parent, *map(Path, import_module(package).__path__)}
    sources = {path for folder in folders for path in folder.glob("*.py")}
    sources -= {folder / name for folder in folders for name in ("compare.py", "sanity.py")}
    sources |= {here / name for name in ("files.py", "prepare.py", "to_onnx.py")}
    digest = hashlib.sha256(f"{version('jax')} {version('optax')}".encode())
    for path in sorted(sources):
        digest.update(path.read_bytes())
    return digest.hexdigest()


@dataclass(frozen=True)
class Prepared:
    package: str
    name: str
    folder: Path
    training: bool
    tolerance: float
    operations: float
    argument_bytes: int


def prepare(package: str, name: str, cache_folder: Path) -> Prepared:
    folder, current = cache_folder.resolve() / package / name, fingerprint(package)
    stamp = folder / "fingerprint"
    if not stamp.exists() or stamp.read_text() != current:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        output([sys.executable, "-m", f"{__package__}.prepare", package, name, folder])
        stamp.write_text(current)
        os.sync()  # Writing back in the background would disturb the timings.
    summary = json.loads((folder / files.SUMMARY).read_text())
    del summary["states"]
    return Prepared(package, name, folder, **summary)


class Runner(Protocol):
    def time(self, results: Path | None) -> Timing:
        """Times the case in a new process, and writes a warm call's results if asked to."""


@dataclass
class Worker:
    case: Prepared
    threads: int
    seconds: float
    engine: str
    platform: str = "cpu"

    def time(self, results: Path | None) -> Timing:
        command: list[Any] = [] if self.engine == "jax" else [*offline()]
        command += [sys.executable, "-m", f"{__package__}.worker", self.engine]
        command += [self.case.package, self.case.name, self.case.folder]
        command += ["--threads", self.threads, "--seconds", self.seconds]
        command += ["--results", results] if results else []
        timing: Timing = json.loads(output(command, self.platform).splitlines()[-1])
        return timing


@dataclass
class Command:
    """`systole bench`, which feeds the donated state back as XLA's run does."""

    case: Prepared
    threads: int
    seconds: float
    binary: Path
    program: str
    inputs: str
    steps: int = 0

    def systole(self, verb: str, *flags: Any) -> str:
        program, inputs = self.case.folder / self.program, self.case.folder / self.inputs
        shared = [program, "--inputs", inputs, "--threads", self.threads]
        return output([self.binary, verb, *shared, *flags])

    def bench(self, steps: int) -> Timing:
        timing: Timing = json.loads(self.systole("bench", "--steps", steps, "--json"))
        return timing

    def time(self, results: Path | None) -> Timing:
        # Constants are packed on the second call, so check a later one, unless training moves on.
        if results:
            self.systole("run", "--steps", 1 if self.case.training else 3, "--outputs", results)
        if not self.steps:
            wanted = round(self.seconds * 1e3 / self.bench(2)["min_step_ms"])
            self.steps = min(max(wanted, FEWEST_STEPS), MOST_STEPS)
        return self.bench(self.steps)


def installed_peers() -> list[str]:
    """OpenVINO runs only where it can be cut off from the network."""
    peers = [name for name in ("onnxruntime", "openvino") if find_spec(name)]
    return [name for name in peers if name != "openvino" or offline()]


def time_and_check(runner: Runner, case: Prepared) -> Timing:
    with tempfile.TemporaryDirectory() as scratch:
        results = Path(scratch) / "results.safetensors"
        timing = runner.time(results)
        try:
            error, index = files.worst_error(results, case.folder / files.EXPECTED)
        except (KeyError, ValueError) as mismatch:
            raise Failure(f"wrong results: {mismatch}") from mismatch
    if error > case.tolerance:
        raise Failure(f"result {index} is off by {error:.1e}, over {case.tolerance:.0e}")
    return timing | {"error": error}
