"""Times commands side by side, and prints the tables."""

import contextlib
import os
import statistics
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from builds import output_of

SAMPLE_SECONDS = 0.1
Side = TypeVar("Side")


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def descendants_memory() -> int:
    """The resident memory of every process below this one, added up."""
    children: dict[int, list[tuple[int, int]]] = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError):  # It has just ended.
            fields = stat.read_bytes().rpartition(b")")[2].split()
            children.setdefault(int(fields[1]), []).append((int(stat.parent.name), int(fields[21])))

    def pages_below(parent: int) -> int:
        return sum(pages + pages_below(child) for child, pages in children.get(parent, []))

    return pages_below(os.getpid()) * os.sysconf("SC_PAGE_SIZE")


def children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def cost_of(command: list[str]) -> Cost:
    def timed() -> float:
        start = time.perf_counter()
        output_of(command)
        return time.perf_counter() - start

    cpu_before = children_cpu_seconds()
    peak = 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(timed)
        while not wait([running], SAMPLE_SECONDS).done:
            peak = max(peak, descendants_memory())
    return Cost(running.result(), children_cpu_seconds() - cpu_before, peak)


def compare(
    sides: Mapping[str, Side], repeats: int, step: Callable[[Side], Cost]
) -> dict[str, Cost]:
    """Lets the sides take turns, so that a busy moment does not fall on one alone."""
    samples: dict[str, list[Cost]] = {name: [] for name in sides}
    for _ in range(repeats):
        for name, side in sides.items():
            samples[name].append(step(side))
    return {
        name: Cost(
            statistics.median(cost.seconds for cost in costs),
            statistics.median(cost.cpu_seconds for cost in costs),
            max(cost.peak_bytes for cost in costs),
        )
        for name, costs in samples.items()
    }


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def print_costs(costs: dict[str, Cost]) -> None:
    baseline = next(iter(costs.values())).seconds
    print_table(
        ["Side", "Time", "Speed-up", "CPU time", "Peak memory"],
        [
            [
                name,
                f"{cost.seconds:.2f} s",
                f"{baseline / cost.seconds:.2f}x",
                f"{cost.cpu_seconds:.1f} s",
                f"{cost.peak_bytes / 2**20:.0f} MiB",
            ]
            for name, cost in costs.items()
        ],
    )
