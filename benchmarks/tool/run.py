#!/usr/bin/env python3
"""Measures how cuda-debug scales: benchmarks/tool/run.py <a Release cuda-debug>.

Prints a Markdown table, and exits with 1 if a target is missed. Needs Linux, CMake and nvcc.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import inputs

REPOSITORY = Path(__file__).resolve().parents[2]
SMALL, LARGE = 5_000, 50_000
LOG_MEGABYTES = 500
LINEAR = 1.25 * LARGE / SMALL


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


@dataclass(frozen=True)
class Row:
    measure: str
    detail: str
    value: float
    limit: float


def run(command: list[str | Path], status: int) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        output = process.stdout.read().decode()
        _, waited, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(waited) != status:
        sys.exit(f"{command} did not exit with {status}:\n{output}")
    seconds = time.perf_counter() - start
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, output)


def find(command: list[str | Path], rule: str, repeats: int) -> Cost:
    """The cheapest of several runs, each of which must find the planted fault and nothing else."""
    costs = [run([*command, "--format", "json"], status=1) for _ in range(repeats)]
    for cost in costs:
        rules = [finding["rule"] for finding in json.loads(cost.output)["findings"]]
        if rules != [rule]:
            sys.exit(f"{command} found {rules}, not {rule}")
    return min(costs, key=lambda cost: cost.cpu_seconds)


def audit_scaling(tool: Path, scratch: Path, repeats: int) -> Iterator[Row]:
    small, large = (
        find([tool, "audit", *inputs.write_databases(scratch, count)], "macro-differs", repeats)
        for count in (SMALL, LARGE)
    )
    span = f"{SMALL:,} to {LARGE:,} compiles"
    yield Row(
        f"`audit` CPU time, {span}",
        f"{small.cpu_seconds:.2f} s, {large.cpu_seconds:.2f} s",
        large.cpu_seconds / small.cpu_seconds,
        LINEAR,
    )
    yield Row(
        f"`audit` peak memory, {span}",
        f"{small.megabytes:.0f} MB, {large.megabytes:.0f} MB",
        large.megabytes / small.megabytes,
        LINEAR,
    )


def large_log(tool: Path, scratch: Path) -> Iterator[Row]:
    log = inputs.write_log(scratch, LOG_MEGABYTES)
    cost = find([tool, "explain", log], "separable-compilation-off", repeats=1)
    log.unlink()
    yield Row(
        f"`explain` peak memory in MB, {LOG_MEGABYTES} MB log",
        f"{cost.cpu_seconds:.1f} s of CPU",
        cost.megabytes,
        100,
    )


def source_folder(tool: Path, scratch: Path, repeats: int) -> Iterator[Row]:
    project = REPOSITORY / "example-project"
    plain, audits = [], []
    for repeat in range(repeats):
        plain.append(
            [
                run(
                    [
                        "cmake",
                        "-S",
                        project,
                        "-B",
                        scratch / f"{name}{repeat}",
                        f"-DCMAKE_BUILD_TYPE={name}",
                    ],
                    0,
                )
                for name in ("Debug", "Release")
            ]
        )
        audits.append(run([tool, "audit", project], status=0))
    for label, field in (("wall time", "seconds"), ("CPU time", "cpu_seconds")):
        both = min(sum(getattr(cost, field) for cost in pair) for pair in plain)
        audit = min(getattr(cost, field) for cost in audits)
        yield Row(
            f"`audit` of minidark's source over two plain configures, {label}",
            f"{audit:.1f} s, {both:.1f} s",
            audit / both,
            1.2,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    tool, repeats = arguments.tool.resolve(), arguments.repeats
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        rows = [
            *large_log(tool, scratch),
            *audit_scaling(tool, scratch, repeats),
            *source_folder(tool, scratch, repeats),
        ]
    print("| Measure | Result | At most | From |\n| --- | --- | --- | --- |")
    for row in rows:
        missed = " **missed**" if row.value > row.limit else ""
        print(f"| {row.measure} | {row.value:.2f}{missed} | {row.limit:g} | {row.detail} |")
    return int(any(row.value > row.limit for row in rows))


if __name__ == "__main__":
    sys.exit(main())
