"""Draws a project from a grammar of what real CMake projects do. One seed gives one project."""

import re
from random import Random

from names import module_names
from spelling import Speller, quoted

from project import Project, Statement

GENERATORS = ["Ninja", "Ninja", "Ninja Multi-Config", "Unix Makefiles"]
MINIMUMS = ["3.8", "3.10", "3.13", "3.17", "3.18", "3.20", "3.25", "3.25", "3.25...4.5"]
DEBUG_NAMES = ["Debug"] * 6 + ["debug", "DEBUG", "Checked", "Debug-Asan"]
OTHER_NAMES = ["Release", "RelWithDebInfo"] * 3 + ["MinSizeRel", "Release-Asan", "2.fast", ""]
KINDS = ["STATIC", "STATIC", "SHARED", "OBJECT", "INTERFACE", "EXECUTABLE", "EXECUTABLE"]
# What a project may call its own variables: the short lower-case names that the module uses too.
NAMES = [name for name in module_names() if re.fullmatch("_?[a-z]+(_[a-z]+)?", name)]


class Grammar:
    def __init__(self, seed):
        self.random = Random(seed)
        self.choice = self.random.choice
        # file(GENERATE) refuses options that differ between languages.
        self.generates_files = self.chance(0.12)
        self.speller = Speller(self.random, by_language=not self.generates_files)
        self.statements = []
        self.count = 0
        self.libraries = {}  # Name to kind.
        self.cuda_targets, self.cuda_files = [], []

    def chance(self, probability):
        return self.random.random() < probability

    def some(self, spell):
        return [spell() for _ in range(self.choice([1, 1, 2, 3]))]

    def add(self, folder, code, arguments=()):
        self.statements.append(Statement(folder, code, tuple(arguments)))

    def new_name(self, prefix):
        self.count += 1
        return f"{prefix}{self.count}"

    def own_name(self):
        return self.choice(["_result", "_value", "result", "flags", *self.random.sample(NAMES, 4)])

    def add_setting(self, folder, code, arguments):
        """Sometimes inside a function, a macro, or an if() on an option."""
        name, command = self.own_name(), self.new_name("apply")
        if not code.startswith("add_definitions") and self.chance(0.15):
            code = self.choice(
                [
                    f"function({command} {name})\n{code}\nendfunction()\n{command}(1)",
                    f"macro({command})\nset({name} 1)\n{code}\nendmacro()\n{command}()",
                    f'option({name} "" {self.choice(["ON", "OFF"])})\nif({name})\n{code}\nendif()',
                ]
            )
        self.add(folder, code, arguments)

    def probe(self, folder):
        """Each of these leaves a cache entry."""
        name = self.own_name()
        forms = [
            f'try_compile({name} SOURCE_FROM_CONTENT probe.cxx "int main() {{ }}")',
            f"include(CheckCCompilerFlag)\ncheck_c_compiler_flag(-Wall {name})",
            f"include(CheckIncludeFile)\ncheck_include_file(absent.h {name})",
            f"find_program({name} absent)",
            f'set({name} "a;b" CACHE STRING "")',
        ]
        self.add(folder, self.choice(forms))

    def folder_setting(self, folder):
        spell = self.speller
        config = self.choice(["", "", "_DEBUG", "_RELEASE", "_RELWITHDEBINFO"])
        cuda, cxx = f"CMAKE_CUDA_FLAGS{config}", f"CMAKE_CXX_FLAGS{config}"
        plain_words = ["-DFEATURE", "-DTILE=4,8", "-D_CRTDBG_MAP_ALLOC", "-Wall", "-O3"]
        code, argument = self.choice(
            [
                ("add_compile_options({})", spell.option),
                ("add_compile_options({})", spell.option),
                ("set_property(DIRECTORY APPEND PROPERTY COMPILE_OPTIONS {})", spell.option),
                ("add_compile_definitions({})", spell.definition),
                ("add_compile_definitions({})", lambda: spell.abi_macro("")),
                ("add_definitions({})", lambda: (self.choice(plain_words),)),
                ("add_link_options({})", spell.link_option),
                (f'string(APPEND {cuda} " {{}}")', lambda: spell.flag(True)),
                (f'set({cuda} "{{}} ${{{cuda}}}")', lambda: spell.flag(True)),
                (f'set({cuda} "{{}}")', lambda: spell.flag(True)),
                (f'set({cuda} "{{}}" CACHE STRING "" FORCE)', lambda: spell.flag(True)),
                (f"list(APPEND {cuda} {{}})", lambda: (self.choice(["-lineinfo", "-Wall"]),)),
                (f'string(APPEND {cxx} " {{}}")', lambda: spell.flag(False)),
                (f'string(APPEND {cxx} " {{}}")', lambda: ("-D_GLIBCXX_DEBUG",)),
                ("set(CMAKE_CUDA_ARCHITECTURES {})", self.architecture),
            ]
        )
        self.add_setting(folder, code, dict.fromkeys(self.some(argument)))

    def architecture(self):
        return (self.choice(["75", "80-real", "86-virtual", "86"]),)

    def target_setting(self, folder, name, kind):
        spell = self.speller
        scope = self.scope(kind)
        append = f"set_property(TARGET {name} APPEND PROPERTY"
        assign = f"set_property(TARGET {name} PROPERTY"
        forms = [
            *[(f"target_compile_options({name} {scope} {{}})", spell.option)] * 4,
            (f"target_compile_options({name} BEFORE {scope} {{}})", spell.option),
            (f"target_compile_options({name} {scope} {{}})", lambda: spell.abi_macro("-D")),
            (f"target_compile_definitions({name} {scope} {{}})", spell.definition),
            (f"target_compile_definitions({name} {scope} {{}})", lambda: spell.abi_macro("")),
            (f"{append} INTERFACE_COMPILE_OPTIONS {{}})", spell.option),
            (f"target_link_options({name} {scope} {{}})", spell.link_option),
        ]
        if kind not in ("INTERFACE", "IMPORTED"):
            forms += [
                (f'{assign} COMPILE_FLAGS "{{}}")', lambda: spell.flag(self.chance(0.3))),
                (f"{assign} COMPILE_OPTIONS {{}})", spell.option),
                (f"{assign} CUDA_ARCHITECTURES {{}})", self.architecture),
            ]
        code, argument = self.choice(forms)
        self.add_setting(folder, code, dict.fromkeys(self.some(argument)))

    def source_setting(self, folder, file):
        spell = self.speller
        assign = f"set_property(SOURCE {file} PROPERTY"
        code, argument = self.choice(
            [
                (f"{assign} COMPILE_OPTIONS {{}})", self.source_option),
                (f"{assign} COMPILE_DEFINITIONS {{}})", spell.definition),
                (f'{assign} COMPILE_FLAGS "{{}}")', lambda: spell.flag(True)),
                (
                    f'{assign} COMPILE_FLAGS "$<{spell.condition()}:{{}}>")',
                    lambda: spell.flag(True),
                ),
            ]
        )
        self.add_setting(folder, code, self.some(argument))

    def source_option(self):
        # A file's options know no SHELL:.
        while True:
            known = dict(self.speller.properties)
            option = self.speller.option()
            if "SHELL:" not in option[-1]:
                return option
            self.speller.properties = known

    def scope(self, kind):
        if kind in ("INTERFACE", "IMPORTED"):
            return "INTERFACE"
        return self.choice(["PRIVATE", "PUBLIC", "PUBLIC", "INTERFACE"])

    def cuda_source(self, folder):
        """A file that is compiled as CUDA, in one of the ways to name one."""
        file = self.new_name("k") + self.choice([".cu"] * 5 + [".cpp"])
        self.cuda_files.append(file)
        if file.endswith(".cpp"):
            self.add(folder, f"set_source_files_properties({file} PROPERTIES LANGUAGE CUDA)")
        if self.chance(0.25):
            self.source_setting(folder, file)
        path = f"${{CMAKE_CURRENT_SOURCE_DIR}}/{file}"
        condition = self.speller.condition(compiling=False)
        forms = [file] * 5 + [path, f"$<{condition}:{path}>", "${CMAKE_SOURCE_DIR}/shared.cu"]
        return (quoted(self.choice(forms)), file)

    def imported_target(self, folder, visible):
        name = self.choice(["vendor::math", "vendor::math", "vendor::io"])
        if name in visible:
            return
        visible.append(name)
        self.add(folder, f"add_library({name} INTERFACE IMPORTED{' GLOBAL' * self.chance(0.1)})")
        if self.chance(0.4):
            asked, given = self.choice(
                [("DEBUG", "RELEASE"), ("RELEASE", "DEBUG"), ("RELWITHDEBINFO", "DEBUG")]
            )
            self.add(
                folder,
                f"set_target_properties({name} PROPERTIES IMPORTED_CONFIGURATIONS {given}"
                f" IMPORTED_LIBNAME_{given} m MAP_IMPORTED_CONFIG_{asked} {given})",
            )
        for _ in range(self.choice([1, 2])):
            self.target_setting(folder, name, "IMPORTED")

    def target(self, folder, visible, copies=("",), cuda=True):
        kind = self.choice(KINDS if self.libraries else KINDS[:3])
        stem = self.new_name("t")
        name = stem + "${COPY}" * (len(copies) > 1)
        sources = []
        if kind != "INTERFACE":
            if cuda and self.chance(0.85):
                sources += [self.cuda_source(folder) for _ in range(self.choice([1, 1, 2]))]
                self.cuda_targets.append(stem + copies[-1])
            if not sources or self.chance(0.6):
                sources.append((f"{stem}_host.{self.choice(['cpp', 'cpp', 'cpp', 'c'])}",))
        if kind == "EXECUTABLE":
            self.add(folder, f"add_executable({name} {{}})", sources)
        else:
            self.add(folder, f"add_library({name} {kind} {{}})", sources)

        if cuda and self.chance(0.12):
            file = self.new_name("k") + ".cu"
            source = quoted(f"$<BUILD_INTERFACE:${{CMAKE_CURRENT_SOURCE_DIR}}/{file}>")
            self.add(folder, f"target_sources({name} {self.scope(kind)} {source})")
        if kind != "INTERFACE":
            self.target_properties(folder, name)
        for _ in range(self.choice([0, 1, 1, 2])):
            self.target_setting(folder, name, kind)
        self.links(folder, name, kind, visible)
        if kind != "EXECUTABLE":
            self.libraries |= {stem + copy: kind for copy in copies if len(copies) == 1}
            if self.chance(0.2) and len(copies) == 1:
                self.add(folder, f"add_library(ours::{name} ALIAS {name})")
                visible.append(f"ours::{name}")
        if self.generates_files and kind != "INTERFACE":
            read = self.choice(["COMPILE_OPTIONS", "COMPILE_OPTIONS", "COMPILE_DEFINITIONS"])
            self.add(
                folder,
                f'file(GENERATE OUTPUT "{name}-$<CONFIG>.generated" TARGET {name}'
                f' CONTENT "$<TARGET_PROPERTY:{name},{read}>")',
            )

    def target_properties(self, folder, name):
        for probability, setting in (
            (0.3, "CUDA_SEPARABLE_COMPILATION ON"),
            (0.06, "CUDA_RESOLVE_DEVICE_SYMBOLS ON"),
            (0.06, "INTERPROCEDURAL_OPTIMIZATION ON"),
            (0.05, "CUDA_RUNTIME_LIBRARY Shared"),
            (0.05, "EXCLUDE_FROM_ALL ON"),
            (0.2, "FAST ON"),
        ):
            if self.chance(probability):
                self.add(folder, f"set_property(TARGET {name} PROPERTY {setting})")

    def links(self, folder, name, kind, visible):
        for library in [*self.libraries, *visible]:
            if self.chance(0.7 if library.startswith("vendor") else 0.4):
                code = f"target_link_libraries({name} {self.scope(kind)} {{}})"
                self.add(folder, code, [self.speller.link_item(library)])
            elif self.chance(0.06):
                self.unusual_link(folder, name, kind, library)
            elif self.libraries.get(library) == "OBJECT" and self.chance(0.5):
                scope = "INTERFACE" if kind == "INTERFACE" else "PRIVATE"
                self.add(folder, f"target_sources({name} {scope} $<TARGET_OBJECTS:{library}>)")

    def unusual_link(self, folder, name, kind, library):
        append = f"set_property(TARGET {name} APPEND PROPERTY"
        forms = [
            f"{append} INTERFACE_LINK_LIBRARIES $<LINK_ONLY:{library}>)",
            f"{append} INTERFACE_LINK_LIBRARIES_DIRECT {library})",
            f"link_libraries({library})",
        ]
        if self.libraries.get(library) == "STATIC":
            whole = quoted(f"$<LINK_LIBRARY:WHOLE_ARCHIVE,{library}>")
            forms.append(f"target_link_libraries({name} {self.scope(kind)} {whole})")
            forms += [f"target_link_libraries({library} PUBLIC {name})"] * (kind == "STATIC")
        self.add(folder, self.choice(forms))

    def setting_from_above(self, folder):
        """Changes a library whose own folder has ended."""
        if self.libraries:
            self.target_setting(folder, *self.choice(list(self.libraries.items())))

    def folder(self, path, visible, copies=("",)):
        visible = list(visible)
        if self.chance(0.08):
            self.probe(path)
        for _ in range(self.choice([0, 1, 1, 2])):
            self.folder_setting(path)
        if self.chance(0.2 if path == "." else 0.5):
            self.imported_target(path, visible)
        if len(copies) == 1 and path.count("/") < 2:
            for _ in range(self.choice([0, 1, 2] if path == "." else [0, 0, 0, 1])):
                self.subfolder(path, visible)
        for _ in range(self.choice([1, 1, 2])):
            self.target(path, visible, copies)
        if self.chance(0.2):
            self.folder_setting(path)
        if self.chance(0.15):
            self.setting_from_above(path)

    def subfolder(self, parent, visible):
        name = self.new_name("d")
        copies = ("a", "b") if self.chance(0.2) else ("",)
        if self.chance(0.1):
            self.add(f"{parent}/{name}", f"cmake_minimum_required(VERSION {self.choice(MINIMUMS)})")
            self.add(f"{parent}/{name}", f"project({name} LANGUAGES CXX CUDA)")
        self.folder(f"{parent}/{name}", visible, copies)
        once = f"add_subdirectory({name}{' EXCLUDE_FROM_ALL' * self.chance(0.1)})"
        for copy in copies:
            twice = f"set(COPY {copy})\nadd_subdirectory({name} {name}{copy})"
            self.add(parent, twice if copy else once)

    def cuda_only_in_a_subfolder(self):
        self.add("./gpu", "enable_language(CUDA)")
        self.folder("./gpu", [])
        self.add(".", "add_subdirectory(gpu)")
        self.target(".", [], cuda=False)

    def export(self):
        libraries = [(name,) for name in self.libraries]
        holder = "holder " * bool(self.speller.properties)
        self.add(".", f"install(TARGETS {holder}{{}} EXPORT package)", libraries)
        self.add(".", "install(EXPORT package DESTINATION cmake)")
        self.add(".", "export(EXPORT package FILE package-here.cmake)")

    def holder(self):
        """The target whose properties the expressions read. It is defined last, on purpose."""
        if self.speller.properties:
            self.add(".", "add_library(holder INTERFACE)")
        for name, value in self.speller.properties.items():
            self.add(".", f"set_property(TARGET holder PROPERTY {name} {quoted(value)})")

    def variables(self):
        names = self.cuda_targets or ["t1"]
        choices = {
            "CudaDebug_FOCUS": (0.12, self.choice(names + self.cuda_files)),
            "CudaDebug_EXCLUDE": (0.08, self.choice(names)),
            "CudaDebug_ARCHITECTURES": (0.08, self.choice(["86", "75;80"])),
            "CudaDebug_MAX_REGISTERS": (0.05, "64"),
            "CudaDebug_ENABLE": (0.01, "OFF"),
            "CMAKE_CUDA_FLAGS": (0.08, self.choice(["-O3", "-lineinfo -Xptxas -O3", "-G"])),
        }
        return {name: value for name, (odds, value) in choices.items() if self.chance(odds)}

    def project(self):
        generator = self.choice(GENERATORS)
        debug, other = self.choice(DEBUG_NAMES), self.choice(OTHER_NAMES)
        configurations = (debug,) if self.chance(0.7) else (other,)
        if generator == "Ninja Multi-Config":
            configurations = (debug, other or "Release")
        if debug.upper() != "DEBUG":
            self.add(".", f"set_property(GLOBAL PROPERTY DEBUG_CONFIGURATIONS Debug {debug})")

        cuda_at_top = self.chance(0.94)
        if cuda_at_top:
            self.folder(".", [])
        else:
            self.cuda_only_in_a_subfolder()
        if self.cuda_targets and self.chance(0.06):
            call = f"cuda_debug_device_info({self.choice(['LINES', 'NONE'])} TARGETS {{}})"
            code = f"if(COMMAND cuda_debug_device_info)\n  {call}\nendif()"
            self.add(".", code, [(self.choice(self.cuda_targets),)])
        self.holder()
        if self.chance(0.2):
            self.export()
        return Project(
            tuple(self.statements),
            generator,
            configurations,
            minimum=self.choice(MINIMUMS),
            languages="C CXX CUDA" if cuda_at_top else "C CXX",
            way_in=self.choice(["injected"] * 3 + ["before project", "after project"]),
            variables=self.variables(),
        )


def generate(seed):
    return Grammar(seed).project()
