"""What the manual needs to know about one command: whose it is, and what was asked for."""

import re
from dataclasses import dataclass

from workbench import Outcome

from project import Project


def target_of(made):
    return re.findall(r"(?:^|/)(?:lib)?(t\d+[ab]?)\b", made)[-1]


def module_warnings(outcome):
    messages = re.split(r"^(?=CMake [A-Z])", outcome.errors, flags=re.MULTILINE)
    warnings = [" ".join(text.split()) for text in messages if text.startswith("CMake Warning")]
    return [text for text in warnings if "CudaDebug: " in text]


@dataclass
class Situation:
    project: Project
    configuration: str
    made: str
    plain: Outcome
    ours: Outcome

    @property
    def target(self):
        return target_of(self.made)

    @property
    def source(self):
        return self.made.rpartition("/")[2].removesuffix(".o")

    @property
    def is_device_link(self):
        return self.source == "cmake_device_link"

    def setting(self, name):
        return self.project.variables.get(f"CudaDebug_{name}")

    @property
    def left_alone(self):
        return self.setting("ENABLE") == "OFF" or self.setting("EXCLUDE") == self.target

    @property
    def is_debug(self):
        listed = re.search(r"DEBUG_CONFIGURATIONS (.*)\)", self.project.text)
        return self.configuration.upper() in (listed[1] if listed else "Debug").upper().split()

    @property
    def is_relwithdebinfo(self):
        return self.configuration.upper() == "RELWITHDEBINFO"

    @property
    def device_info(self):
        """FULL, LINES or NONE in Debug, and otherwise None."""
        if not self.is_debug:
            return None
        if focus := self.setting("FOCUS"):
            return "FULL" if focus in (self.target, self.source) else "LINES"
        call = re.search(rf"device_info\((\w+) TARGETS {self.target}\)", self.project.text)
        return call[1] if call else "FULL"

    @property
    def narrows_device_info(self):
        return bool(self.setting("FOCUS")) or "device_info(" in self.project.text

    @property
    def links_excluded_lto(self):
        """Whether it takes in an excluded library whose objects cannot be linked without -dlto."""
        excluded = self.setting("EXCLUDE")
        commands = self.plain.commands[self.configuration]
        has_lto = any(target_of(made) == excluded and "lto_" in c for made, c in commands.items())
        return has_lto and f"lib{excluded}.a" in self.ours.commands[self.configuration][self.made]

    def plain_cxx_commands(self):
        """Those of the same target, in the same configuration."""
        return [
            command
            for made, command in self.plain.commands[self.configuration].items()
            if made.endswith("_host.cpp.o") and target_of(made) == self.target
        ]

    def commands_of_the_target(self):
        """With the module, in every configuration."""
        return [
            command
            for commands in self.ours.commands.values()
            for made, command in commands.items()
            if target_of(made) == self.target
        ]

    def reported(self, pattern):
        return bool(re.search(rf"(?is)Fixed:.*({pattern})", self.ours.output))

    @property
    def warnings(self):
        return module_warnings(self.ours)

    def warned(self, ids, *names):
        """Whether a warning of these ids names this target, this file or one of `names`."""
        pattern = "|".join(map(re.escape, (self.target, self.source, *names)))
        warnings = [text for text in self.warnings if re.search(rf"\[({ids})\]", text)]
        return any(re.search(rf"(?<!\w)({pattern})(?!\w)", text) for text in warnings)
