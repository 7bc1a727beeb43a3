"""A plain build and `cuda-debug build` take turns, with no clean between them."""

import os
import shutil
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from machine import CMAKE, TOOL, InWorkspace

CUOBJDUMP = os.environ.get("CUDA_DEBUG_TEST_CUOBJDUMP") or shutil.which("cuobjdump")

# `restat` is what CMake and Meson give to custom commands.
NINJA = """
rule compile
  command = nvcc -O3 -c $in -o $out
  restat = 1
rule link
  command = nvcc $in -o $out && sh pause
build main.o: compile main.cu
build app: link main.o
"""

MAKEFILE = "app: main.o\n\tnvcc main.o -o app\n\tsh pause\nmain.o: main.cu\n\tnvcc -O3 -c main.cu\n"

# As PyTorch's does, it leaves to setuptools whether the extension is up to date.
SETUP = """
import os
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

class WithNvcc(build_ext):
    def get_ext_filename(self, name):
        return name

    def build_extensions(self):
        def compile(made, source, *_):
            self.spawn(["nvcc", "-O3", "-Xcompiler=-fPIC", "-c", source, "-o", made])

        self.compiler.src_extensions.append(".cu")
        self.compiler._compile = compile
        super().build_extensions()
        os.system("sh pause")

setup(name="app", ext_modules=[Extension("app", ["main.cu"])], cmdclass={"build_ext": WithNvcc})
"""


@unittest.skipUnless(CUOBJDUMP, "needs cuobjdump")
class Switching(InWorkspace):
    def setUp(self):
        super().setUp()
        self.copy_case("make-back-to-release")
        self.work.env["PATH"] += f":{Path(CUOBJDUMP).parent}"
        self.work.write("pause", '[ -z "$PAUSE" ] || { : >paused; sleep 900; }')

    def has_debug(self):
        return " full " in self.succeed(TOOL, "inspect", "app").stdout

    def interrupt(self, *command):
        with subprocess.Popen(
            [TOOL, "build", "--", *command],
            cwd=self.work.folder,
            env=self.work.env | {"PAUSE": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while process.poll() is None and not (self.work.folder / "paused").exists():
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, -signal.SIGINT)

    def take_turns(self, *command):
        self.succeed(*command)
        self.assertFalse(self.has_debug())
        self.succeed(TOOL, "build", "--", *command)
        self.assertTrue(self.has_debug())

        self.work.log.unlink()
        self.succeed(TOOL, "build", "--", *command)
        self.assertFalse(self.work.log.exists(), "nvcc ran again")
        self.assertTrue(self.has_debug())
        self.succeed(*command)
        self.assertFalse(self.has_debug())

        self.interrupt(*command)
        self.succeed(*command)
        self.assertFalse(self.has_debug())
        self.succeed(TOOL, "build", "--", *command)
        self.assertTrue(self.has_debug())

    def test_make(self):
        self.work.write("Makefile", MAKEFILE)
        self.take_turns("make")

    def test_ninja(self):
        self.work.write("build.ninja", NINJA)
        self.take_turns("ninja")

    def test_setup_py(self):
        self.work.write("setup.py", SETUP)
        self.take_turns(sys.executable, "setup.py", "build_ext", "--inplace")

    def test_a_rule_whose_target_is_a_stamp(self):
        self.work.write(
            "Makefile", "built: main.cu\n\tnvcc main.cu -o app\n\tsh pause\n\ttouch $@\n"
        )
        self.take_turns("make")

    def test_an_object_that_is_renamed_into_another_folder(self):
        (self.work.folder.parent / "obj").mkdir()
        link = "app: ../obj/main.cu_o\n\tg++ -shared $< -o $@\n\tsh pause\n"
        rule = "../obj/main.cu_o: main.cu\n\tnvcc -Xcompiler=-fPIC -c $< -o a.o && mv a.o $@\n"
        self.work.write("Makefile", link + rule)
        self.take_turns("make")

    def test_a_source_from_an_archive_with_no_dates(self):
        os.utime(self.work.folder / "main.cu", (315532800, 315532800))
        self.succeed(TOOL, "build", "--", "make")
        self.succeed("make")
        self.assertFalse(self.has_debug())

    def test_each_version_of_a_file_has_a_time_of_its_own(self):
        """That is how `cmake --install` tells whether to copy it."""
        self.work.write("install.cmake", "file(INSTALL main.o DESTINATION installed)")
        for text in ("first text", "other text"):
            self.work.write("main.cu", f'const char* text = "{text}"; int main() {{}}')
            time.sleep(1)
            self.succeed(TOOL, "build", "--", "make")
            self.succeed(CMAKE, "-P", "install.cmake")
            self.assertIn(text.encode(), (self.work.folder / "installed/main.o").read_bytes())

    def test_a_library_that_was_built_for_another_folder_is_linked_again(self):
        self.work.write("lib/Makefile", "k.a: k.cu\n\tnvcc -lib k.cu -o k.a\n")
        self.work.write("app/main.cu", "int answer(); int main() { return answer(); }")
        self.work.write(
            "app/Makefile", "app: main.o $(LIB)\n\tnvcc $^ -o $@\nmain.o: main.cu\n\tnvcc -c $<\n"
        )
        for answer in (3, 4):
            self.work.write("lib/k.cu", f"int answer() {{ return {answer}; }}")
            for folder in ("lib", "app"):
                self.succeed("env", "-C", folder, TOOL, "build", "--", "make", "LIB=../lib/k.a")
            self.exit_with(answer, self.work.folder / "app/app")

    def test_what_the_build_does_not_make_keeps_its_time(self):
        self.succeed("make")
        kept = Path(shutil.copy(self.work.folder / "app", self.work.folder / "shipped"))
        before = kept.stat().st_mtime_ns
        self.succeed(TOOL, "build", "--", "make")
        self.assertEqual(kept.stat().st_mtime_ns, before)

        self.work.run(TOOL, "build", "--", "sh", "-c", "kill -KILL $PPID")
        self.succeed(TOOL, "build", "--", "make")
        self.assertEqual(kept.stat().st_mtime_ns, before)

    def test_its_own_objects_are_known_from_another_folder(self):
        self.succeed(TOOL, "build", "--", "make")
        self.work.log.unlink()
        (self.work.folder.parent / "elsewhere").mkdir()
        script = 'cd ../elsewhere && "$0" build -- make -C "../my work"'
        self.assertIn("had the right flags", self.succeed("sh", "-c", script, TOOL).stdout)
        self.assertFalse(self.work.log.exists(), "nvcc ran again")
