"""The module's pure logic, under a cmake.exe whose host is Windows."""

import unittest

from machine import DRIVE_C, run

from project import ROOT


class Scripts(unittest.TestCase):
    def test_the_script_tests_pass(self):
        build = DRIVE_C / "script tests"
        for command in (
            ("cmake", "--fresh", "-G", "Ninja", "-S", ROOT / "tests/module", "-B", build),
            (
                "ctest",
                "--test-dir",
                build,
                "-L",
                "script",
                "--output-on-failure",
                "--no-tests=error",
            ),
        ):
            result = run(*command)
            self.assertEqual(result.returncode, 0, result.stdout)
