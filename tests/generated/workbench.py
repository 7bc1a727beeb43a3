"""Configures projects with real CMake, in build folders that already know their compilers."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from project import Project, Statement

CMAKE = os.environ.get("CMAKE_COMMAND", "cmake")
QUIET = ("--no-warn-unused-cli", "-Wno-dev", "-Wno-deprecated")
# Entries of the cache that belong to one project.
OWN_ENTRIES = re.compile(
    r"^(//.*\n)*CMAKE_(HOME_DIRECTORY|CACHEFILE_DIR|FIND_PACKAGE_REDIRECTS_DIR|GENERATOR\w*"
    r"|MAKE_PROGRAM|BUILD_TYPE|PROJECT_TOP_LEVEL_INCLUDES)\b.*\n",
    re.MULTILINE,
)


@dataclass
class Outcome:
    succeeded: bool
    output: str
    errors: str
    commands: dict = field(default_factory=dict)  # By configuration, then by the file they make.
    files: dict = field(default_factory=dict)  # Exports and what file(GENERATE) wrote.


def run_cmake(source, build, arguments):
    command = [CMAKE, "-S", source, "-B", build, *QUIET, *arguments]
    env = {**os.environ, "CUDA_VISIBLE_DEVICES": "-1"}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    return Outcome(result.returncode == 0, result.stdout, result.stderr)


def detect_compilers(folder, module):
    """Leaves in `folder` the start of a build folder without the module, and of one with it."""
    lines = ["find_package(CUDAToolkit)", "add_library(t1 k1.cu)"]
    project = Project(tuple(Statement(".", line) for line in lines))
    project.write(folder / "source")
    # The module would choose this host compiler, and plain CMake another.
    host = f"-DCMAKE_CUDA_HOST_COMPILER={shutil.which(os.environ.get('CXX', 'c++'))}"
    for name, used in (("plain", None), ("module", module)):
        build = folder / "detecting" / name
        arguments = [*project.arguments(used), "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        outcome = run_cmake(folder / "source", build, arguments + [host] * (not used))
        if not outcome.succeeded:
            raise RuntimeError(f"CMake cannot configure a CUDA project:\n{outcome.errors}")
        kept = ("CMakeFiles/[0-9]*/*.cmake", "CMakeFiles/CudaDebug/probes/*")
        for file in (file for pattern in kept for file in build.glob(pattern)):
            copy = folder / name / file.relative_to(build)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        cache = OWN_ENTRIES.sub("", (build / "CMakeCache.txt").read_text())
        (folder / name / "CMakeCache.txt").write_text(cache)


def ninja_commands(build, file):
    listing = subprocess.check_output(["ninja", "-f", file, "-t", "compdb"], cwd=build)
    made = re.compile(r"\.o$|(^|/)(lib)?t\d+[ab]?(\.a|\.so)?$")
    commands = {
        edge["output"]: edge["command"]
        for edge in json.loads(listing)
        if edge["command"] and made.search(edge["output"])
    }
    # compdb leaves out a link with no input, as of a program whose sources are all conditional.
    tool = ["ninja", "-f", file, "-t"]
    rules = subprocess.check_output([*tool, "targets", "all"], cwd=build, text=True)
    for name in re.findall(r"^(.*): \w+_LINKER__", rules, re.MULTILINE):
        if made.search(name) and name not in commands:
            line = subprocess.check_output([*tool, "commands", "-s", name], cwd=build, text=True)
            commands[name] = line.strip()
    return commands


def make_commands(build):
    def with_response_files(command, folder):
        pattern = r"(?:--options-file |@)(\S+\.rsp|\S+/objects\d+)"
        return re.sub(pattern, lambda match: Path(folder, match[1]).read_text().strip(), command)

    commands = {}
    database = build / "compile_commands.json"
    for entry in json.loads(database.read_text()) if database.exists() else []:
        made = Path(entry["directory"], re.search(r" -o (\S+)", entry["command"])[1])
        command = with_response_files(entry["command"], entry["directory"])
        commands[str(made.relative_to(build))] = command
    for script in build.glob("**/CMakeFiles/*.dir/*link.txt"):
        made = script.with_name("cmake_device_link.o") if script.stem == "dlink" else script
        command = with_response_files(script.read_text(), script.parents[2])
        commands[str(made.relative_to(build))] = command
    return commands


class Workbench:
    """Both configures of a project use the same paths, so their commands compare as they are."""

    def __init__(self, folder, detected, module):
        self.source, self.build = folder / "source", folder / "build"
        self.detected, self.module = detected, module

    def configure(self, project, with_module):
        for folder in (self.source, self.build):
            shutil.rmtree(folder, ignore_errors=True)
        project.write(self.source)
        shutil.copytree(self.detected / ("module" if with_module else "plain"), self.build)
        arguments = project.arguments(self.module if with_module else None)
        outcome = run_cmake(self.source, self.build, arguments)
        if outcome.succeeded:
            outcome.commands = {c: self.commands(project, c) for c in project.configurations}
            written = [*self.build.glob("**/package*.cmake"), *self.build.glob("**/*.generated")]
            outcome.files = {str(f.relative_to(self.build)): f.read_text() for f in written}
        return outcome

    def commands(self, project, configuration):
        if project.generator == "Unix Makefiles":
            return make_commands(self.build)
        if project.generator == "Ninja":
            return ninja_commands(self.build, "build.ninja")
        # Each configuration's file has the device links of the others too.
        commands = ninja_commands(self.build, f"build-{configuration}.ninja")
        return {made: line for made, line in commands.items() if configuration in made.split("/")}
