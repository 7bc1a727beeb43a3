"""_CRTDBG_MAP_ALLOC never reaches nvcc, and the C and C++ files keep it."""

import shutil

from model_build import ModelBuild

from project import ROOT

DARKNET_ERROR = '"_malloc_dbg" has "C" linkage'
AS_DARKNET = "add_compile_definitions($<$<CONFIG:Debug>:_CRTDBG_MAP_ALLOC>)"


class MapAlloc(ModelBuild):
    def assert_only_c_and_cxx_saw_the_macro(self):
        self.build("Debug")
        for source, expected in (("kernel.cu", False), ("layers.cpp", True), ("plain.c", True)):
            saw = b"saw _CRTDBG_MAP_ALLOC" in self.object_of(source, "Debug").read_bytes()
            self.assertEqual(saw, expected, source)

    def test_darknets_failure_appears_without_the_module_and_is_gone_with_it(self):
        self.configure(module=False, before=AS_DARKNET)
        self.build("Release")
        self.assertIn(DARKNET_ERROR, self.try_build("Debug").stdout)
        self.assertRegex(self.configure("--fresh", before=AS_DARKNET), "Fixed:.*_CRTDBG_MAP_ALLOC")
        self.assert_only_c_and_cxx_saw_the_macro()

    def test_each_place_of_the_macro(self):
        from_dependency = """
            add_library(leaks INTERFACE IMPORTED)
            set_property(TARGET leaks PROPERTY INTERFACE_COMPILE_DEFINITIONS _CRTDBG_MAP_ALLOC=1)
            link_libraries(leaks)
        """
        in_flag_strings = """
            string(APPEND CMAKE_C_FLAGS_DEBUG " /D_CRTDBG_MAP_ALLOC")
            string(APPEND CMAKE_CXX_FLAGS_DEBUG " /D_CRTDBG_MAP_ALLOC")
            string(APPEND CMAKE_CUDA_FLAGS_DEBUG " -Xcompiler=/D_CRTDBG_MAP_ALLOC")
        """
        for before in (
            "add_definitions(-D_CRTDBG_MAP_ALLOC)",
            'add_compile_options("SHELL:/D _CRTDBG_MAP_ALLOC")',
            "set_property(DIRECTORY PROPERTY COMPILE_DEFINITIONS _CRTDBG_MAP_ALLOC)",
            "set_property(SOURCE kernel.cu layers.cpp plain.c PROPERTY"
            " COMPILE_DEFINITIONS _CRTDBG_MAP_ALLOC)",
            from_dependency,
            in_flag_strings,
        ):
            with self.subTest(before):
                self.configure(before=before)
                self.assert_only_c_and_cxx_saw_the_macro()

    def test_the_modules_own_case(self):
        # The case's stand-in for <crtdbg.h> is written over glibc; the model brings its own.
        case = ROOT / "tests/module/cases/crtdbg-map-alloc"
        shutil.copytree(case, self.source, ignore=shutil.ignore_patterns("new"))
        self.configure(module=False, existing=True)
        self.assertIn(DARKNET_ERROR, self.try_build("Debug").stdout)
        self.configure("--fresh", existing=True)
        self.assert_runtime("Debug", "msvcrtd", ["main.cu"])
