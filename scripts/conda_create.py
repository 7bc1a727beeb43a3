"""Installs conda-forge packages where no conda client is. Usage: conda_create.py PREFIX SPEC..."""

import asyncio
import sys

from rattler import VirtualPackage, install, solve  # type: ignore[import-not-found]


async def create(prefix: str, specs: list[str]) -> None:
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)


asyncio.run(create(sys.argv[1], sys.argv[2:]))
