"""Command line: `python -m generate`; `--help` lists the options."""

import sys
from pathlib import Path

from .cli import main

SUITES = [
    "replication",
    "collectives",
    "control_flow",
    "training",
    "host",
    "partitioned",
    "serving",
    "stablehlo",
    "refuse",
]

sys.exit(
    main(
        suites=[f"{__package__}.suites.{name}" for name in SUITES],
        default_out=Path(__file__).resolve().parents[1] / "cases",
    )
)
