"""Rewrites tests/ops/FAMILY.mlir. Run it from tools/: python -m op_cases [FAMILY ...]"""

import argparse
import importlib
import pkgutil
from pathlib import Path

from . import families
from .case import reseed
from .record import record

DESTINATION = Path(__file__).resolve().parents[2] / "tests" / "ops"


def main() -> None:
    known = [module.name for module in pkgutil.iter_modules(families.__path__)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(known))
    failures = 0
    for family in parser.parse_args().families or known:
        reseed()
        modules = []
        for case in importlib.import_module(f"{families.__name__}.{family}").cases():
            try:
                modules.append(record(case))
            except Exception as error:
                failures += 1
                print(f"{family}: {case.name}: {str(error).strip()[-400:]}")
        header = f"// Written by `python -m op_cases {family}`, with TensorFlow's answers.\n"
        (DESTINATION / f"{family}.mlir").write_text(header + "// -----\n".join(modules))
        print(f"{family}: {len(modules)} cases")
    raise SystemExit(failures > 0)


main()
