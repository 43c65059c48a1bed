"""The least time in which this machine could take a step."""

import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path

from .runners import output


@dataclass(frozen=True)
class Machine:
    operations_per_second: float
    bytes_per_second: float

    @classmethod
    def measure(cls, threads: int) -> "Machine":
        with tempfile.TemporaryDirectory() as scratch:
            program, source = Path(scratch) / "machine", Path(__file__).with_suffix(".c")
            flags = ["-O3", "-march=native", "-ffp-contract=fast", "-pthread"]
            output(["cc", *flags, source, "-o", program])
            return cls(*map(float, output([program, threads]).split()))

    def or_better(self, other: "Machine") -> "Machine":
        """A shared host has slow spells, and a limit is set by its best moment."""
        return Machine(*map(max, astuple(self), astuple(other)))

    def limit_ms(self, operations: float, bytes_read: int) -> float:
        return 1e3 * max(
            operations / self.operations_per_second, bytes_read / self.bytes_per_second
        )

    def __str__(self) -> str:
        operations, read = self.operations_per_second / 1e9, self.bytes_per_second / 1e9
        return f"{operations:.0f} GFLOP/s, {read:.1f} GB/s"
