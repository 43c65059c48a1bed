"""Has TensorFlow find emulated cores, from the moment that it is imported."""

import importlib.abc
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from . import _runtime
from ._errors import SystoleError
from ._options import Options


def install(**options: Any) -> None:
    """Makes this process one with a TPU, as far as TensorFlow can tell.

    Call it before making a resolver or a strategy. It takes `cores`, `threads`, `device`, `tpu`,
    `precision`, `strict` and `seed`. Another call sets them for the steps that are traced later.
    """
    chosen = Options(**options)
    _runtime.with_options(chosen)
    _runtime.options = chosen
    if "tensorflow" in sys.modules:
        _patch_tensorflow()
    elif not any(isinstance(finder, _AfterTensorFlow) for finder in sys.meta_path):
        # Scripts set variables such as TF_USE_LEGACY_KERAS first, so the import must be theirs.
        sys.meta_path.insert(0, _AfterTensorFlow())


def _patch_tensorflow() -> None:
    try:
        from . import _patches

        _patches.apply()
    except (ImportError, AttributeError, TypeError) as error:
        version = sys.modules["tensorflow"].__version__
        raise SystoleError(
            f"TensorFlow {version} has changed a private function that systole replaces: {error}. "
            "systole is tested with TensorFlow 2.22"
        ) from error


class _AfterTensorFlow(importlib.abc.MetaPathFinder):
    """Finds TensorFlow where the other finders do, and patches it when its import ends."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "tensorflow":
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, (it.find_spec(name, path, target) for it in others)), None)
        if spec is not None and spec.loader is not None:
            execute = spec.loader.exec_module

            def execute_and_patch(module: ModuleType) -> None:
                execute(module)
                _patch_tensorflow()

            spec.loader.exec_module = execute_and_patch  # type: ignore[method-assign]
        return spec
