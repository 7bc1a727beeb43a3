"""Configures and builds the test project against the model of MSVC, and reads what came out."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from sdk import LLVM

from project import MODULE, Messages, write_project

SDK = Path(os.environ["MODEL_SDK"])
CMAKE = os.environ["CMAKE_COMMAND"]
SOURCES = ("kernel.cu", "layers.cpp", "plain.c", "main.cpp")
SHARED_DETECTION = ("LD_PRELOAD", "CUDA_DEBUG_TEST_DETECTIONS")


class ModelBuild(Messages, unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        folder = Path(scratch.name)
        self.source, self.build_folder = folder / "my source", folder / "my build"

    def cmake(self, *arguments, **variables):
        # None of the machine's own compilers or toolkits may reach the model.
        env = {"PATH": f"{SDK}/bin:{os.environ['PATH']}", "VSCMD_VER": "16.11", **variables}
        env |= {name: os.environ[name] for name in SHARED_DETECTION if name in os.environ}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run([CMAKE, *arguments], env=env, text=True, **pipes)

    def try_configure(self, *options, module=True, env=None, existing=False, **lines):
        if not existing:
            write_project(self.source, **lines)
        return self.cmake(
            *("-S", self.source, "-B", self.build_folder, "-G", "Ninja Multi-Config"),
            *("--toolchain", SDK / "toolchain.cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"),
            "-DCMAKE_CUDA_ARCHITECTURES=75",
            f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={MODULE if module else ''}",
            *options,
            **(env or {}),
        )

    def configure(self, *options, **keywords):
        """Configures, expecting neither an error nor a warning, and returns the output."""
        return self.assert_quiet(self.try_configure(*options, **keywords))

    def try_build(self, config):
        return self.cmake("--build", self.build_folder, "--config", config)

    def build(self, config):
        result = self.try_build(config)
        self.assertEqual(result.returncode, 0, result.stdout)

    def object_of(self, source, config):
        (path,) = self.build_folder.glob(f"**/{config}/**/{source}.obj")
        return path

    def command_of(self, source, config):
        entries = json.loads((self.build_folder / "compile_commands.json").read_text())
        commands = [entry["command"] for entry in entries if entry["file"].endswith(source)]
        (command,) = [command for command in commands if f"/{config}/" in command]
        return command

    def runtime_of(self, source, config):
        readobj = [LLVM / "llvm-readobj", "--coff-directives", self.object_of(source, config)]
        directives = subprocess.check_output(readobj, text=True)
        return re.findall(r"DEFAULTLIB:(msvcrtd?|libcmtd?)\.lib", directives)

    def assert_runtime(self, config, library, sources=SOURCES):
        """Builds and links; each object asks for this one library, through one flag."""
        self.build(config)
        for source in sources:
            self.assertEqual(self.runtime_of(source, config), [library], f"{source} in {config}")
            command = self.command_of(source, config).replace(" -MD -MT ", " ")
            flags = re.findall(r"[-/](M[DT]d?)\b", command)
            self.assertEqual(len(set(flags)), 1, command)
