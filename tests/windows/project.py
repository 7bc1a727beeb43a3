"""The project that the Windows tests configure, here and under Wine."""

import shutil
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MODULE = ROOT / "cmake/CudaDebugConfig.cmake"


def write_project(folder, before="", after="", minimum="3.25"):
    """A library `kernels` in CUDA, C++ and C, a program `app`, and a test's lines around them."""
    shutil.copytree(HERE / "sources", folder, dirs_exist_ok=True)
    (folder / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION {minimum})
        project(detector LANGUAGES C CXX CUDA)
        {before}
        add_library(kernels STATIC kernel.cu layers.cpp plain.c)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE kernels)
        {after}
    """)
