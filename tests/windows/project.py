"""The project that the Windows tests configure, here and under Wine."""

import shutil
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MODULE = ROOT / "cmake/CudaDebugConfig.cmake"


def write_project(folder, before="", after="", minimum="3.25", languages="C CXX CUDA"):
    """A library `kernels` in CUDA, C++ and C, a program `app`, and a test's lines around them."""
    shutil.copytree(HERE / "sources", folder, dirs_exist_ok=True)
    (folder / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION {minimum})
        project(detector LANGUAGES {languages})
        {before}
        add_library(kernels STATIC kernel.cu layers.cpp plain.c)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE kernels)
        {after}
    """)


class Messages:
    """Assertions on what a configure printed."""

    def assert_quiet(self, result):
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertNotIn("CMake Warning", result.stdout)
        return result.stdout

    def assert_says(self, result, message_id, *texts, stops):
        self.assertEqual(result.returncode != 0, stops, result.stdout)
        said = " ".join(result.stdout.split())  # CMake wraps the lines of a message.
        for text in (f"[{message_id}]", *texts):
            self.assertIn(text, said)
