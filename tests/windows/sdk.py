"""Lays out a model of "Visual Studio with CUDA for Windows". Nothing in it is Microsoft's.

Real: CMake's MSVC and Windows CUDA logic, the device compile, the COFF objects and the link.
Modelled: cl.exe, the nvcc.exe driver, the C runtime and its headers. Usage: sdk.py FOLDER NVCC CXX
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

MODEL = Path(__file__).resolve().parent / "model"
LLVM = Path("/usr/lib/llvm-19/bin")

# The source file of each library that CMake links, by folder.
LIBRARIES = {
    ("lib", "crt"): "msvcrt msvcrtd libcmt libcmtd",
    ("lib", "empty"): "oldnames kernel32 user32 gdi32 winspool shell32 ole32 oleaut32 uuid "
    "comdlg32 advapi32",
    ("cuda/lib/x64", "cudart"): "cudart cudart_static",
    ("cuda/lib/x64", "empty"): "cudadevrt cuda",
}


def output(*command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, check=True, text=True, **pipes).stdout


def write_programs(sdk, nvcc, cxx):
    version = re.search(r"V(?P<MAJOR>\d+)\.(?P<MINOR>\d+)\.(?P<BUILD>\d+)", output(nvcc, "-V"))
    values = {"SDK": sdk, "LLVM": LLVM, "NVCC": nvcc, "DEVICE_CXX": cxx, "PYTHON": sys.executable}
    values |= version.groupdict()
    files = {"cl.sh": "bin/cl.exe", "link.sh": "bin/link", "nvcc.py": "cuda/bin/nvcc.exe"}
    for source, destination in (files | {"toolchain.cmake": "toolchain.cmake"}).items():
        text = (MODEL / source).read_text()
        (sdk / destination).parent.mkdir(parents=True, exist_ok=True)
        (sdk / destination).write_text(re.sub(r"@(\w+)@", lambda m: str(values[m[1]]), text))
        (sdk / destination).chmod(0o755)
    (sdk / "cuda/bin/nvcc").symlink_to("nvcc.exe")  # FindCUDAToolkit asks for this name on Linux.


def write_libraries(sdk):
    (sdk / "empty.c").touch()
    for (folder, source), names in LIBRARIES.items():
        obj = sdk / f"{source}.obj"
        output(sdk / "bin/cl.exe", "-c", "-Zl", "-w", f"-Fo{obj}", obj.with_suffix(".c"))
        (sdk / folder).mkdir(parents=True, exist_ok=True)
        output(LLVM / "llvm-lib", f"/out:{obj}.lib", obj)
        for name in names.split():
            shutil.copy(f"{obj}.lib", sdk / folder / f"{name}.lib")


def create(sdk, nvcc, cxx):
    shutil.rmtree(sdk, ignore_errors=True)
    shutil.copytree(MODEL, sdk)
    write_programs(sdk, nvcc, cxx)
    write_libraries(sdk)
    steps = output(nvcc, "-ccbin", cxx, "--dryrun", "-x", "cu", "-c", "/dev/null")
    headers = re.search(r'INCLUDES="-I([^"]+)"', steps)[1]
    libdevice = re.search(r"NVVMIR_LIBRARY_DIR=(.+)", steps)[1]
    (sdk / "cuda/include").symlink_to(Path(headers).resolve())
    (sdk / "cuda/nvvm").symlink_to(Path(libdevice).resolve().parent)


if __name__ == "__main__":
    create(Path(sys.argv[1]), *sys.argv[2:])
