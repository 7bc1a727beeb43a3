"""The tool's own tests, built for Windows. Those that need a working compiler are left out."""

import os
import unittest
from pathlib import Path

from machine import run

from project import ROOT


class ToolUnits(unittest.TestCase):
    def test_they_pass(self):
        program = Path(os.environ["CUDA_DEBUG_TEST_WINDOWS_TOOL_TESTS"])
        # From the drive of the paths that were compiled in.
        result = run(program, "--gtest_brief=1", "--gtest_filter=-Real*", cwd=ROOT)
        print(result.stdout)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout, r"PASSED  \] [1-9]\d+ tests")
