"""The first seeds show no undocumented difference, and a planted fault is found and shrunk."""

import tempfile
import unittest
from pathlib import Path

from examiner import MODULE, Examiner

from project import Project, Statement

QUICK_SET = range(60)
# Takes the options of a shared library away, after the module has done its work.
FAULTY_MODULE = """
include("%s")
function(plant)
  get_target_property(type t2 TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    set_property(TARGET t2 PROPERTY COMPILE_OPTIONS "")
  endif()
endfunction()
cmake_language(DEFER CALL plant)
"""


class Generated(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.examiner = Examiner.prepared(cls.folder, MODULE)

    def test_the_quick_set(self):
        for seed in QUICK_SET:
            findings = self.examiner.examine(seed).findings
            self.assertEqual(findings, [], f"see ./dev generated --only {seed}")

    def test_a_planted_fault_is_found_and_shrunk(self):
        faulty = self.folder / "Faulty.cmake"
        faulty.write_text(FAULTY_MODULE % MODULE)
        statements = (
            Statement(".", "add_library(t1 STATIC k1.cu)"),
            Statement(".", "add_library(t2 SHARED k2.cu)"),
            Statement(".", "target_compile_options(t2 PRIVATE {})", (("-Wall",), ("-Wextra",))),
        )
        project, _ = Examiner(self.folder, faulty).smallest(
            Project(statements), "CUDA compile loses host -Wextra"
        )
        smallest = "add_library(t2 SHARED k2.cu)\ntarget_compile_options(t2 PRIVATE -Wextra)"
        self.assertEqual(project.text, smallest)
