"""Selects cases and writes each in a fresh process, so no case depends on an earlier one."""

import argparse
import importlib
import multiprocessing
import os
import shutil
from pathlib import Path

from .case import REGISTRY, Case

FIXTURES = Path(__file__).resolve().parents[3] / "tests" / "models"
MODEL_SUITES = ["preprocessing", "optimizers", "applications", "layers", "idioms"]


def _write_isolated(case: Case, out: Path, seed: int) -> bool:
    folder = out.resolve() / case.name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    child = multiprocessing.get_context("fork").Process(target=case.write, args=(folder, seed))
    child.start()
    child.join()
    if child.exitcode != 0:
        shutil.rmtree(folder)
    return child.exitcode == 0


def main(suites: list[str], default_out: Path) -> int:
    """Writes the cases that the modules named in `suites` register; returns the exit code."""
    parser = argparse.ArgumentParser(description="Write workload cases.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="folder that receives one folder per case")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="case names or tags")
    parser.add_argument("--bench", action="store_true", help="write the large benchmark cases")
    parser.add_argument("--models", action="store_true", help="write the wide set of Keras models")
    parser.add_argument("--fixtures", action="store_true", help="write the models of cargo test")
    args = parser.parse_args()
    if (args.bench or args.models) and args.out is None:
        parser.error("--bench and --models need --out: their cases are too large to commit")

    # Right answers come from TensorFlow's portable kernels, not CPU-specific ones.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
    if args.bench:
        suites = [f"{__package__}.suites.bench"]
    if args.models:
        suites = [f"{__package__}.suites.{name}" for name in MODEL_SUITES]
    if args.fixtures:
        suites, default_out = [f"{__package__}.suites.fixtures"], FIXTURES
    for suite in suites:
        importlib.import_module(suite)

    cases = [case for case in REGISTRY if case.build.__module__ in suites]
    if args.only:
        unknown = set(args.only) - {key for case in cases for key in (case.name, *case.tags)}
        if unknown:
            parser.error(f"no such case or tag: {', '.join(sorted(unknown))}")
        cases = [case for case in cases if set(args.only) & {case.name, *case.tags}]

    failed = 0
    for case in cases:
        written = _write_isolated(case, args.out or default_out, args.seed)
        failed += not written
        print(f"{'wrote ' if written else 'FAILED'} {case.name}", flush=True)
    return 1 if failed else 0
