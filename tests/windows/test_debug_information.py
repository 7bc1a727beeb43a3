"""With a compiler cache, debug information goes into the objects (/Z7)."""

import re

from model_build import SOURCES, ModelBuild

CACHE = "set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env ROLE=cache)"


class DebugInformation(ModelBuild):
    def assert_format(self, config, expected):
        for source in SOURCES:
            # nvcc.exe turns -g into a /Zi that comes last.
            command = self.command_of(source, config).replace(" -g ", " -Zi ")
            self.assertEqual(set(re.findall(r"[-/](Z[7iI])\b", command)), expected, command)

    def test_embedded_for_a_cache_under_either_policy(self):
        for minimum in ("3.25", "3.18"):
            with self.subTest(minimum):
                self.configure("--fresh", minimum=minimum, before=CACHE)
                self.assert_format("Debug", {"Z7"})
                self.assert_format("RelWithDebInfo", {"Z7"})
                self.assert_format("Release", set())
                self.build("Debug")
                self.assertIn(b".debug$T", self.object_of("kernel.cu", "Debug").read_bytes())

    def test_a_pdb_stays_where_it_is_wanted_and_is_safe_in_parallel(self):
        for before in (
            "",
            f"{CACHE}\nset(CMAKE_MSVC_DEBUG_INFORMATION_FORMAT ProgramDatabase)",
        ):
            self.configure(before=before)
            self.assert_format("Debug", {"Zi"})
        self.configure(before=CACHE, after="set_property(TARGET app PROPERTY COMPILE_PDB_NAME app)")
        self.assert_format("Debug", {"Zi"})
        for source in SOURCES:
            self.assertRegex(self.command_of(source, "Debug"), r"[-/]FS\b")
