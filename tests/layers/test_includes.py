"""A folder of src/ includes only itself and the folders in the rows above its own."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
ROWS = [
    ["util"],
    ["nvcc"],
    ["launcher", "report"],
    ["project", "faults"],
    ["audit", "build", "debug", "explain", "setup"],
    ["apps"],
]
ROW_OF = {folder: row for row, folders in enumerate(ROWS) for folder in folders}


def breaches(name, text):
    own = name.split("/")[0]
    for included in re.findall(r'^\s*#\s*include "(.*)"', text, re.MULTILINE):
        folder = included.split("/")[0]
        if folder not in ROW_OF or ".." in included:
            yield f"{name} includes {included}; give its path from src/"
        elif folder != own and ROW_OF[folder] >= ROW_OF[own]:
            yield f"{name} includes {included}, which is not in a row above {own}/"


class Includes(unittest.TestCase):
    def test_no_include_goes_against_the_layers(self):
        files = {f.relative_to(SOURCE).as_posix(): f for f in SOURCE.rglob("*.[ch]pp")}
        self.assertEqual({name.split("/")[0] for name in files}, set(ROW_OF))
        found = [line for name, f in files.items() for line in breaches(name, f.read_text())]
        self.assertEqual("\n".join(found), "")

    def test_a_planted_include_is_found(self):
        for included in ("explain/explain.hpp", "apps/examples.hpp", "debug/../explain/a.hpp"):
            with self.subTest(included):
                self.assertTrue(list(breaches("debug/run.cpp", f'#include "{included}"')))
