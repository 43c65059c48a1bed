"""How a runtime is set up, as keywords and as flags."""

import argparse
from dataclasses import dataclass, fields

from ._errors import SystoleError


@dataclass(frozen=True)
class Options:
    """Each field means what the command's flag of that name does."""

    cores: int | None = None
    threads: int | None = None
    device: str = "emulator"
    tpu: str | None = None
    precision: str = "f32"
    strict: bool = False
    seed: int | None = None

    def __post_init__(self) -> None:
        for name, least in [("cores", 1), ("threads", 1), ("seed", 0)]:
            value = getattr(self, name)
            if value is not None and not least <= value < 2**64:
                raise SystoleError(f"{name} cannot be {value}", "InvalidArgument")

    @staticmethod
    def from_flags(flags: argparse.Namespace) -> "Options":
        return Options(**{field.name: getattr(flags, field.name) for field in fields(Options)})


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--cores", type=int, metavar="N", help="TPU cores (default: 8, or all of a plugin's)")
    add("--threads", type=int, metavar="N", help="compute threads (default: one per processor)")
    add("--device", default=Options.device, help="auto, emulator or pjrt:PATH (default: emulator)")
    add("--tpu", metavar="GENERATION", help="gives each core the HBM of v2, v3, v4, v5e, v5p, v6e")
    add("--precision", default=Options.precision, help="f32, or tpu to round as the hardware does")
    add("--strict", action="store_true", help="fails at what a TPU would pass over, such as a NaN")
    add("--seed", type=int, metavar="N", help="fixes the numbers of random ops that have no seed")
