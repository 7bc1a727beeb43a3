"""Formats, lints and type-checks every file that git does not ignore."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from . import builds, environment, toolchains
from .shell import JOBS, ROOT, DevError, Environment, output, say

CMAKE = r"(CMakeLists\.txt|\.cmake)$"
C_FAMILY = r"\.(c|cpp|cu|cuh|h|hpp)$"
PYTHON = r"\.py$"

# Each line: the command, and the paths that it is given.
FORMATTERS = (
    ("gersemi --in-place", CMAKE),
    ("clang-format-14 -i", C_FAMILY),
    ("ruff check --quiet --select I --fix", PYTHON),
    ("ruff format --quiet", PYTHON),
)
LINTERS = (
    ("gersemi --check", CMAKE),
    ("clang-format-14 --dry-run --Werror", C_FAMILY),
    ("ruff format --quiet --check", PYTHON),
    ("ruff check --quiet", PYTHON),
    # The two benchmarks each have a run.py, and mypy takes one module of a name.
    ("mypy --no-error-summary", r"^(?!tests/|benchmarks/tool/).*\.py$"),
    ("mypy --no-error-summary", r"^benchmarks/tool/.*\.py$"),
    ("shellcheck -x", r"(^dev|^\.ci/run|\.sh)$"),
    ("actionlint", r"^(\.github/workflows|templates/github)/.*\.yml$"),
)


def format_files(paths: list[str]) -> None:
    _fail_if_any(list(_apply(FORMATTERS, _files(paths))))


def lint_files(paths: list[str], quick: bool, own_cuda: bool) -> None:
    files = _files(paths)
    failed = list(_apply(LINTERS, files))
    if not quick and not _clang_tidy(files, environment.for_tool(own_cuda)):
        failed.append("clang-tidy")
    _fail_if_any(failed)


def _files(paths: list[str]) -> list[str]:
    listing = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths)
    files = [name for name in listing.split("\0") if (ROOT / name).is_file()]
    if not files:
        raise DevError(f"no file of this repository matches {' '.join(paths)}")
    return files


def _apply(commands: tuple[tuple[str, str], ...], files: list[str]) -> Iterator[str]:
    """Runs each command on its files, and yields the commands that fail."""
    env = environment.base()
    toolchains.activate("linters", env)
    for command, pattern in commands:
        if chosen := [name for name in files if re.search(pattern, name)]:
            say(f"{command} ({len(chosen)} files)")
            if subprocess.run([*command.split(), *chosen], cwd=ROOT, env=env).returncode:
                yield command


def _clang_tidy(files: list[str], env: Environment) -> bool:
    """Checks what the root project compiles as C or C++. It cannot read nvcc's commands."""
    options = ["-DCudaDebug_BUILD_TOOL=ON"]
    # CMake leaves out the standard where it is GCC's default, and clang-tidy's default is older.
    options += ["-DCMAKE_CXX_FLAGS=-std=gnu++17"]
    build = builds.configure(builds.DEBUG, env, *options, folder="lint")
    commands = json.loads((build / "compile_commands.json").read_text())
    units = {command["file"] for command in commands if not command["file"].endswith(".cu")}
    wanted = {str(ROOT / name) for name in files}
    chosen = sorted(unit for unit in units if wanted & _sources_of(unit))
    say(f"clang-tidy ({len(chosen)} files)")
    each = ("xargs", "-0", "--no-run-if-empty", "-n1", f"-P{JOBS}")
    tidy = ("clang-tidy", "--quiet", "--extra-arg=-fno-caret-diagnostics", "-p", str(build))
    return not subprocess.run(
        [*each, *tidy], input="\0".join(chosen), text=True, cwd=ROOT
    ).returncode


def _sources_of(unit: str) -> set[str]:
    """A unity file stands for those that it includes, and reads their heavy headers only once."""
    if "/Unity/" not in unit:
        return {unit}
    return set(re.findall(r'#include "(.*)"', Path(unit).read_text()))


def _fail_if_any(failed: list[str]) -> None:
    if failed:
        raise DevError(f"failed: {'; '.join(failed)}. ./dev format fixes what is only layout.")
