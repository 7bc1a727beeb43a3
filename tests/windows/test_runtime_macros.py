"""Macros that the linker compares between objects, as it does the runtime."""

from model_build import ModelBuild

LEVEL = "target_compile_definitions({} PRIVATE $<$<CONFIG:Debug>:{}>)\n"


class RuntimeMacros(ModelBuild):
    def test_one_targets_iterator_level_reaches_those_that_link_with_it(self):
        after = LEVEL.format("app", "_ITERATOR_DEBUG_LEVEL=0")
        self.configure(module=False, after=after)
        self.assertIn("mismatch detected for '_ITERATOR", self.try_build("Debug").stdout)
        self.assertRegex(self.configure("--fresh", after=after), "_ITERATOR_DEBUG_LEVEL=0.*kernels")
        self.build("Debug")
        self.assertNotIn("_ITERATOR", self.command_of("kernel.cu", "Release"))

    def test_the_default_level_written_out_is_no_fault(self):
        after = LEVEL.format("app", "_ITERATOR_DEBUG_LEVEL=2") + LEVEL.format("kernels", "_DEBUG")
        self.assertNotIn("Fixed", self.configure(after=after))
        self.build("Debug")

    def test_levels_that_cannot_be_fixed_stop(self):
        self.configure()
        for after, texts in (
            (
                LEVEL.format("app", "_ITERATOR_DEBUG_LEVEL=1")
                + LEVEL.format("kernels", "_HAS_ITERATOR_DEBUGGING=0"),
                ("app", "kernels"),
            ),
            ("target_compile_options(app PRIVATE /D_ITERATOR_DEBUG_LEVEL=2)", ("app", "Release")),
            ("target_compile_definitions(kernels PRIVATE _DEBUG)", ("kernels", "Release")),
            ("target_compile_options(app PRIVATE /U_DEBUG)", ("app undefines", "Debug")),
        ):
            with self.subTest(after):
                result = self.try_configure(after=after)
                self.assert_says(result, "msvc-runtime-macro", *texts, stops=True)
