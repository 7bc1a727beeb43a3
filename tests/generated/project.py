"""A generated project: its statements, how it is configured, and its files."""

import re
import shlex
from dataclasses import dataclass, field

SOURCE_NAME = re.compile(r"(\$\{CMAKE_SOURCE_DIR\}/)?(\w+\.(?:cu|cpp|c))\b")


@dataclass(frozen=True)
class Statement:
    """CMake code with {} where its arguments go.

    Each argument is a tuple of spellings: the one in use, then ever simpler ones for shrinking.
    """

    folder: str
    code: str
    arguments: tuple = ()

    def __str__(self):
        return self.code.replace("{}", " ".join(spellings[0] for spellings in self.arguments))


@dataclass(frozen=True)
class Project:
    statements: tuple
    generator: str = "Ninja"
    configurations: tuple = ("Debug",)
    minimum: str = "3.25"
    languages: str = "C CXX CUDA"
    way_in: str = "injected"
    variables: dict = field(default_factory=dict)

    @property
    def text(self):
        return "\n".join(map(str, self.statements))

    def lists(self):
        """The CMakeLists.txt of each folder."""
        include = ["if(MODULE_UNDER_TEST)", '  include("${MODULE_UNDER_TEST}")', "endif()"]
        top = [f"cmake_minimum_required(VERSION {self.minimum})"]
        top += include * (self.way_in == "before project")
        top += [f"project(generated LANGUAGES {self.languages})"]
        top += include * (self.way_in == "after project")
        folders = {".": top}
        for statement in self.statements:
            folders.setdefault(statement.folder, []).append(str(statement))
            if child := re.search(r"add_subdirectory\((\w+)", statement.code):
                folders.setdefault(f"{statement.folder}/{child[1]}", [])
        return {f"{name}/CMakeLists.txt": "\n".join([*code, ""]) for name, code in folders.items()}

    def write(self, root):
        files = self.lists()
        for statement in self.statements:
            for at_top, name in SOURCE_NAME.findall(str(statement)):
                kind = "__global__ void" if name.endswith(".cu") else "void"
                folder = "." if at_top else statement.folder
                files[f"{folder}/{name}"] = f"{kind} {name.replace('.', '_')}(void) {{}}\n"
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)

    def arguments(self, module):
        """CMake's arguments, with the module at this path or, for None, without it."""
        multi = self.generator == "Ninja Multi-Config"
        variable = "CMAKE_CONFIGURATION_TYPES" if multi else "CMAKE_BUILD_TYPE"
        values = {variable: ";".join(self.configurations), **self.variables}
        if module:
            injected = self.way_in == "injected"
            values["CMAKE_PROJECT_TOP_LEVEL_INCLUDES" if injected else "MODULE_UNDER_TEST"] = module
        return ["-G", self.generator, *(f"-D{name}={value}" for name, value in values.items())]

    def __str__(self):
        parts = [f"cmake {shlex.join(self.arguments('CudaDebugConfig.cmake'))}\n"]
        return "".join(parts + [f"--- {name}\n{text}" for name, text in self.lists().items()])
