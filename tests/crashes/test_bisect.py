"""`bisect` with the real module. In place of nvcc, a script writes each command into its object."""

import signal
from pathlib import Path

from workbench import CMAKE, TOOL, Workbench


def has_debug(number):
    return f"grep -qx -- -G build/CMakeFiles/kernels.dir/k{number:02}.cu.o"


class Bisect(Workbench):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.write({f"p/k{number:02}.cu": "" for number in range(16)})
        cls.write(
            {
                "p/CMakeLists.txt": "cmake_minimum_required(VERSION 3.25)\n"
                "project(p LANGUAGES CXX CUDA)\n"
                "set(CMAKE_CUDA_COMPILER_LAUNCHER ${CMAKE_SOURCE_DIR}/note)\n"
                "file(GLOB sources *.cu)\nadd_library(kernels OBJECT ${sources})\n",
                "p/note": "#!/bin/sh\nfor word; do\n"
                '  [ "$before" != -o ] || printf "%s\\n" "$@" >"$word"\n'
                "  before=$word\ndone\n",
            }
        )
        cls.configure("p", "build", "-DCudaDebug_FOCUS:STRING=k03.cu;k09.cu")
        cls.call(CMAKE, "--build", "build")
        cls.found = cls.state()

    @classmethod
    def state(cls):
        cache = (cls.folder / "build/CMakeCache.txt").read_text().splitlines()
        objects = {path.name: path.read_text() for path in cls.folder.glob("build/**/k*.cu.o")}
        files = sorted(path.name for path in cls.folder.glob("build/cuda-debug*"))
        return [line for line in cache if not line.startswith("//")], objects, files

    def tearDown(self):
        self.assertEqual(self.state(), self.found)

    def test_it_finds_a_pair_among_sixteen(self):
        result = self.report(
            "bisect", "build", "--", "sh", "-c", f"! ({has_debug(5)} && {has_debug(12)})", status=1
        )
        (finding,) = result["findings"]
        self.assertEqual([Path(file).name for file in finding["files"]], ["k05.cu", "k12.cu"])
        self.assertIn("passes without -G, and fails once", finding["message"])

    def test_a_flaky_test_blames_no_file(self):
        script = f"! {has_debug(5)} || mkdir flag || ! rmdir flag"
        findings = self.report("bisect", "build", "--", "sh", "-c", script, status=1)["findings"]
        self.assertEqual([finding["rule"] for finding in findings], ["flaky-test"])

    def test_a_test_that_always_fails_is_shown(self):
        said = self.call(
            TOOL, "bisect", "build", "--", "sh", "-c", "echo broken; false", status=2
        ).stderr
        self.assertRegex(said, r"(?s)fails with -G and without it.*broken")

    def test_a_failed_focus_leaves_nothing_for_a_later_run_to_put_back(self):
        lists = self.folder / "p/CMakeLists.txt"
        text = lists.read_text()
        self.call(TOOL, "focus", "build", "k01.cu")
        lists.write_text(text + "broken(")
        self.call(TOOL, "focus", "build", "k03.cu", "k09.cu", status=2)
        lists.write_text(text)
        self.configure("p", "build", "-DCudaDebug_FOCUS:STRING=k03.cu;k09.cu")
        self.call(TOOL, "bisect", "build", "--", "true")

    def test_a_focus_that_was_set_after_a_killed_run_stays(self):
        self.call(TOOL, "focus", "build", "k01.cu")
        self.call(TOOL, "bisect", "build", "--", "sh", "-c", "kill -KILL $PPID", status=None)
        self.configure("p", "build", "-DCudaDebug_FOCUS:STRING=k03.cu;k09.cu")
        self.call(TOOL, "bisect", "build", "--", "true")

    def test_an_interrupt_restores_the_build(self):
        self.interrupt(["bisect", "build", "--", "sleep", "900"], "Build 1", signal.SIGINT)
