"""Times systole beside XLA:CPU, ONNX Runtime and OpenVINO. Ratios above 1 favour systole."""

import argparse
import json
import os
import statistics
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .harness import catalog, files, runners
from .harness.machine import Machine
from .harness.runners import Command, Failure, Prepared, Runner, Timing, Worker

PEERS = ("xla", "onnxruntime", "openvino")
ENGINES, RATIOS = (*PEERS, "systole"), ("vs xla", "vs best", "first call")
COLUMNS = (*ENGINES, "weights as", *RATIOS)
# A route that is this many times as slow as the other is not timed again.
HOPELESS = 2


@dataclass
class Row:
    """One model's figures. systole's routes go by how they get the weights."""

    rounds: dict[str, list[Timing]] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    step_ms: dict[str, float] = field(default_factory=dict)
    first_call_ms: dict[str, float] = field(default_factory=dict)
    work: tuple[float, int] = (0, 0)  # Operations, and bytes to read.
    route: str = ""
    ratios: dict[str, float] = field(default_factory=dict)

    def median(self, runner: str, figure: str) -> float:
        return statistics.median(timing[figure] for timing in self.rounds[runner])

    def conclude(self) -> None:
        self.step_ms = {name: self.median(name, "median_step_ms") for name in self.rounds}
        self.first_call_ms = {name: self.median(name, "first_call_ms") for name in self.rounds}
        routes = [name for name in self.step_ms if name not in PEERS]
        if not routes or "xla" not in self.step_ms:
            return
        self.route = min(routes, key=self.step_ms.__getitem__)
        ours = self.step_ms["systole"] = self.step_ms[self.route]
        self.first_call_ms["systole"] = self.first_call_ms[self.route]
        self.ratios = {
            "vs xla": self.step_ms["xla"] / ours,
            "vs best": min(self.step_ms[name] for name in PEERS if name in self.step_ms) / ours,
            "first call": self.first_call_ms["xla"] / self.first_call_ms["systole"],
        }

    def cells(self) -> dict[str, str]:
        cells = dict.fromkeys(self.failures, "failed") | {"weights as": self.route or "failed"}
        return cells | {name: f"{x:.2f}" for name, x in (self.step_ms | self.ratios).items()}


def contenders(case: Prepared, options: argparse.Namespace) -> dict[str, Runner]:
    shared = (case, options.threads, options.seconds)
    found: dict[str, Runner] = {"xla": Worker(*shared, "jax")}
    if options.plugin:
        found["arguments"] = Worker(*shared, "jax", options.plugin)
    else:
        binary = options.bin.resolve()
        found["arguments"] = Command(*shared, binary, files.MODULE, files.ARGUMENTS)
        if not case.training:
            found["constants"] = Command(*shared, binary, files.EXPORT, files.FEEDS)
    if not case.training and not options.xla_only:
        found |= {peer: Worker(*shared, peer) for peer in runners.installed_peers()}
    return found


def measure(name: str, options: argparse.Namespace) -> Row:
    row = Row()
    try:
        case = runners.prepare(options.package, name, options.cache)
    except Failure as failure:
        row.failures["preparing"] = str(failure)
        return row
    row.work, running = (case.operations, case.argument_bytes), contenders(case, options)
    for index in range(options.rounds):
        for label, runner in list(running.items())[:: -1 if index % 2 else 1]:
            try:
                timing = runner.time(None) if index else runners.time_and_check(runner, case)
            except Failure as failure:
                row.failures[label] = str(failure)
                row.rounds.pop(label, None)
                del running[label]
            else:
                row.rounds.setdefault(label, []).append(timing)
        routes = {x: row.median(x, "median_step_ms") for x in running if x not in PEERS}
        for route, step in routes.items():
            if step > HOPELESS * min(routes.values()):
                del running[route]
    row.conclude()
    return row


def summarize(rows: dict[str, Row]) -> tuple[dict[str, object], str]:
    ratios = {name: row.ratios for name, row in rows.items() if row.ratios}
    failed = [name for name, row in rows.items() if row.failures]
    note = f"; FAILURES in {', '.join(failed)}" if failed else ""
    if not ratios:
        return {"failed": failed}, f"nothing was compared{note}"
    means = {
        column: statistics.geometric_mean(ratio[column] for ratio in ratios.values())
        for column in RATIOS
    }
    lowest, worst = min((ratio["vs best"], name) for name, ratio in ratios.items())
    line = "geometric means: " + ", ".join(f"{column} {x:.2f}" for column, x in means.items())
    summary: dict[str, object] = {"means": means, "worst": {worst: lowest}, "failed": failed}
    return summary, f"{line}; worst {lowest:.2f} ({worst}){note}"


def parse_options() -> argparse.Namespace:
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "systole-models"
    parser = argparse.ArgumentParser(description=__doc__)
    route = parser.add_mutually_exclusive_group(required=True)
    route.add_argument("--bin", type=Path, metavar="PATH", help="time `PATH bench`")
    route.add_argument(
        "--plugin",
        nargs="?",
        const="systole",
        metavar="PLATFORM",
        help="time the jitted function with JAX_PLATFORMS=systole; `cpu` shows the noise",
    )
    parser.add_argument("--package", default=__package__, help="the package that has the cases")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the cases to run")
    parser.add_argument("--xla-only", action="store_true", help="leave out the ONNX peers")
    parser.add_argument("--rounds", type=int, default=3, help="alternations; medians are kept")
    parser.add_argument("--seconds", type=float, default=0.7, help="of steps in each process")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--cache", type=Path, default=cache, help="where prepared cases are kept")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write every figure here")
    options = parser.parse_args()
    if unknown := set(options.only or ()) - set(catalog.names(options.package)):
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    return options


def print_line(name: str, cells: dict[str, str], columns: tuple[str, ...] = COLUMNS) -> None:
    print(f"{name:17}" + "".join(f"{cells.get(column, '-'):>12}" for column in columns), flush=True)


def print_first_calls_and_limits(rows: dict[str, Row], machine: Machine) -> None:
    columns = (*ENGINES, "step limit")
    print_line("first call, ms", {column: column for column in columns}, columns)
    for name, row in rows.items():
        figures = row.first_call_ms | {columns[-1]: machine.limit_ms(*row.work)}
        print_line(name, {column: f"{x:.1f}" for column, x in figures.items()}, columns)
    print(f"this machine at its best: {machine}")


def main() -> int:
    options = parse_options()
    if hasattr(os, "sched_setaffinity"):  # XLA starts a thread for each processor it may use.
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: options.threads])

    machine = Machine.measure(options.threads)
    print_line("step, ms", {column: column for column in COLUMNS})
    rows: dict[str, Row] = {}
    for name in options.only or catalog.names(options.package):
        row = rows[name] = measure(name, options)
        machine = machine.or_better(Machine.measure(options.threads))
        print_line(name, row.cells())
        for label, message in row.failures.items():
            print(f"{name}, {label}: {message}", file=sys.stderr)

    print_first_calls_and_limits(rows, machine)
    summary, line = summarize(rows)
    print(line)
    if options.json:
        models = {name: asdict(row) for name, row in rows.items()}
        report = summary | {"machine": asdict(machine), "models": models}
        options.json.write_text(json.dumps(report, indent=1) + "\n")
    return int(any(row.failures for row in rows.values()))


if __name__ == "__main__":
    sys.exit(main())
