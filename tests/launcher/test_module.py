"""CudaDebug_LAUNCHER."""

import shutil
import unittest

from machine import CMAKE, HOST, LAUNCHER, NVCC, ROOT, InWorkspace

MODULE = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT}/cmake/CudaDebugConfig.cmake"
WRAPPED = ROOT / "tests/module/cases/nvcc-behind-launcher"
KERNEL = "int first; __global__ void fill(int* out) {{ *out = {}; }}\n"

CUDA_LANGUAGE = """
cmake_minimum_required(VERSION 3.25)
project(p LANGUAGES CUDA)
add_library(kernels STATIC k.cu)
"""

CUSTOM_COMMANDS = """
cmake_minimum_required(VERSION 3.25)
project(p LANGUAGES NONE)
foreach(name IN ITEMS a b)
  add_custom_command(
    OUTPUT ${name}.ptx
    COMMAND cd .. && ${NVCC} ${HOST} -std=c++11 -O3 -ptx ${name}.cu -o build/${name}.ptx
  )
endforeach()
add_custom_target(ptx ALL DEPENDS a.ptx b.ptx)
add_subdirectory(theirs)
"""

EXCLUDED = 'add_custom_target(theirs ALL COMMAND sh -c "echo [$CUDA_DEBUG_BUILD]" VERBATIM)\n'


class Module(InWorkspace):
    def configure(self, *arguments, source=".", generator="Ninja", status=0):
        debug = ["-G", generator, "-DCMAKE_BUILD_TYPE=Debug", f"-DCudaDebug_LAUNCHER={LAUNCHER}"]
        return self.exit_with(
            status, CMAKE, "-S", source, "-B", "build", MODULE, *debug, *arguments
        )

    def build(self, *arguments):
        return self.succeed(CMAKE, "--build", "build", *arguments).stdout

    @unittest.skipUnless(shutil.which("ccache"), "needs ccache")
    def test_it_works_behind_ccache(self):
        self.work.env["CCACHE_DIR"] = str(self.work.cache / "ccache")
        # It would keep nothing of a file that was written in the same second.
        self.work.env["CCACHE_SLOPPINESS"] = "include_file_mtime,include_file_ctime"
        self.work.write("CMakeLists.txt", CUDA_LANGUAGE)
        self.work.write("k.cu", KERNEL.format(1))
        self.configure("-DCudaDebug_COMPILER_CACHE=ccache")
        self.build()
        self.work.write("k.cu", KERNEL.format(2))
        self.build()
        self.assertEqual(self.work.outcome(), "kept the host half")
        self.work.log.unlink()
        self.assertIn("Building CUDA", self.build("--clean-first"))
        self.assertFalse(self.work.log.exists(), "ccache missed")

        other = self.configure("-DCMAKE_CUDA_COMPILER_LAUNCHER=env")
        self.assertIn("it cannot run behind env", other.stdout)

    def test_it_reaches_nvcc_behind_a_wrapper(self):
        self.assertEqual(self.configure(source=WRAPPED).stderr, "")
        self.build()
        self.succeed(self.work.folder / "build/app")
        self.configure("-DCMAKE_BUILD_TYPE=Release", source=WRAPPED)
        self.build()
        self.exit_with(1, self.work.folder / "build/app")

    def test_it_reaches_custom_commands_and_follows_the_focus(self):
        self.work.write("CMakeLists.txt", CUSTOM_COMMANDS)
        self.work.write("theirs/CMakeLists.txt", EXCLUDED)
        for name in "ab":
            self.work.write(f"{name}.cu", KERNEL.format(1))
        ptx = {name: self.work.folder / f"build/{name}.ptx" for name in "ab"}
        settings = [f"-DNVCC={NVCC}", f"-DHOST={';'.join(HOST)}", "-DCudaDebug_EXCLUDE=theirs"]

        self.assertEqual(self.configure(*settings, generator="Unix Makefiles").stderr, "")
        self.assertIn("[]", self.build())
        self.assertRegex(ptx["b"].read_text(), r"\.target sm_\d+, debug")
        in_focus = ptx["a"].stat().st_mtime_ns
        self.configure("-DCudaDebug_FOCUS=a.cu", generator="Unix Makefiles")
        self.build()
        self.assertNotRegex(ptx["b"].read_text(), r"\.target sm_\d+, debug")
        self.assertEqual(ptx["a"].stat().st_mtime_ns, in_focus)

    def test_makefiles_notice_when_it_is_turned_on_and_off(self):
        self.work.write("CMakeLists.txt", CUSTOM_COMMANDS.replace("add_subdirectory", "set"))
        for name in "ab":
            self.work.write(f"{name}.cu", KERNEL.format(1))
        settings = [f"-DNVCC={NVCC}", f"-DHOST={';'.join(HOST)}"]
        for launcher in ("OFF", LAUNCHER, "OFF"):
            self.configure(
                *settings, f"-DCudaDebug_LAUNCHER={launcher}", generator="Unix Makefiles"
            )
            self.build()
            ptx = (self.work.folder / "build/a.ptx").read_text()
            self.assertEqual(", debug" in ptx, launcher != "OFF")

        shutil.rmtree(self.work.folder / "build")
        for launcher, status in (("OFF", 1), (LAUNCHER, 0), ("OFF", 1)):
            setting = f"-DCudaDebug_LAUNCHER={launcher}"
            self.configure(setting, source=WRAPPED, generator="Unix Makefiles")
            self.build()
            self.exit_with(status, self.work.folder / "build/app")

    def test_matched_numerics_reach_nvcc_behind_a_wrapper(self):
        settings = ("-DCMAKE_BUILD_TYPE=Release", "-DCudaDebug_MATCH_NUMERICS=ON")
        self.assertEqual(self.configure(*settings, source=WRAPPED).stderr, "")
        self.work.env["NVCC_APPEND_FLAGS"] = "--verbose"
        self.assertRegex(self.build(), r"cicc.* -fmad=0 ")

    def test_a_launcher_that_is_not_there(self):
        self.work.write("CMakeLists.txt", CUSTOM_COMMANDS.replace("add_subdirectory", "set"))
        missing = self.configure("-DCudaDebug_LAUNCHER=/no/launcher", status=1)
        self.assertIn("[bad-setting]", missing.stderr)

        self.assertIn("[custom-nvcc-command]", self.configure("-DCudaDebug_LAUNCHER=OFF").stderr)
        self.work.env["PATH"] += f":{LAUNCHER.parent}"
        self.assertEqual(self.configure("-DCudaDebug_LAUNCHER=AUTO").stderr, "")
