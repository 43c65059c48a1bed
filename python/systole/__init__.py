"""Runs TensorFlow TPU programs on a machine with no TPU, through the `systole` command."""

from ._export import export
from ._run import SystoleError, run
from ._strategy import tpu_strategy

__all__ = ["SystoleError", "export", "run", "tpu_strategy"]
