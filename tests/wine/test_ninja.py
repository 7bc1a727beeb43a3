"""The real cmake.exe and ninja.exe start the real nvcc.exe, which prints its steps."""

import re

from machine import CL, CUDA, DRIVE_C, run, windows_path, write
from wine_build import WineBuild

from project import ROOT

CL_PATH = windows_path(CL).replace("\\", "/")


class Ninja(WineBuild):
    def steps(self):
        result = run("ninja", "-v", "CMakeFiles/kernels.dir/kernel.cu.obj", cwd=self.build_folder)
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def host_flags(self, steps):
        return re.search(r"^#\$ cl\.exe .*-Fo.*", steps, re.MULTILINE)[0].split()

    def test_windows_is_offered_every_preset(self):
        listed = run("cmake", "--workflow", "--list-presets", cwd=ROOT).stdout
        for name in ("debug-x64", "release-x64", "vs2019-debug-x64", "ci-vs2022-release-x64"):
            self.assertIn(f'"{name}"', listed)

    def test_debug_x64(self):
        before = """
            add_compile_definitions(_CRTDBG_MAP_ALLOC "LIST=1,2")
            add_compile_options(/W4 /O2 /MD)
        """
        self.configure("debug-x64", "-DCudaDebug_ARCHITECTURES=sm_30..sm_86", before=before)
        steps = self.steps()
        self.assertIn(f'-ccbin="{windows_path(CL)}"', steps.replace("/", "\\"))
        debugged = re.findall(r"ptxas -arch=(\w+) -m64 -g ", steps)
        self.assertCountEqual(debugged, ["sm_75", "sm_80", "sm_86"])
        self.assertNotIn("_CRTDBG_MAP_ALLOC", steps)
        self.assertIn('-D "LIST=1,2"', steps)
        flags = self.host_flags(steps)
        self.assertLessEqual({"-MDd", "-Od", "/W4", "-FS"}, set(flags))
        self.assertFalse({"/MD", "/O2", "-O2"} & set(flags))

    def test_release_x64(self):
        self.configure("release-x64")
        steps = self.steps()
        self.assertNotIn("__CUDACC_DEBUG__", steps)
        self.assertLessEqual({"-MD", "-O2"}, set(self.host_flags(steps)))

    def test_nvcc_does_not_undo_embedded_debug_information(self):
        self.configure("debug-x64", "-DCMAKE_MSVC_DEBUG_INFORMATION_FORMAT=Embedded")
        flags = self.host_flags(self.steps())
        self.assertIn("-Z7", flags)
        self.assertNotIn("-Zi", flags)

    def test_an_architecture_that_nvcc_exe_lacks_stops(self):
        result = self.try_configure("debug-x64", "-DCudaDebug_ARCHITECTURES=52")
        self.assertNotEqual(result.returncode, 0)
        self.assertRegex(" ".join(result.stdout.split()), r"CudaDebug: .*sm_52")

    def test_outside_a_developer_prompt(self):
        for options in (
            (),
            (f"-DCMAKE_{language}_COMPILER={CL_PATH}" for language in ("C", "CXX")),
        ):
            result = self.try_configure("debug-x64", *options, prompt=False)
            self.assert_says(result, "developer-prompt", "x64 Native Tools", stops=True)

    def test_the_newest_cudnn_of_the_installer_and_its_dlls(self):
        for minor in (8, 13):
            home = DRIVE_C / f"Program Files/NVIDIA/CUDNN/v9.{minor}"
            version = f"#define CUDNN_MAJOR 9\r\n#define CUDNN_MINOR {minor}\r\n"
            for cuda in ("12.9", "13.0"):
                write(home / f"include/{cuda}/cudnn.h")
                write(
                    home / f"include/{cuda}/cudnn_version.h",
                    version + "#define CUDNN_PATCHLEVEL 0\r\n",
                )
                write(home / f"lib/{cuda}/x64/cudnn.lib")
                write(home / f"bin/{cuda}/cudnn64_9.dll")
        after = """
            cuda_debug_features(kernels PUBLIC GPU CUDNN)
            enable_testing()
            add_test(NAME shows COMMAND ${CMAKE_COMMAND} -E environment)
        """
        self.configure("debug-x64", "-DCudaDebug_WITH_CUDNN=ON", after=after)
        self.assertIn("CUDNN/v9.13/include/13.0", self.steps().replace("\\", "/"))
        shown = run("ctest", "--preset", "debug-x64", "--verbose", cwd=self.source).stdout
        path = re.search(r" PATH=(.*)", shown)[1].split(";")
        self.assertEqual(path[:2], [windows_path(home / "bin/13.0"), windows_path(CUDA / "bin")])
