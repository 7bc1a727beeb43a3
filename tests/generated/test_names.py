"""No name that a project defines changes what the module does."""

import json
import re
import shutil
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

from examiner import MODULE, Examiner
from grammar import generate
from names import module_names
from workbench import Workbench, run_cmake

FORMS = {"cache entries": ' CACHE STRING ""', "variables": ""}


class Names(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def definitions(self, ending):
        """A file that defines them all, with a true value that is no flag, path or number."""
        file = self.folder / "names.cmake"
        file.write_text("".join(f"set({name} the;projects{ending})\n" for name in module_names()))
        return file

    def test_generated_projects_get_the_same_commands_and_messages(self):
        Examiner.prepared(self.folder, MODULE)
        bench = Workbench(self.folder / "bench", self.folder / "detected", MODULE)
        compared = 0
        for seed in range(16):
            project = generate(f"names.{seed}")
            # CMake's own checks do not survive this.
            kept = tuple(s for s in project.statements if not re.search("check_|option[(]", s.code))
            project = replace(project, statements=kept)
            clean = bench.configure(project, with_module=True)
            if not clean.succeeded or "enable_language" in project.text:
                continue
            compared += 1
            for form, ending in FORMS.items():
                given = {"CMAKE_PROJECT_generated_INCLUDE": self.definitions(ending)}
                crowded = replace(project, variables=project.variables | given)
                outcome = bench.configure(crowded, with_module=True)
                with self.subTest(seed=seed, form=form):
                    self.assertEqual(outcome.errors, clean.errors)
                    self.assertEqual(outcome.commands, clean.commands)
        self.assertGreater(compared, 8)

    def test_detection_and_the_public_functions_do_the_same(self):
        source, build = self.folder / "source", self.folder / "build"
        source.mkdir()
        (source / "k.cu").write_text("__global__ void k() {}\nint main() {}\n")
        (source / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.25)\n"
            "project(p LANGUAGES CXX)\n"
            "find_package(Threads)\n"
            'include("${NAMES_OF_THE_PROJECT}" OPTIONAL)\n'
            f'include("{MODULE}")\n'
            "enable_language(CUDA)\n"
            "enable_testing()\n"
            "add_executable(app k.cu)\n"
            "cuda_debug_features(app PRIVATE GPU)\n"
            "cuda_debug_device_info(LINES SOURCES k.cu)\n"
            "cuda_debug_add_test(NAME app COMMAND app)\n"
        )

        def configure(names):
            shutil.rmtree(build, ignore_errors=True)
            settings = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
            outcome = run_cmake(source, build, [*settings, f"-DNAMES_OF_THE_PROJECT={names}"])
            self.assertEqual(outcome.errors, "")
            commands = json.loads((build / "compile_commands.json").read_text())
            return commands, (build / "CTestTestfile.cmake").read_text()

        clean = configure("none")
        for form, ending in FORMS.items():
            with self.subTest(form):
                self.assertEqual(configure(self.definitions(ending)), clean)
