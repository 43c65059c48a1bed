"""The process's runtime, which all programs share unless they ask for other options."""

import functools

from . import _native
from ._options import Options

DEFAULT_CORES = 8

# Those that `install` was given.
options = Options()


@functools.cache
def with_options(options: Options) -> _native.Runtime:
    return _native.Runtime(options)


def current() -> _native.Runtime:
    return with_options(options)


def core_count() -> int:
    """How many cores a script finds. Left to itself, the emulator has as many as are asked for."""
    return current().core_count() or DEFAULT_CORES
