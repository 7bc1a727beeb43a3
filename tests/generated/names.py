"""The names in the module's source that a project is free to use for its own variables."""

import re
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "cmake"
# What CMake and its packages define or read, and the module's own settings.
RESERVED = re.compile(
    r"(?i:_*CMAKE_\w*)|ARG[CNV]\d*|PROJECT_\w+|_?CudaDebug_\w+|_(ON_)?CUDA_DEBUG_\w+"
    r"|WIN32|UNIX|APPLE|MINGW|MSVC\w*|BUILD_SHARED_LIBS|BUILD_TESTING"
    r"|(CUDA|CUDNN|CUDAToolkit|OpenCV|Python3?|PYTHON|OpenMP|Threads)_\w+|__compiler_id\w+"
)


def module_names():
    code = "".join(re.sub(r"(?m)^\s*#.*", "", f.read_text()) for f in FOLDER.rglob("*.cmake"))
    words = set(re.findall(r"\b[A-Za-z_]\w*", code))
    return sorted(word for word in words if not RESERVED.fullmatch(word))
