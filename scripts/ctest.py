"""Runs CTest. With CI=true, a test may be skipped only for want of a GPU or for a stated limit."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from .shell import ROOT, DevError, Environment, output, run

MATRIX: dict[str, Any] = json.loads((ROOT / "tests/matrix.json").read_text())
NO_GPU = "this machine has no GPU"


def run_tests(build: Path, *options: str | Path, limits: list[str], env: Environment) -> None:
    report = build / "test-results.xml"
    run("ctest", *options, "--output-junit", report, env=env)
    if env.get("CI") == "true" and (skips := unexplained_skips(report, limits)):
        raise DevError(
            "in CI these tests may not be skipped. Install what they need, or add the reason to "
            "the limits in tests/matrix.json.\n" + "\n".join(skips)
        )


def names_matching(build: Path, patterns: list[str], env: Environment) -> str:
    """One pattern for the tests that match any of these. It has no groups, as CTest allows few."""
    listing = json.loads(output("ctest", "--test-dir", build, "--show-only=json-v1", env=env))
    names = [test["name"] for test in listing["tests"]]
    chosen = [name for name in names if any(re.search(pattern, name) for pattern in patterns)]
    return "|".join(f"^{re.escape(name)}$" for name in chosen) or "^$"


def unexplained_skips(report: Path, limits: list[str]) -> list[str]:
    """The name and the output of each test that did not run and gives none of these reasons."""
    skips = []
    for test in ElementTree.parse(report).iter("testcase"):
        said = test.findtext("system-out", "").strip()
        explained = any(reason in said for reason in (NO_GPU, *limits))
        if test.get("status") in ("notrun", "disabled") and not explained:
            skips.append(f"{test.get('name')}: {said}")
    return skips
