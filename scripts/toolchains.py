"""Installs the entries of toolchains.json, each once, into a per-user cache folder.

An entry says where it comes from (debian, conda, pypi, script, links) and how it is used: a folder
for PATH (path) and environment variables (variables), in which {prefix} is its own folder.
{version} in an entry stands for the version that the caller asks for.
"""

import fcntl
import importlib.util
import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from .shell import ROOT, Environment, output, say

SCRIPTS = ROOT / "scripts"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cuda-debug-dev"
RECIPES: dict[str, dict[str, Any]] = json.loads((SCRIPTS / "toolchains.json").read_text())


def install_debian_packages(*packages: str) -> None:
    output(SCRIPTS / "install-debian-packages.sh", *packages)


def install(name: str, version: str = "") -> Path:
    """Returns the toolchain's folder, filling it first if it is missing or its recipe changed."""
    recipe = json.loads(json.dumps(RECIPES[name]).replace("{version}", version))
    prefix = CACHE / (f"{name}-{version}" if version else name)
    if "debian" in recipe:
        install_debian_packages(*recipe["debian"])
    sources = {key: recipe[key] for key in ("conda", "pypi", "script", "links") if key in recipe}
    if not sources:
        return prefix

    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # Written last, so that an interrupted installation starts again.
        stamp = prefix / "installed.json"
        if not stamp.exists() or json.loads(stamp.read_text()) != sources:
            shutil.rmtree(prefix, ignore_errors=True)
            _fill(prefix, sources)
            stamp.write_text(json.dumps(sources))
    return prefix


def activate(name: str, env: Environment) -> None:
    """Installs a toolchain and makes `env` use it."""
    recipe = RECIPES[name]
    prefix = install(name)
    if "path" in recipe:
        env["PATH"] = f"{prefix / recipe['path']}{os.pathsep}{env['PATH']}"
    for variable, value in recipe.get("variables", {}).items():
        env[variable] = value.format(prefix=prefix)


def _fill(prefix: Path, sources: dict[str, Any]) -> None:
    if "conda" in sources:
        say(f"installing from conda-forge into {prefix}: {' '.join(sources['conda'])}")
        _conda_create(prefix, sources["conda"])
    if "pypi" in sources:
        say(f"installing from PyPI into {prefix}: {' '.join(sources['pypi'])}")
        _pip_install(prefix, sources["pypi"])
    if "script" in sources:
        say(f"installing with scripts/{sources['script']} into {prefix}")
        output(SCRIPTS / sources["script"], prefix)
    for link, target in sources.get("links", {}).items():
        (prefix / link).symlink_to(target)


def _conda_create(prefix: Path, packages: list[str]) -> None:
    # The user's own client comes first, since it knows their mirrors and has their downloads.
    if client := shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda"):
        channel = ("--override-channels", "--channel", "conda-forge")
        output(client, "create", "--yes", "--quiet", "--prefix", prefix, *channel, *packages)
    else:
        env = {**os.environ, "PYTHONPATH": str(install("rattler"))}
        output(sys.executable, SCRIPTS / "conda_create.py", prefix, *packages, env=env)


def _pip_install(prefix: Path, arguments: list[str]) -> None:
    if importlib.util.find_spec("pip") is None:
        install_debian_packages("python3-pip")
    env = {**os.environ, "PIP_ROOT_USER_ACTION": "ignore"}
    pip = (sys.executable, "-m", "pip", "install", "--quiet")
    output(*pip, "--target", prefix, *arguments, env=env)
