"""The module keeps to its layers, and each kind of breach is seen when it is planted."""

import unittest
from pathlib import Path

from layers import Module, read_texts

TEXTS = read_texts(Path(__file__).resolve().parents[2] / "cmake/CudaDebug")
# Made up, as any real repair or check may be deleted.
EXTRA = {"repairs/one": "function(_cuda_debug_one)\nendfunction()", "checks/other": ""}

# The file, what is added to it, and the breach.
PLANTED = [
    ("options/option", "_cuda_debug_use(project/groups)\n_cuda_debug_groups(a x)", "calls upward"),
    ("driver/summary", "_cuda_debug_one()", "names the optional repairs/one"),
    ("checks/other", "_cuda_debug_one()", "names the optional"),
    ("checks/other", "function(_cuda_debug_probe)\nendfunction()", "as toolchain/probe does"),
    ("checks/other", "_cuda_debug_hook(f cuda_groups)", "cuda_groups, which is no event"),
    ("options/focus", "_cuda_debug_data(abi macros abi)", "lacks an include of base/data"),
    ("options/focus", "_cuda_debug_use(base/data)", "does not use it"),
    ("base/store", "_cuda_debug_use(base/data)\n_cuda_debug_data(a b)", "a cycle of files"),
    ("project/groups", "_cuda_debug_misspelled()", "no file defines"),
    ("project/groups", 'function(f)\nmessage("${config}")\nendfunction()', "caller's config"),
    ("project/groups", "function(f)\nlist(APPEND facts a)\nendfunction()", "caller's facts"),
    ("options/table", 'function(f)\nmessage("${CMAKE_SYSROOT}")\nendfunction()', "caller's CMAKE"),
    ("options/table", "get_property(type TARGET a PROPERTY TYPE)", "in a pure layer"),
    ("project/groups", "set_property(GLOBAL PROPERTY mine 1)", "global property"),
    ("project/groups", "_cuda_debug_put(levels.focus a)", "another file owns"),
    ("project/groups", "get_property(type TARGET a PROPERTY TYPE)", "may have in its cache"),
    ("project/groups", "set(all ${ARGN})", "may have in its cache"),
]


class Layers(unittest.TestCase):
    def test_the_module_has_no_breach(self):
        breaches = "\n".join(Module(TEXTS).breaches())
        self.assertFalse(bool(breaches), f"\n{breaches}")

    def test_a_planted_breach_is_found(self):
        for name, addition, breach in PLANTED:
            with self.subTest(breach):
                texts = TEXTS | EXTRA
                module = Module({**texts, name: f"{texts[name]}\n{addition}\n"})
                self.assertIn(breach, "\n".join(module.breaches()))
