"""Starting programs and talking to the person who ran ./dev."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))

Environment = dict[str, str]


class DevError(Exception):
    """A failure whose text tells the user what to do."""


def say(text: str) -> None:
    print(f"dev: {text}", file=sys.stderr, flush=True)


def run(*command: str | Path, env: Environment | None = None, cwd: Path = ROOT) -> None:
    """Shows a command and runs it."""
    say(shlex.join(map(str, command)))
    subprocess.run(command, cwd=cwd, env=env, check=True)


def output(*command: str | Path, env: Environment | None = None) -> str:
    """Runs a command in the repository's root and returns its standard output."""
    return subprocess.run(
        command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE, text=True
    ).stdout
