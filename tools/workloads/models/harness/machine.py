"""The least time in which this machine could take a step."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from .runners import Prepared, output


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

    def limit_ms(self, case: Prepared) -> float:
        computing = case.operations / self.operations_per_second
        return 1e3 * max(computing, case.argument_bytes / self.bytes_per_second)

    def __str__(self) -> str:
        operations, read = self.operations_per_second / 1e9, self.bytes_per_second / 1e9
        return f"{operations:.0f} GFLOP/s, {read:.1f} GB/s"
