"""Builds, tests and lints this repository.

Uses what is installed. What is missing comes from Debian's packages, or goes from conda-forge and
PyPI into ~/.cache/cuda-debug-dev (or below XDG_CACHE_HOME).
"""

import argparse
import subprocess
import sys

from . import builds, environment, lint, matrix, packages, presets
from .shell import DevError, say


def row(name: str) -> str:
    if name not in matrix.ROWS:
        raise argparse.ArgumentTypeError(f"no row '{name}'; choose from {', '.join(matrix.ROWS)}")
    return name


def parse_arguments() -> argparse.Namespace:
    # Given to every parser, so that the option may stand before or after the command.
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--own-cuda",
        action="store_true",
        default=argparse.SUPPRESS,
        help="ignore the installed CUDA toolkit; install nvcc, cuBLAS and cuDNN from conda-forge",
    )
    parser = argparse.ArgumentParser(prog="./dev", description=__doc__, parents=[shared])
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, summary: str, add_help: bool = True) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=summary, description=summary, parents=[shared], add_help=add_help
        )

    add("demo", "build minidark in Debug and Release, run both and compare them")
    tester = add("test", "build, and run the quick tests of every part")
    tester.add_argument("--all", action="store_true", help="also those of tests/slow.txt")
    add("sanitize", "run the tool's tests under AddressSanitizer and UBSan")
    add("benchmark", "run the module's and the tool's benchmarks")
    add("presets", "write the list in scripts/presets.py into the presets files")
    packer = add("package", "build the wheels, archives and Debian package in build/packages/dist")
    packer.add_argument("platform", nargs="?", choices=packages.PLATFORMS, help="default: both")
    linter = add("lint", "check layout, lint and type-check")
    linter.add_argument("paths", nargs="*", metavar="PATH", help="default: everything")
    linter.add_argument("--quick", action="store_true", help="leave out clang-tidy")
    formatter = add("format", "lay out CMake, C, C++, CUDA and Python files in place")
    formatter.add_argument("paths", nargs="*", metavar="PATH", help="default: everything")
    rows = add("matrix", "run the module's tests on the toolchains of tests/matrix.json")
    rows.add_argument("rows", nargs="*", type=row, metavar="ROW", help=", ".join(matrix.ROWS))
    exports = add("env", 'print an environment, for eval "$(./dev env)"')
    exports.add_argument("row", nargs="?", type=row, metavar="ROW", help="default: that of test")
    # Its other options, --help among them, belong to tests/generated/run.py.
    sweep = add("generated", "compare generated projects with and without the module", False)
    sweep.add_argument("--row", type=row)
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command != "generated":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    arguments.rest = rest
    return arguments


def dispatch(arguments: argparse.Namespace) -> None:
    own_cuda = "own_cuda" in arguments
    match arguments.command:
        case "demo":
            builds.demo(environment.for_building(own_cuda))
        case "test":
            builds.test(environment.for_testing(own_cuda), arguments.all)
        case "sanitize":
            builds.sanitize(environment.for_testing(own_cuda))
        case "benchmark":
            builds.benchmark(environment.for_tool(own_cuda))
        case "generated" if arguments.row:
            builds.generated(matrix.row_environment(arguments.row), arguments.rest)
        case "generated":
            builds.generated(environment.for_building(own_cuda), arguments.rest)
        case "presets":
            presets.write_files()
        case "package":
            for platform in [arguments.platform] if arguments.platform else packages.PLATFORMS:
                packages.build(platform)
        case "lint":
            lint.lint_files(arguments.paths, arguments.quick, own_cuda)
        case "format":
            lint.format_files(arguments.paths)
        case "matrix":
            matrix.run_rows(arguments.rows)
        case "env" if arguments.row:
            print(environment.exports(matrix.row_environment(arguments.row)))
        case "env":
            print(environment.exports(environment.for_testing(own_cuda)))


def main() -> int:
    try:
        dispatch(parse_arguments())
    except subprocess.CalledProcessError as error:
        say(f"{error.cmd[0]} failed with status {error.returncode}")
        return 1
    except DevError as error:
        say(str(error))
        return 1
    return 0


sys.exit(main())
