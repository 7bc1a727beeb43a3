"""Large generated inputs, each with one planted fault.

They are written piece by piece: a child's peak memory counts from its parent's size.
"""

import json
from pathlib import Path

FILES_IN_A_TARGET = 20


def command(number: int, flags: str) -> str:
    """An nvcc command whose macros are unlike any other file's, so that no work can be shared."""
    target = f"target{number // FILES_IN_A_TARGET}"
    macros = " ".join(f"-DOPTION_{index}={index}" for index in range(12))
    includes = " ".join(f"-I/project/{target}/include{index}" for index in range(8))
    return (
        f"/usr/local/cuda/bin/nvcc -DFILE_ID={number} {macros} {includes} {flags} -std=c++17 "
        "--generate-code=arch=compute_75,code=[compute_75,sm_75] -Werror all-warnings -x cu "
        f"-c /project/{target}/file{number}.cu -o CMakeFiles/{target}.dir/file{number}.cu.o"
    )


def write_databases(folder: Path, compiles: int) -> list[Path]:
    """Debug and Release, with half of the compiles each. Only Release defines OPENCV."""
    paths = []
    for name, flags in (("debug", "-G -g"), ("release", "-O3 -DNDEBUG -DOPENCV")):
        paths.append(folder / f"{name}-{compiles}.json")
        with paths[-1].open("w") as file:
            for number in range(compiles // 2):
                entry = {
                    "directory": f"/build/{name}",
                    "file": f"/project/file{number}.cu",
                    "command": command(number, flags),
                }
                file.write(("," if number else "[") + json.dumps(entry) + "\n")
            file.write("]")
    return paths


def write_log(folder: Path, megabytes: int) -> Path:
    """A verbose Ninja log with a warning in every tenth step, and a failure in the last."""
    path = folder / "build.log"
    with path.open("w") as file:
        number = size = 0
        while size < megabytes * 1e6:
            number += 1
            size += file.write(f"[{number}/999999] {command(number, '-G -g')}\n")
            if number % 10 == 0:
                size += file.write(f'file{number}.cu(7): warning #177-D: "x" is never referenced\n')
        file.write("ptxas fatal   : Unresolved extern function '_Z3onev'\n")
    return path
