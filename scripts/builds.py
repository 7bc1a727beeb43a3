"""The commands that build the root presets: demo, test and benchmark."""

import itertools
import sys
from pathlib import Path

from . import ctest
from .shell import ROOT, Environment, output, run, say

DEBUG, RELEASE = "debug-x64", "release-x64"

# These tests make their own builds, so one configuration of ours is enough for them.
ONCE_ONLY_LABELS = "^(module|layers|presets|tool.*|unittest)$"
# Full debug information makes the tool slower to compile and link, and no test reads it.
NO_HOST_DEBUG_INFORMATION = "-DCMAKE_CXX_FLAGS_DEBUG="
LINE_TABLES_ONLY = "-DCMAKE_CXX_FLAGS_DEBUG=-g1"


def configure(preset: str, env: Environment, *options: str, folder: str = "") -> Path:
    """Configures a preset, afresh if ./dev last used its folder with other compilers."""
    build = ROOT / "build" / (folder or preset)
    stamp = build / "dev-compilers.txt"
    compilers = str([env.get(name) for name in ("CC", "CXX", "CUDACXX", "CUDNN_ROOT")])
    unchanged = stamp.exists() and stamp.read_text() == compilers
    fresh = () if unchanged else ("--fresh",)
    run("cmake", "--preset", preset, "-B", build, *fresh, *options, env=env)
    stamp.write_text(compilers)
    return build


def demo(env: Environment) -> None:
    programs = {}
    for preset in (DEBUG, RELEASE):
        build = configure(preset, env, "-DCudaDebug_BUILD_TESTS=OFF", "-DCudaDebug_BUILD_TOOL=OFF")
        run("cmake", "--build", build, "--target", "minidark", env=env)
        programs[preset] = build / "example-project/minidark"
    for program in programs.values():
        run(program, "demo", env=env, cwd=program.parent)

    say("minidark info in each build:")
    columns = [
        [preset, "-" * len(preset), *output(program, "info", env=env).splitlines()]
        for preset, program in programs.items()
    ]
    width = max(map(len, columns[0]))
    for left, right in itertools.zip_longest(*columns, fillvalue=""):
        print(f"{left:{width}}  |  {right}")


def test(env: Environment, everything: bool) -> None:
    listing = (ROOT / "tests/slow.txt").read_text().splitlines()
    slow = [line for line in listing if line and not line.startswith("#")]
    for preset, tool, selection in (
        (DEBUG, "ON", ()),
        (RELEASE, "OFF", ("--label-exclude", ONCE_ONLY_LABELS)),
    ):
        options = (f"-DCudaDebug_BUILD_TOOL={tool}", "-DCudaDebug_WERROR=ON")
        build = configure(preset, env, *options, NO_HOST_DEBUG_INFORMATION, folder=f"test-{preset}")
        run("cmake", "--build", build, env=env)
        left_out = () if everything else ("--exclude-regex", ctest.names_matching(build, slow, env))
        chosen = ("--test-dir", str(build), "--output-on-failure", *selection, *left_out)
        ctest.run_tests(build, *chosen, limits=ctest.MATRIX["limits"], env=env)


def sanitize(env: Environment) -> None:
    build = ROOT / "build/sanitize"
    options = ("-DCMAKE_BUILD_TYPE=Debug", "-DCudaDebug_SANITIZE=ON", "-DCudaDebug_BUILD_TESTS=ON")
    folders = ("-S", "src", "-B", str(build))
    run("cmake", "--fresh", "-G", "Ninja", *folders, *options, LINE_TABLES_ONLY, env=env)
    run("cmake", "--build", build, env=env)
    env = {**env, "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"}
    run("ctest", "--test-dir", build, "--output-on-failure", "--no-tests=error", env=env)


def generated(env: Environment, options: list[str]) -> None:
    run(sys.executable, "-B", "tests/generated/run.py", *options, env=env)


def benchmark(env: Environment) -> None:
    build = configure(RELEASE, env, "-DCudaDebug_BUILD_TOOL=ON")
    run("cmake", "--build", build, "--target", "cuda-debug", env=env)
    run(sys.executable, "benchmarks/module/run.py", env=env)
    run(sys.executable, "benchmarks/tool/run.py", build / "bin/cuda-debug", env=env)
    run(sys.executable, "benchmarks/launcher/rebuilds.py", build / "bin/cuda-debug-nvcc", env=env)
