"""The rules of the module's architecture (docs/architecture.md), each as a list of breaches."""

import graphlib
import re
from pathlib import Path

from listfile import read_commands, read_functions

# A folder may use those in the rows above its own.
LAYERS = [
    ["base"],
    ["toolchain"],
    ["options"],
    ["project"],
    ["core"],
    ["msvc", "features", "testing", "editor", "report"],
    ["driver", "repairs", "checks"],
]
ORDER = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
PURE_LAYERS = ("options",)
# Nothing may name one of these, so that any of them can be deleted.
OPTIONAL = ("repairs/", "checks/", "core/options/")
ALWAYS_THERE = re.compile(
    r"ARG[CNV]\d*|CMAKE_MATCH_\d|CMAKE_HOST_WIN32|CMAKE_CURRENT_FUNCTION_LIST_DIR"
)
CMAKES_OWN = re.compile(r"_?[A-Z]\w*|_cuda_debug_\w+")
MAY_BE_NOTHING = re.compile(r"\$\{\S*\}|PARENT_SCOPE")
UNSETTING = ("get_property", "find_program", "find_file", "find_library", "find_path")
SCOPES = {"TARGET", "DIRECTORY", "SOURCE", "CACHE"}
MANUAL = (Path(__file__).resolve().parents[2] / "docs/extending.md").read_text(encoding="utf-8")
EVENT_CELLS = re.findall(
    r"^\| (`.*?) \|", MANUAL.split("### Events")[1].split("**")[0], re.MULTILINE
)
EVENTS = set(re.findall(r"\w+", " ".join(EVENT_CELLS)))


class Module:
    """`texts` maps a file's name below cmake/CudaDebug, without .cmake, to its text."""

    def __init__(self, texts):
        self.commands = {name: read_commands(text) for name, text in texts.items()}
        self.defined = {name: read_functions(found) for name, found in self.commands.items()}
        self.functions = {f.name: f for found in self.defined.values() for f in found}
        self.home = {f.name: name for name, found in self.defined.items() for f in found}

    def includes(self, name):
        calls = [c for c in self.commands[name] if c.name == "_cuda_debug_use"]
        return {used for call in calls for used in call.arguments if "$" not in used}

    def needs(self, name):
        words = {word for c in self.commands[name] for word in (c.name, *c.arguments)}
        return {self.home[word] for word in words & self.home.keys()} - {name, "base/use"}

    def breaches(self):
        for name in self.commands:
            for rule in (
                self._names,
                self._direction,
                self._includes,
                self._variables,
                self._state,
                self._cache,
            ):
                yield from (f"{name}: {breach}" for breach in rule(name))
        try:
            graphlib.TopologicalSorter({n: self.includes(n) for n in self.commands}).prepare()
        except graphlib.CycleError as error:
            yield f"a cycle of files: {' '.join(error.args[1])}"

    def _names(self, name):
        """CMake says nothing of a function that replaces another, or of a hook that never runs."""
        own = {function.name for function in self.defined[name]}
        for other, functions in self.defined.items():
            for clash in own & {f.name for f in functions} if other != name else ():
                yield f"defines {clash}, as {other} does"
        for command in self.commands[name]:
            if command.name == "_cuda_debug_hook":
                for event in sorted(set(command.arguments[1:]) - EVENTS):
                    yield f"hooks into {event}, which is no event in docs/extending.md"

    def _direction(self, name):
        for used in sorted(self.needs(name) | self.includes(name)):
            if used.startswith(OPTIONAL):
                yield f"names the optional {used}"
            elif _layer(used) != _layer(name) and ORDER[_layer(used)] >= ORDER[_layer(name)]:
                yield f"calls upward, into {used}"

    def _includes(self, name):
        for used in sorted(self.needs(name) - self.includes(name)):
            yield f"lacks an include of {used}"
        for used in sorted(self.includes(name) - self.needs(name)):
            yield f"includes {used} and does not use it"
        for command in self.commands[name]:
            if command.name.startswith("_cuda_debug_") and command.name not in self.functions:
                yield f"calls {command.name}, which no file defines"

    def _variables(self, name):
        for function in self.defined[name]:
            for variable in sorted(function.free_variables(self.functions)):
                if ALWAYS_THERE.fullmatch(variable):
                    continue
                if _layer(name) in PURE_LAYERS or not CMAKES_OWN.fullmatch(variable):
                    yield f"{function.name} reads its caller's {variable}"

    def _cache(self, name):
        """A variable that CMake unsets lets a cache entry of its name show through."""
        for command in self.commands[name]:
            words = command.arguments
            if command.name == "cmake_parse_arguments":
                result = words[2 if words[0] == "PARSE_ARGV" else 0]
            elif _may_unset(command):
                result = words[0]
            else:
                continue
            if "." not in result:
                yield f"lets {command.name} unset {result}, which a project may have in its cache"

    def _state(self, name):
        owner = name.split("/")[-1]
        for command in self.commands[name]:
            words = set(command.arguments)
            if (
                command.name == "set_property"
                and "GLOBAL" in words
                and owner not in ("store", "use")
            ):
                yield "keeps a global property of its own"
            elif (
                command.name.endswith("_property")
                and words & SCOPES
                and _layer(name) in PURE_LAYERS
            ):
                yield "touches CMake's state in a pure layer"
            elif re.fullmatch(r"_cuda_debug_(put|add|add_text|get)", command.name):
                key = command.arguments[command.name.endswith("get")].strip('"')
                if not key.startswith((f"{owner}.", "${key}")):
                    yield f"touches {key}, which another file owns"


def _may_unset(command):
    values = command.arguments[1:]
    if command.name == "set":
        return values and all(map(MAY_BE_NOTHING.fullmatch, values))
    return command.name in UNSETTING and values[-1] not in ("SET", "DEFINED")


def _layer(name):
    return name.split("/")[0]


def read_texts(folder):
    files = [path for layer in ORDER for path in sorted((folder / layer).rglob("*.cmake"))]
    return {path.relative_to(folder).with_suffix("").as_posix(): path.read_text() for path in files}
