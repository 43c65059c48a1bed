"""Runs a whole function on systole, the host's part included."""

import argparse
import contextlib
import itertools
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any, NoReturn

import numpy as np
import tensorflow as tf

from . import _runtime
from ._errors import SystoleError
from ._export import trace
from ._options import Options, add_flags
from ._program import Program

# A function that is traced again would otherwise draw its first numbers again.
_streams = itertools.count()


def run(function: Callable[..., Any], *args: Any, steps: int = 1, flags: Sequence[str] = ()) -> Any:
    """Calls `function(*args)` on emulated cores, `steps` times, and updates its variables.

    Returns the last call's results, nested as the function nests them, as NumPy arrays. A
    per-replica value becomes a tuple. `flags` are those of `systole run`: `["--precision", "tpu"]`.
    If the run fails, no variable changes. A `tf.function` stays loaded between runs.
    """
    if steps < 1:
        raise SystoleError(f"there must be at least one step, not {steps}", "InvalidArgument")
    chosen = _Flags().parse_args([str(flag) for flag in flags])
    concrete, arguments = trace(function, args)
    programs, options = (
        vars(concrete).setdefault("_systole_programs", {}),
        Options.from_flags(chosen),
    )
    if options not in programs:
        programs[options] = Program(concrete, options, next(_streams))
    program = programs[options]

    loaded = program.loaded()[1]
    if chosen.timeout is not None:
        loaded = loaded.with_timeout(chosen.timeout)
    values = program.read(arguments)
    count = len(concrete.outputs)
    with program.engine.all_or_nothing() if program.engine else contextlib.nullcontext():
        if chosen.restore:
            program.restore(chosen.restore, values)
        for _ in range(steps):
            outputs = program.execute(values, loaded)
            for at, value in zip(program.written, outputs[count:], strict=True):
                values[at] = value
        if chosen.save:
            program.save(chosen.save, values)
    for at in program.variables if chosen.restore else program.written:
        tf.raw_ops.AssignVariableOp(resource=arguments[at], value=values[at])
    return _nest(concrete.structured_outputs, outputs[:count])


class _Flags(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        add_flags(self)
        self.set_defaults(**asdict(_runtime.options))
        self.add_argument("--timeout", type=_seconds)
        self.add_argument("--restore")
        self.add_argument("--save")

    def error(self, message: str) -> NoReturn:
        raise SystoleError(f"flags: {message}", "InvalidArgument")


def _seconds(text: str) -> timedelta:
    if not 0 <= float(text) < timedelta.max.total_seconds():
        raise ValueError(text)
    return timedelta(seconds=float(text))


def _nest(structure: Any, tensors: Sequence[tf.Tensor]) -> Any:
    results = (
        np.array(tf.cast(it, tf.float32) if it.dtype == tf.bfloat16 else it) for it in tensors
    )

    def fill(leaf: Any) -> Any:
        if leaf is None:
            return None
        if isinstance(leaf, tf.Tensor):
            return next(results)
        return tuple(next(results) for _ in tf.nest.flatten(leaf, expand_composites=True))

    return tf.nest.map_structure(fill, structure)
