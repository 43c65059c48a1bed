"""Runs TPU programs on a machine with no TPU."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._errors import SystoleError
    from ._export import export
    from ._install import install
    from ._model import Function, Model, load
    from ._run import run
    from ._strategy import tpu_strategy

__all__ = ["Function", "Model", "SystoleError", "export", "install", "load", "run", "tpu_strategy"]

# Every JAX process imports this package, so each module is loaded when its name is first used.
_MODULES = {
    "Function": "_model",
    "Model": "_model",
    "SystoleError": "_errors",
    "export": "_export",
    "install": "_install",
    "load": "_model",
    "run": "_run",
    "tpu_strategy": "_strategy",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'systole' has no attribute '{name}'")
    if name in ("export", "run", "tpu_strategy"):
        # After `install`, this import needs their modules, which must then not be half loaded.
        importlib.import_module("tensorflow")
    return getattr(importlib.import_module(f"systole.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
