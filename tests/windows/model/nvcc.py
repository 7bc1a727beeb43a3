#!@PYTHON@ -S
"""MODEL of nvcc.exe, so that CMake's own Windows CUDA detection and rules run on Linux.

Device half: the real Linux nvcc gets every option but the host ones and makes a fatbin.
Host half: the model of cl.exe gets the -Xcompiler options and makes a COFF object around it.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

NVCC, SDK = "@NVCC@", "@SDK@"
TOP = f"{SDK}/cuda"
VERSION = {"MAJOR": "@MAJOR@", "MINOR": "@MINOR@", "BUILD": "@BUILD@"}


class Request:
    """A command line, sorted by who needs each word."""

    def __init__(self, words):
        self.device, self.host, self.both, self.sources = [], [], [], []
        self.modes, self.output, self.ccbin = set(), "a.exe", "cl.exe"
        while words:
            self.take(words.pop(0), words)
        if "-g" in self.device:  # As the real nvcc.exe does: after every -Xcompiler option.
            self.host.append("-Zi")

    def take(self, word, rest):
        key, equals, attached = word.partition("=")

        def value():
            return attached if equals else rest.pop(0)

        if key in ("--options-file", "-optf"):
            text = Path(value()).read_text()
            rest[:0] = shlex.split(text)
        elif key in ("-Xcompiler", "--compiler-options"):
            self.host += [flag for part in value().split(",") for flag in shlex.split(part)]
        elif key in ("-ccbin", "--compiler-bindir"):
            self.ccbin = value()
        elif key == "-o":
            self.output = value()
        elif key in ("-x", "--keep-dir"):
            value()
        elif key == "-isystem":
            self.both.append("-I" + value())
        elif word in ("-c", "-dlink", "-v", "--keep", "-shared"):
            self.modes.add(word)
        elif word[:2] in ("-D", "-U", "-I"):
            self.both.append(word if word[2:] else word + rest.pop(0))
        elif key in ("-MT", "-MF"):  # To nvcc, -MD and -MT are about dependency files.
            self.device += [key, value()]
        elif word.endswith(".cu"):
            self.sources.append(word)
        elif not re.search(r"\.obj$|\.lib$|^-LIBPATH:|^-forward-unknown", word):
            self.device.append(word)
            if key == "-std":
                self.host.append("-std:" + attached)


def run(*command):
    if status := subprocess.run(command).returncode:
        sys.exit(status)


def device_command(request, fatbin):
    # What cl.exe's preprocessor would define reaches the device pass too.
    macros = ["-" + flag[1:] for flag in request.host if re.match(r"[-/][DU]\w+(=|$)", flag)]
    if any(flag[1:] in ("MDd", "MTd") for flag in request.host):
        macros.append("-D_DEBUG")
    host = ",".join([*macros, "-include", f'"{SDK}/crtdbg-model.h"'])
    options = [*request.device, *request.both, f"-Xcompiler={host}"]
    return [NVCC, "-ccbin", "@DEVICE_CXX@", *options, "-fatbin", "-o", fatbin, *request.sources]


def host_command(request, fatbin, obj):
    clang = ["-x", "cuda", "--cuda-host-only", "-clang:-nocudainc", "-clang:-nocudalib"]
    for option in ("-target-sdk-version=12.0", "-fcuda-include-gpubinary", fatbin):
        clang += ["-Xclang", option]
    nvcc = ["-D__NVCC__", *(f"-D__CUDACC_VER_{part}__={n}" for part, n in VERSION.items())]
    nvcc += ["-imsvc", f"{TOP}/include", f"-FI{SDK}/include/model_cuda.h"]
    options = [*clang, *nvcc, *request.host, *request.both]
    return [request.ccbin, "-nologo", *options, "-c", f"-Fo{obj}", *request.sources]


def link_for_identification(request, obj, device):
    """Only CMake's compiler identification links through nvcc, and it reads the steps."""
    libraries = f"/LIBPATH:{TOP}/lib/x64"
    run(f"{SDK}/bin/link", obj, f"/out:{request.output}", libraries, "cudart_static.lib")
    steps = subprocess.run([*device, "--dryrun"], capture_output=True, text=True).stderr
    print(f'#$ INCLUDES="-I{TOP}/include"\n#$ LIBRARIES="{libraries}"')
    for architecture in re.findall(r"-arch compute_\d+", steps):
        print("#$ cicc", architecture)
    print(f'#$ link.exe a.obj "{libraries}" cudadevrt.lib cudart_static.lib')


def main(words, scratch):
    if {"--version", "-V", "--help", "--list-gpu-arch", "--list-gpu-code"} & set(words):
        return run(NVCC, *words)
    if "__cmake_determine_cuda" in words or "--dryrun" in words:
        return print(f"#$ TOP={TOP}\n#$ NVVMIR_LIBRARY_DIR={TOP}/nvvm/libdevice", file=sys.stderr)

    request = Request(words)
    if os.path.isdir(request.ccbin):
        request.ccbin += "/cl.exe"
    if not shutil.which(request.ccbin):
        sys.exit("nvcc fatal   : Cannot find compiler 'cl.exe' in PATH")
    if "-dlink" in request.modes:  # Not a real device link: an empty object with the host options.
        request.sources = [f"{scratch}/dlink.cu"]
        Path(request.sources[0]).touch()

    links = not request.modes & {"-c", "-dlink"}
    fatbin, obj = f"{scratch}/a.fatbin", f"{scratch}/a.obj" if links else request.output
    device = device_command(request, fatbin)
    run(*device)
    run(*host_command(request, fatbin, obj))
    if links:
        link_for_identification(request, obj, device)


with tempfile.TemporaryDirectory() as folder:
    main(sys.argv[1:], folder)
