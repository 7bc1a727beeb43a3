"""The module keeps to its layers, and each kind of breach is seen when it is planted."""

import unittest
from pathlib import Path

from layers import Module, read_texts

TEXTS = read_texts(Path(__file__).resolve().parents[2] / "cmake/CudaDebug")

# The file, what is added to it, and the breach.
PLANTED = [
    ("parse/option", "_cuda_debug_use(apply/groups)\n_cuda_debug_groups(all x)", "calls upward"),
    ("parse/leaves", "_cuda_debug_data(abi macros abi)", "lacks an include of base/data"),
    ("parse/leaves", "_cuda_debug_use(base/data)", "does not use it"),
    ("base/store", "_cuda_debug_use(base/data)\n_cuda_debug_data(a b)", "a cycle of files"),
    ("apply/groups", "_cuda_debug_misspelled()", "no file defines"),
    ("apply/groups", 'function(f)\nmessage("${config}")\nendfunction()', "caller's config"),
    ("apply/groups", "function(f)\nlist(APPEND facts a)\nendfunction()", "caller's facts"),
    (
        "policy/table",
        'function(f)\nmessage("${CMAKE_BUILD_TYPE}")\nendfunction()',
        "caller's CMAKE",
    ),
    ("policy/table", "get_property(type TARGET a PROPERTY TYPE)", "in a pure layer"),
    ("apply/groups", "set_property(GLOBAL PROPERTY mine 1)", "global property"),
    ("apply/groups", "_cuda_debug_put(levels.focus a)", "another file owns"),
    ("apply/groups", "get_property(type TARGET a PROPERTY TYPE)", "may have in its cache"),
    ("apply/groups", "set(all ${ARGN})", "may have in its cache"),
]


class Layers(unittest.TestCase):
    def test_the_module_has_no_breach(self):
        self.assertEqual("\n".join(Module(TEXTS).breaches()), "")

    def test_a_planted_breach_is_found(self):
        for name, addition, breach in PLANTED:
            with self.subTest(breach):
                module = Module({**TEXTS, name: f"{TEXTS[name]}\n{addition}\n"})
                self.assertIn(breach, "\n".join(module.breaches()))
