"""The on-disk case format and the registry of cases."""

import json
import random
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

Arrays = Mapping[str, np.ndarray]


class Data:
    """Seeded test data."""

    def __init__(self, seed: int, name: str) -> None:
        self.rng = np.random.default_rng([seed, zlib.crc32(name.encode())])
        self.framework_seed = int(self.rng.integers(2**31))
        random.seed(self.framework_seed)

    def floats(self, *shape: int, scale: float = 1.0) -> np.ndarray:
        return np.asarray(scale * self.rng.standard_normal(shape), np.float32)

    def ints(self, high: int, *shape: int, dtype: type = np.int32) -> np.ndarray:
        return np.asarray(self.rng.integers(high, size=shape), dtype)


@dataclass(frozen=True)
class Artifacts:
    """What an exporter found out while writing a model: case.json fields and arrays."""

    fields: dict[str, Any]
    inputs: Arrays
    expected: Arrays | None


@dataclass(frozen=True)
class Case:
    """One program to write. `build` makes it; `export` puts it on disk and computes answers."""

    build: Callable[..., Any]
    export: Callable[["Case", Path, int], Artifacts]
    tags: tuple[str, ...]
    cores: int = 1
    steps: int = 1
    rtol: float = 1e-4
    atol: float = 1e-5

    @property
    def name(self) -> str:
        return self.build.__name__

    def write(self, folder: Path, seed: int) -> None:
        made = self.export(self, folder, seed)
        fields = {**made.fields, "steps": self.steps, "cores": self.cores}
        _save(folder / "inputs.npz", made.inputs)
        if made.expected is not None:
            _save(folder / "expected.npz", made.expected)
            fields |= {"rtol": self.rtol, "atol": self.atol}
        fields |= {"tags": list(self.tags), "about": self.build.__doc__}
        (folder / "case.json").write_text(json.dumps(fields, indent=2) + "\n")


REGISTRY: list[Case] = []


def registrar(export: Callable[[Case, Path, int], Artifacts]) -> Callable[..., Callable[..., Any]]:
    """Makes a decorator that registers a builder; its name and docstring describe the case."""

    def decorator(*tags: str, **options: Any) -> Callable[..., Any]:
        def register(build: Callable[..., Any]) -> Callable[..., Any]:
            REGISTRY.append(Case(build, export, tags, **options))
            return build

        return register

    return decorator


def named(name: str, about: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Names and describes a builder that is one of a family."""

    def rename(build: Callable[..., Any]) -> Callable[..., Any]:
        build.__name__, build.__doc__ = name, about
        return build

    return rename


def _save(path: Path, arrays: Arrays) -> None:
    plain: dict[str, Any] = {key: np.array(value, order="C") for key, value in arrays.items()}
    for key, value in plain.items():
        if value.dtype.kind not in "biufS":
            raise TypeError(f"{key}: {value.dtype} cannot be stored")
        if value.dtype.kind == "f" and not np.isfinite(value).all():
            raise ValueError(f"{key} is not finite")
    np.savez(path, **plain)


def byte_strings(items: list[bytes]) -> np.ndarray:
    """Packs strings into a NumPy 'S' array, whose padding would swallow a trailing NUL."""
    if any(item.endswith(b"\0") for item in items):
        raise ValueError("a string ends in NUL")
    return np.array(items, dtype="S")
