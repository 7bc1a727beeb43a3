"""Six ordinary shapes of project, for the configure row. Each function gives its listfiles."""

from collections.abc import Callable
from dataclasses import dataclass

Files = dict[str, str]

TOP = "CMakeLists.txt"
START = "cmake_minimum_required(VERSION 3.25)\nproject(shape LANGUAGES CXX CUDA)\n"
SEPARABLE = "set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\n"
SOURCES: Files = {"a.cu": "", "b.cpp": ""}


def libraries(count: int, links_back: int, setting: str = "") -> str:
    """Each links the `links_back` before it, and gets `setting` with its number in place of #."""
    lines = []
    for number in range(count):
        lines.append(
            f"add_library(t{number} STATIC ${{CMAKE_SOURCE_DIR}}/a.cu ${{CMAKE_SOURCE_DIR}}/b.cpp)"
        )
        lines.append(setting.replace("#", str(number)))
        if earlier := [f"t{other}" for other in range(max(0, number - links_back), number)]:
            lines.append(f"target_link_libraries(t{number} PUBLIC {' '.join(earlier)})")
    return "\n".join(lines) + "\n"


def options(count: int) -> Files:
    """Shared warning flags, and one option of each library's own"""
    shared = (
        "add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wall>"
        " $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>)\n"
    )
    own = "target_compile_options(t# PRIVATE -O2 -DPART=#)"
    return {TOP: START + shared + libraries(count, 0, own)}


def separable(count: int) -> Files:
    """A chain of separable libraries in a folder that enables CUDA, under four C++ programs"""
    programs = "".join(
        f"add_executable(e{number} b.cpp)\ntarget_link_libraries(e{number} PRIVATE t{count - 1})\n"
        for number in range(4)
    )
    return {
        TOP: START.replace(" CUDA", "") + "add_subdirectory(gpu)\n" + programs,
        f"gpu/{TOP}": "enable_language(CUDA)\n" + SEPARABLE + libraries(count, 1),
    }


def optimised(count: int) -> Files:
    """A chain of separable libraries with link-time optimisation"""
    everywhere = "set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)\n"
    return {TOP: START + everywhere + SEPARABLE + libraries(count, 1)}


def dense(count: int) -> Files:
    """Each library exports a macro and links the ten before it"""
    return {TOP: START + libraries(count, 10, "target_compile_definitions(t# PUBLIC HAS_#)")}


def chain(count: int) -> Files:
    """Each library exports an option and links the one before it"""
    return {TOP: START + libraries(count, 1, "target_compile_options(t# PUBLIC -DHAS_#)")}


def folders(count: int) -> Files:
    """Each library has a folder and sources of its own"""
    files = {TOP: START + "".join(f"add_subdirectory(d{number})\n" for number in range(count))}
    for number in range(count):
        files[f"d{number}/{TOP}"] = f"add_library(t{number} STATIC a.cu b.cpp)\n"
        files |= {f"d{number}/{name}": text for name, text in SOURCES.items()}
    return files


@dataclass
class Shape:
    write: Callable[[int], Files]
    sizes: tuple[int, ...]


SHAPES = [
    Shape(options, (1, 200, 2000)),
    Shape(separable, (100, 400)),
    Shape(optimised, (200, 600)),
    Shape(dense, (150, 600)),
    Shape(chain, (150, 600)),
    Shape(folders, (200, 2000)),
]
