"""The measures. Each one's docstring is its heading in the output."""

import re
import shutil
import statistics
from collections.abc import Callable
from pathlib import Path

from builds import (
    HERE,
    MODULE,
    PLAIN,
    REPOSITORY,
    Bench,
    Build,
    CommandError,
    Settings,
    configure_command,
    output_of,
)
from measure import Cost, compare, cost_of, print_costs, print_table
from shapes import SHAPES, SOURCES

FOCUS = "src/gpu/upsample.cu"
DEBUG: Settings = {"CMAKE_BUILD_TYPE": "Debug", "CMAKE_CUDA_ARCHITECTURES": "all-major"}
RELEASE: Settings = DEBUG | {"CMAKE_BUILD_TYPE": "Release"}
PLAIN_DEBUG = PLAIN | DEBUG | {"CMAKE_CUDA_FLAGS_DEBUG": "-g -G"}
THREADS: Settings = {"CMAKE_CUDA_FLAGS": "--threads=0"}


class UnavailableError(Exception):
    """This machine cannot measure the row; the text says why."""


def native(bench: Bench) -> Settings:
    if bench.gpu_architecture is None:
        raise UnavailableError("there is no GPU")
    return {"CMAKE_CUDA_ARCHITECTURES": f"{bench.gpu_architecture}-real"}


def gpu_milliseconds(build: Build, cfg: Path, backend: str) -> float:
    text = build.minidark("bench", str(cfg), "--backend", backend, "--runs", "5")
    return float(re.findall(r"median ([0-9.]+) ms", text)[0])


def gpu(bench: Bench) -> None:
    """GPU time of one pass of a YOLOv3-tiny-shaped network, with the focus on upsample.cu"""
    # A GPU runs only its own architecture's code, so the others need not be built.
    one = native(bench)
    focus = MODULE | DEBUG | one | {"CudaDebug_FOCUS": FOCUS}
    by_hand = {
        "CMAKE_PROJECT_minidark_INCLUDE": str(HERE / "plain/focus_by_hand.cmake"),
        "FOCUS": FOCUS,
    }
    sides = {
        "Release": MODULE | RELEASE | one,
        "plain, all -G": PLAIN_DEBUG | one,
        "by hand, -G on one file": PLAIN | DEBUG | one | by_hand,
        "module, focus": focus,
        "module, focus, no wait after launches": focus
        | {"CMAKE_CUDA_FLAGS": "-DCUDA_DEBUG_SYNC_LAUNCHES=0"},
    }
    builds = bench.prepare("gpu", sides, build=True)
    for name in list(sides)[2:]:
        info = builds[name].minidark("info")
        if "only in upsample.cu" not in info:
            raise CommandError(f"'{name}' is not focused:\n{info}")

    tiny = (REPOSITORY / "example-project/networks/tiny.cfg").read_text()
    columns: dict[str, list[float]] = {}
    for backend, size in (("cuda", 416), ("cuda", 1248), ("cudnn", 416)):
        if not all(backend in build.minidark("info").split() for build in builds.values()):
            print(f"Skipped {backend}: not every side has it\n")
            continue
        cfg = bench.scratch / f"tiny-{size}.cfg"
        cfg.write_text(tiny.replace("=416", f"={size}"))
        turns = [
            [gpu_milliseconds(build, cfg, backend) for build in builds.values()]
            for _ in range(bench.repeats)
        ]
        columns[f"{backend}, {size} px"] = [
            statistics.median(side) for side in zip(*turns, strict=True)
        ]
    print_table(
        ["Side", *columns],
        [
            [
                name,
                *(f"{times[i]:.2f} ms ({times[i] / times[0]:.2f}x)" for times in columns.values()),
            ]
            for i, name in enumerate(sides)
        ],
    )


def edit(bench: Bench) -> None:
    """Edit upsample.cu and rebuild, Debug"""
    sides = {
        "plain, -G, all-major": PLAIN_DEBUG,
        "by hand, one architecture": PLAIN_DEBUG | native(bench),
        "module, as debug-native": MODULE | DEBUG | {"CudaDebug_NATIVE_ONLY": "ON"},
    }

    def edit_and_build(build: Build) -> Cost:
        with (build.source / FOCUS).open("a") as file:
            file.write("// edited\n")
        return cost_of(build.command())

    print_costs(compare(bench.prepare("edit", sides, build=True), bench.repeats, edit_and_build))


def clean_and_build(build: Build) -> Cost:
    output_of(build.command("clean"))
    return cost_of(build.command())


def clean(bench: Bench) -> None:
    """Clean build, Release, all-major"""
    sides = {
        "plain": PLAIN | RELEASE,
        "by hand, --threads 0": PLAIN | RELEASE | THREADS,
        "module": MODULE | RELEASE,
    }
    costs = compare(bench.prepare("clean", sides, build=False), bench.repeats, clean_and_build)
    print_costs(costs)
    limit = costs["plain"].seconds * bench.cores / costs["plain"].cpu_seconds
    print(f"\nWith all {bench.cores} cores busy throughout, plain would be {limit:.2f}x faster.")


def cache(bench: Bench) -> None:
    """Rebuild after a clean with the compiler cache warm, Debug, all-major"""
    if not shutil.which("ccache"):
        raise UnavailableError("ccache is not on PATH")
    launchers = {
        f"CMAKE_{language}_COMPILER_LAUNCHER": "ccache" for language in ("C", "CXX", "CUDA")
    }
    sides = {
        "plain, no cache": PLAIN_DEBUG,
        "by hand, ccache": PLAIN_DEBUG | THREADS | launchers,
        "module": MODULE | DEBUG | {"CudaDebug_COMPILER_CACHE": "AUTO"},
    }
    print_costs(compare(bench.prepare("cache", sides, build=True), bench.repeats, clean_and_build))


def configure(bench: Bench) -> None:
    """CPU time of a first and a later configure of six shapes of project, Debug"""
    debug = {"CMAKE_BUILD_TYPE": "Debug"}
    module = str(REPOSITORY / "cmake/CudaDebugConfig.cmake")
    sides = {"plain": debug, "module": debug | {"CMAKE_PROJECT_TOP_LEVEL_INCLUDES": module}}
    source = bench.scratch / "shape"

    def folder_for(settings: Settings) -> Path:
        return source / ("plain" if settings == debug else "module")

    def configure_afresh(settings: Settings) -> Cost:
        shutil.rmtree(folder_for(settings), ignore_errors=True)
        return configure_again(settings)

    def configure_again(settings: Settings) -> Cost:
        return cost_of(configure_command(source, folder_for(settings), settings))

    table = []
    for shape in SHAPES:
        for size in shape.sizes:
            for name, text in (SOURCES | shape.write(size)).items():
                (source / name).parent.mkdir(parents=True, exist_ok=True)
                (source / name).write_text(text)
            row = [shape.write.__name__, str(size)]
            for measure in (configure_afresh, configure_again):
                costs = compare(sides, bench.repeats, measure)
                plain, ours = (cost.cpu_seconds for cost in costs.values())
                row += [f"{plain:.2f} s", f"{ours / plain:.2f}x"]
            table.append(row)
    print_table(["Shape", "Libraries", "Plain, first", "Module", "Plain, later", "Module"], table)


ROWS: dict[str, Callable[[Bench], None]] = {
    row.__name__: row for row in (gpu, edit, clean, cache, configure)
}
